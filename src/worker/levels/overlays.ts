// What the editor lays over the board: where things go, the last try, and what a check found.
import { CODE, KINDS, OBJECT_KINDS } from '../../domain/levels/constants';
import type { TrailLines } from '../../domain/levels/game/trail';
import { STEP_OF } from '../../domain/levels/kinds/definition';
import {
  cellsWith,
  positionOf,
  type Grid,
  type Placements,
  type Position,
} from '../../domain/levels/layout';
import type { Findings } from './check/service';
import type { PinStyle } from './painter/art/constants';
import type { Overlay } from './painter/overlay';

/** More lines or pins of one sort than this would only hide the board. */
const MOST_MARKS = 500;

/** The line of each moving ledge, and the link between each two portals. */
export function routesOverlay(grid: Grid, placements: Placements): Overlay {
  const routes: TrailLines[number][] = [];
  const links: TrailLines[number][] = [];
  const middleOf = (cell: number): [number, number] => {
    const { row, column } = positionOf(grid, cell);
    return [column + 0.5, row + 0.5];
  };
  for (const kind of OBJECT_KINDS.filter((each) => KINDS[each].settings && KINDS[each].arrange)) {
    for (const cell of cellsWith(grid, CODE[kind]).slice(0, MOST_MARKS)) {
      const { direction, distance, exit } = placements.placementAt(cell);
      const [x, y] = middleOf(cell);
      const step = STEP_OF[direction];
      if (exit !== undefined && exit > cell) links.push([[x, y], middleOf(exit)]);
      if (distance === 0) continue;
      const along = (cells: number): [number, number] => [
        x + step.x * cells,
        y - 0.35 + step.y * cells,
      ];
      routes.push([along(0.6), along(distance + Math.abs(step.x) / 2)]);
    }
  }
  return {
    lines: [
      { style: 'route', lines: routes },
      { style: 'link', lines: links },
    ],
    pins: [],
  };
}

export function trailOverlay(trail: TrailLines, rows: number): Overlay {
  const end = trail.at(-1)?.at(-1);
  // A fall ends below the board, out of sight.
  const pins = end ? [{ style: 'end', x: end[0], y: Math.min(end[1], rows - 0.5) } as const] : [];
  return { lines: [{ style: 'trail', lines: trail }], pins };
}

function pinned(style: PinStyle, cells: readonly Position[]): Overlay['pins'] {
  return cells
    .slice(0, MOST_MARKS)
    .map(({ row, column }) => ({ style, x: column + 0.5, y: row + 0.5 }));
}

export function findingsOverlay({ advice, fix }: Findings): Overlay {
  if (fix)
    return { lines: [{ style: 'path', lines: fix.path }], pins: pinned('change', fix.edits) };
  if (!advice) return { lines: [], pins: [] };
  const hardest = advice.blocker ?? advice.difficulty?.hardest?.at;
  return {
    lines: [{ style: 'path', lines: advice.path }],
    pins: [
      ...pinned('lostCoin', advice.lostCoins),
      ...pinned('trap', advice.traps.flat()),
      ...pinned('shortcut', advice.shortcuts),
      ...pinned('hardest', hardest ? [hardest] : []),
    ],
  };
}
