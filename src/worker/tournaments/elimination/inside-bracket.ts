import { defined } from '../../../domain/defined';
import { TWO_LINES, widthFor } from '../../../domain/structures/drawing/builder';
import type { Arrow, Box, BoxText, Drawing } from '../../../domain/structures/drawing/drawing';
import {
  noteOnLine,
  search,
  spanOf,
  type Viewpoint,
} from '../../../domain/structures/drawing/window';
import { SIDES } from '../../../domain/tournaments/constants';
import type { Slot } from '../../../domain/tournaments/match';
import { treesOf } from '../../../domain/tournaments/stages/elimination/trees';
import type { Progress } from '../../../domain/tournaments/stages/module';
import type { Stage } from '../../../domain/tournaments/stages/stage';
import { nameOf } from '../../../domain/tournaments/tournament';

/** Leaves in the window. */
const WINDOW = 16;
const ROW = TWO_LINES + 10;

interface BracketNode extends BoxText {
  readonly id: string;
  readonly depth: number;
  /** Its leaves, from the first to just past the last. */
  readonly from: number;
  readonly to: number;
  readonly children: readonly BracketNode[];
  readonly isKnown: boolean;
}

/** The title's bracket, with the root on the right. Each node holds the winner of its two children. */
export function drawBracket(progress: Progress, stage: Stage, viewpoint: Viewpoint): Drawing {
  const ties = new Map(defined(treesOf(stage)[0]).nodes.map(({ match }) => [match.id, match]));
  const nodes: BracketNode[] = [];
  let leaves = 0;
  function visit(slot: Slot, depth: number): BracketNode {
    const from = leaves;
    const tie = slot.kind === 'winner' ? ties.get(slot.tie) : undefined;
    const children = tie ? SIDES.map((side) => visit(tie[side], depth + 1)) : [];
    if (!tie) leaves++;
    const who = progress.occupant(stage, slot);
    const isKnown = typeof who === 'number';
    const label = isKnown ? nameOf(progress.tournament, who) : '?';
    const node = {
      id: tie ? `t${tie.id}` : `l${from}`,
      label,
      depth,
      from,
      to: leaves,
      children,
      isKnown,
    };
    nodes.push(node);
    return node;
  }
  visit({ kind: 'winner', tie: defined([...ties.keys()].at(-1)) }, 0);

  const found = search(
    viewpoint,
    () => nodes.toReversed(),
    ({ label }) => label,
  );
  const span = spanOf(leaves, WINDOW, found?.from ?? 0, viewpoint);
  const shown = nodes.filter(({ from, to }) => from < span.end && to > span.start);
  const width = widthFor(shown, 84);
  const boxes = shown.map((node): Box => ({
    id: node.id,
    label: node.label,
    role: node.isKnown ? 'item' : 'empty',
    tint: node.depth === 0 && node.isKnown ? 'amber' : undefined,
    emphasis: node === found ? 'found' : undefined,
    x: -node.depth * (width + 44),
    y: ((Math.max(node.from, span.start) + Math.min(node.to, span.end)) / 2 - span.start) * ROW,
    width,
    height: TWO_LINES,
  }));
  const arrows = shown.flatMap(({ id, children }) =>
    children.flatMap((child, at): Arrow[] =>
      shown.includes(child)
        ? [
            {
              from: id,
              to: child.id,
              name: at ? 'right' : 'left',
              role: 'single',
              isChanged: false,
            },
          ]
        : [],
    ),
  );
  return { boxes, arrows, ...noteOnLine(span, 1) };
}
