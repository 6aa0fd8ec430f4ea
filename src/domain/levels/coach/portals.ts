// The last resort of "Fix it": a pair of portals, from as far as the hero really gets to the goal.
import { searchFor, type Standstill } from '../check/check';
import { DistanceGuide } from '../check/guide';
import { overestimateReach } from '../check/reach';
import { limited, type Work } from '../check/work';
import { CODE, KINDS } from '../constants';
import type { Game } from '../game/game';
import { isOnBoard } from '../geometry';
import { distanceBetween } from '../layout';
import type { CellEdit } from './edits';

export function* planPortals(
  { grid, goal }: Standstill,
  pieces: number,
  share: number,
): Work<CellEdit[]> {
  const to = grid.positionOf(goal);
  const isInside = (cell: number): boolean => isOnBoard(grid.layout, grid.positionOf(cell));
  const isFree = (cell: number): boolean => isInside(cell) && grid.codes[cell] === CODE.empty;
  function nearestOf(standing: Uint8Array): number | undefined {
    let nearest = { cell: -1, distance: Infinity };
    for (let cell = standing.indexOf(1); cell >= 0; cell = standing.indexOf(1, cell + 1)) {
      const distance = distanceBetween(grid.positionOf(cell), to);
      if (distance < nearest.distance && isFree(cell)) nearest = { cell, distance };
    }
    return nearest.cell < 0 ? undefined : nearest.cell;
  }

  const reach = overestimateReach(grid);
  const hoped = nearestOf(reach.standing);
  if (hoped === undefined) return [];
  const isGoal = ({ hero }: Game): boolean => hero.grounded && grid.cellOfHero(hero) === hoped;
  const search = searchFor(new DistanceGuide(grid, reach, hoped), { isGoal });
  const { inputs, stood } = yield* limited(search, pieces, share);
  const entry = inputs ? hoped : nearestOf(stood);

  const beside = [goal - 1, goal + 1].filter((cell) => reach.terrain.hasFloor(cell));
  const exits = [...beside, goal - grid.width].filter(isInside);
  const exit = exits.find(isFree) ?? exits.find((cell) => !reach.terrain.isOpen(cell));
  const taken = new Set(Array.from(grid.layout.objectSettings.values(), ({ pair }) => pair));
  const pair = KINDS.portal.settings?.pair?.find((number) => !taken.has(number));
  if (entry === undefined || exit === undefined || pair === undefined) return [];
  return [entry, exit].map((cell) => ({
    ...grid.positionOf(cell),
    kind: 'portal',
    settings: { pair },
  }));
}
