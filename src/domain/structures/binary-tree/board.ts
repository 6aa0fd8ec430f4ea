import type { BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import {
  REMOVE,
  SPOT,
  spotWidth,
  takePlaceOf,
  type Board,
  type BoardAction,
  type BoardLine,
  type Spot,
} from '../practice/board';
import {
  changed,
  leaf,
  lifted,
  nodeAt,
  nodesOf,
  pathFor,
  replacedBy,
  withNode,
  without,
  type Path,
  type TreeShape,
  type ShapeNode,
} from './shape';

const LEVEL = 60;

/** What a kind of tree shows, and lets a student do. */
export interface TreeLook {
  readonly rotates?: boolean;
  readonly hasColours?: boolean;
  readonly noteOn?: (node: ShapeNode) => string | undefined;
}

export interface TreeMoves {
  readonly selected?: string;
  /** A key that is still to be placed. */
  readonly placing?: BenchKey;
  readonly deleting?: BenchKey;
}

function placeName(tree: TreeShape, path: Path): Phrase {
  const parent = nodeAt(tree, path.slice(0, -1));
  if (path === '' || !parent) return ['root', 'raíz'];
  return path.endsWith('l')
    ? [`left of ${parent.key}`, `a la izquierda de ${parent.key}`]
    : [`right of ${parent.key}`, `a la derecha de ${parent.key}`];
}

function actionsOn(
  tree: TreeShape,
  path: Path | undefined,
  { rotates, hasColours }: TreeLook,
  deleting: BenchKey | undefined,
): BoardAction<TreeShape>[] {
  const actions: BoardAction<TreeShape>[] = [];
  const add = (label: Phrase, move: (at: Path) => TreeShape | undefined): number =>
    actions.push({ label, to: path === undefined ? undefined : move(path) });
  if (rotates) {
    add(['Rotate left', 'Rotar a la izquierda'], (at) => lifted(tree, `${at}r`));
    add(['Rotate right', 'Rotar a la derecha'], (at) => lifted(tree, `${at}l`));
  }
  if (hasColours)
    add(['Change colour', 'Cambiar el color'], (at) =>
      changed(tree, at, { isRed: !nodeAt(tree, at)?.isRed }),
    );
  if (deleting !== undefined) {
    const doomed = pathFor(tree, deleting);
    add(REMOVE, (at) => without(tree, at));
    add(takePlaceOf(deleting), (at) =>
      nodeAt(tree, doomed) ? replacedBy(tree, doomed, at) : undefined,
    );
  }
  return actions;
}

/** Each node and each missing child has a column of its own, so a rotation moves nodes only up and down. */
export function treeBoard(
  tree: TreeShape,
  look: TreeLook,
  moves: TreeMoves = {},
): Board<TreeShape> {
  const { selected, placing, deleting } = moves;
  const width = spotWidth(nodesOf(tree).map(([, { key }]) => key));
  const canSelect = look.rotates === true || deleting !== undefined;
  const spots: Spot<TreeShape>[] = [];
  const paths = new Map<string | undefined, Path>();
  const lines: BoardLine[] = [];
  let column = 0;

  function place(node: TreeShape, path: Path): Spot<TreeShape> | undefined {
    const left = node && place(node.left, `${path}l`);
    const point = { x: column++ * (width / 2 + 2), y: path.length * LEVEL };
    const [en, es] = placeName(tree, path);
    if (!node) {
      if (placing === undefined) return undefined;
      const to = withNode(tree, path, leaf(placing, look.hasColours));
      const name: Phrase = [`Put ${placing}: ${en}`, `Poner ${placing}: ${es}`];
      spots.push({ ...point, id: `gap ${path}`, label: '', name, look: 'gap', width: SPOT, to });
      return spots.at(-1);
    }
    const colour = !look.hasColours
      ? ['', '']
      : node.isRed
        ? [', red', ', rojo']
        : [', black', ', negro'];
    const spot: Spot<TreeShape> = {
      ...point,
      id: `${node.key} ${spots.filter(({ token }) => token === node.key).length}`,
      label: String(node.key),
      name: [`${node.key}, ${en}${colour[0] ?? ''}`, `${node.key}, ${es}${colour[1] ?? ''}`],
      look: !look.hasColours ? 'node' : node.isRed ? 'red' : 'black',
      width,
      below: look.noteOn?.(node),
      token: node.key,
      isSelectable: canSelect,
    };
    spots.push(spot);
    paths.set(spot.id, path);
    for (const child of [left, place(node.right, `${path}r`)])
      if (child) lines.push({ from: spot, to: child });
    return spot;
  }

  place(tree, '');
  return { spots, lines, actions: actionsOn(tree, paths.get(selected), look, deleting) };
}
