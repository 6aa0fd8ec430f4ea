import { isOpen } from '../../../domain/tournaments/match-result';
import type { Progress } from '../../../domain/tournaments/stages/module';
import type { Elimination } from '../../../domain/tournaments/stages/stage';
import type { StageDisplays } from '../displays';
import type { HallPage } from '../hall/page';
import { bracketView, type TreeView } from '../views/matches';
import { drawBracket } from './inside-bracket';

const BRACKET_COLUMNS = 4;

/** Of a large bracket, only the branches still being played. A play-off sits below the final. */
function bracketPages(progress: Progress, stage: Elimination): HallPage[] {
  const trees: TreeView[] = [];
  for (const tree of bracketView(progress, stage, BRACKET_COLUMNS)) {
    const last = trees.at(-1);
    const [only, second] = tree.nodes;
    const isThird = only && !second && only.matches[0].tie?.label.best === 3;
    if (!last || !isThird) {
      trees.push(tree);
      continue;
    }
    const column = last.columns - 1;
    const row = Math.max(last.rows - 1, (last.nodes.at(-1)?.row ?? 0) + 1);
    trees[trees.length - 1] = {
      ...last,
      rows: row + 1,
      nodes: [
        { ...only, column, row },
        ...last.nodes.map((node) => ({
          ...node,
          parent: node.parent === undefined ? undefined : node.parent + 1,
        })),
      ],
    };
  }
  const isLive = ({ nodes }: TreeView): boolean =>
    nodes.some(({ matches }) =>
      matches.some(({ state, result }) => state === 'ready' && isOpen(result)),
    );
  const isTitle = ({ nodes }: TreeView): boolean => nodes.at(-1)?.matches[0].tie?.label.worst === 2;
  return trees
    .filter((tree) => trees.length <= 3 || isLive(tree) || isTitle(tree))
    .map((tree) => ({ kind: 'bracket', stage: stage.id, tree }));
}

export const elimination: StageDisplays<Elimination> = {
  staysUp: true,
  // The bracket shows who plays next.
  playing: () => [],
  standings: bracketPages,
  tabs: [
    {
      id: 'bracket',
      content: (progress, stage, { viewpoint }) => ({
        drawing: drawBracket(progress, stage, viewpoint),
      }),
    },
  ],
};
