import { SIDES } from '../../constants';
import type { Match } from '../../match';
import type { Stage } from '../stage';

/** A bracket as binary trees: the children of a tie are the ties whose winners meet in it. */

interface TreeNode {
  /** The first match of the tie. */
  readonly match: Match;
  /** From 0, with the root in the last. */
  readonly column: number;
  /** Leaves take a row each, and a parent is midway between its children. */
  readonly row: number;
  /** The tie that its winner goes on to, by id. */
  readonly parent: number | undefined;
}

export interface Tree {
  /** Children come before their parents, so the root is last. */
  readonly nodes: readonly TreeNode[];
  readonly columns: number;
  readonly rows: number;
}

/**
 * One tree for the title, one for the losers' side and one for each play-off. A tree with more
 * than `mostColumns` is cut, and its early branches become trees of their own, before it.
 */
export function treesOf(stage: Stage, mostColumns = Infinity): Tree[] {
  const ties = new Map(
    stage.matches.filter(({ stake }) => stake).map((match) => [match.id, match]),
  );
  const isLosers = ({ stake }: Match): boolean => stake?.bracket === 'losers';
  const childrenOf = (match: Match): Match[] =>
    SIDES.flatMap((side) => {
      const slot = match[side];
      const child = slot.kind === 'winner' ? ties.get(slot.tie) : undefined;
      return child && isLosers(child) === isLosers(match) ? [child] : [];
    });
  const heightOf = (match: Match): number =>
    1 + Math.max(0, ...childrenOf(match).map((child) => heightOf(child)));

  function treesFrom(root: Match): Tree[] {
    // The top takes what is over, so that the branches below are full.
    const columns = ((heightOf(root) - 1) % mostColumns) + 1;
    const branches: Match[] = [];
    const nodes: TreeNode[] = [];
    let rows = 0;
    function place(match: Match, column: number, parent?: TreeNode['parent']): number {
      const children = childrenOf(match);
      if (column === 0) branches.push(...children);
      const below = column === 0 ? [] : children.map((child) => place(child, column - 1, match.id));
      const row =
        below.length === 0 ? rows++ : below.reduce((sum, each) => sum + each) / below.length;
      nodes.push({ match, column, row, parent });
      return row;
    }
    place(root, columns - 1);
    return [...branches.flatMap(treesFrom), { nodes, columns, rows }];
  }

  const all = [...ties.values()];
  const children = new Set(all.flatMap(childrenOf));
  const order = (match: Match): number => (match.stake?.best ?? 0) + Number(isLosers(match));
  return all
    .filter((match) => !children.has(match))
    .sort((one, other) => order(one) - order(other))
    .flatMap(treesFrom);
}
