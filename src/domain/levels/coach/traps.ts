import { searchFor } from '../check/check';
import { distancesTo } from '../check/distances';
import { DistanceGuide } from '../check/guide';
import { singleLayer } from '../check/layers';
import type { PaddedGrid } from '../check/padded-grid';
import type { Reach } from '../check/reach';
import { MEETS } from '../check/routes';
import { limited, type Work } from '../check/work';
import { CODE } from '../constants';
import type { Game } from '../game/game';
import type { Position } from '../layout';

/** A floor that the hero can reach, and then neither leave nor lose on. From left to right. */
export type Trap = readonly Position[];

/** Each needs a search of its own, of at most `pieces` of work. */
const MOST = { tried: 8, pieces: 40 } as const;

/** Whether getting to a cell could end the game, or is a way back to the start. */
function isWayOut(grid: PaddedGrid, { meets }: Reach, cell: number): boolean {
  const code = grid.codes[cell];
  return (
    cell >= grid.boardEnd ||
    code === CODE.castle ||
    code === CODE.hero ||
    grid.kindAt(cell)?.bound?.isDeadly === true ||
    ((meets[cell] ?? 0) & MEETS.danger) !== 0
  );
}

/** The floors from which even the over-estimate finds no way out, each as its cells. */
function deadEnds(grid: PaddedGrid, reach: Reach): number[][] {
  const waysOut: number[] = [];
  reach.touched.forEach(
    (isTouched, cell) => isTouched && isWayOut(grid, reach, cell) && waysOut.push(cell),
  );
  const distances = distancesTo(grid, singleLayer(grid, reach), waysOut).get(0);

  const floors: number[][] = [];
  reach.standing.forEach((isStanding, cell) => {
    if (!isStanding || distances?.[cell] !== Infinity) return;
    if (floors.at(-1)?.at(-1) === cell - 1) floors.at(-1)?.push(cell);
    else floors.push([cell]);
  });
  return floors;
}

/** The over-estimate proves that there is no way out, and a search of the real game finds the way in. */
export function* findTraps(grid: PaddedGrid, reach: Reach): Work<Trap[]> {
  const traps: Trap[] = [];
  for (const floor of deadEnds(grid, reach).slice(0, MOST.tried)) {
    const [first = 0] = floor;
    const isInside = (game: Game): boolean =>
      game.isPlaying() && game.hero.grounded && floor.includes(grid.cellOfHero(game.hero));
    const { inputs } = yield* limited(
      searchFor(new DistanceGuide(grid, reach, first), { isGoal: isInside }),
      MOST.pieces,
      1,
    );
    if (inputs) traps.push(floor.map((cell) => grid.positionOf(cell)));
    if (!(yield 1)) break;
  }
  return traps;
}
