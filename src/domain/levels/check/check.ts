import { defined } from '../../defined';
import { CODE, UNIQUE_KINDS, type UniqueKind } from '../constants';
import { Game } from '../game/game';
import { toRun, wins, type BestRun } from '../game/run';
import { locate, positionOf, type Position, type Stage } from '../stage';
import { Airspace } from './airspace';
import { Guide } from './guide';
import { overestimateReach } from './reach';
import { Search, type Strategy } from './search';

export type Verdict =
  | { readonly type: 'clearable'; readonly run: BestRun }
  /** `area` is 1 for each cell of the stage that the hero might touch. */
  | { readonly type: 'impossible'; readonly area: Uint8Array; readonly furthest: Position }
  | { readonly type: 'undecided'; readonly furthest: Position }
  | { readonly type: 'incomplete'; readonly missing: UniqueKind };

/** Called often, with the share of the way to the castle covered so far. False ends the search. */
export type KeepGoing = (covered: number) => boolean;

const STRATEGIES: readonly Strategy[] = [
  // Straight for the castle.
  { hold: 8, blurBits: 9, wait: 0, thrift: 1, boredom: 16 },
  // Anywhere new, however far back: for mushrooms.
  { hold: 8, blurBits: 9, wait: 0, thrift: 0, boredom: 128 },
  // Long waits, for enemies to walk away.
  { hold: 8, blurBits: 9, wait: 60, thrift: 0, boredom: 32 },
  // Finer and finer, for tight jumps and timed bounces.
  { hold: 4, blurBits: 8, wait: 0, thrift: 1, boredom: 4 },
  { hold: 4, blurBits: 8, wait: 28, thrift: 0, boredom: 32 },
  { hold: 2, blurBits: 7, wait: 0, thrift: 0.25, boredom: 1 },
];

/** Only one search is alive at a time, so this is what caps the memory of a check. */
export const MOST_STATES = 400_000;

/** Between two calls of `KeepGoing` there are about this many enemies' turns, or states' worth. */
const WORK = { betweenCalls: 20_000, ofAState: 40 } as const;

/** Says whether a level can be finished. */
export function checkLevel(level: Stage, keepGoing: KeepGoing): Verdict {
  const missing = UNIQUE_KINDS.find((kind) => !locate(level, kind));
  if (missing) return { type: 'incomplete', missing };

  const space = new Airspace(level);
  const reach = overestimateReach(space);
  const castle = defined(space.cellsOf('castle')[0]);
  if (reach.touched[castle]) return searchForRun(level, new Guide(space, reach, castle), keepGoing);
  const area = space.crop(reach.touched);
  return { type: 'impossible', area, furthest: nearest(area, level, space.positionOf(castle)) };
}

function nearest(area: Uint8Array, level: Stage, to: Position): Position {
  let [found, least] = [to, Infinity];
  for (let cell = area.indexOf(1); cell >= 0; cell = area.indexOf(1, cell + 1)) {
    const { row, column } = positionOf(level, cell);
    const distance = Math.abs(row - to.row) + Math.abs(column - to.column);
    if (distance < least) [found, least] = [{ row, column }, distance];
  }
  return found;
}

function searchForRun(level: Stage, guide: Guide, keepGoing: KeepGoing): Verdict {
  // Coins change nothing but the score, and would make equal states look different.
  const cells = level.cells.map((code) => (code === CODE.coin ? CODE.empty : code));
  const game = new Game({ ...level, cells });
  const start = game.save();
  const whole = guide.stepsLeft(start.hero);
  let furthest = { cell: guide.cellOf(start.hero), stepsLeft: whole };
  let work = 0;
  const undecided = (): Verdict => {
    const { row, column } = guide.space.positionOf(furthest.cell);
    return {
      type: 'undecided',
      furthest: { row: Math.max(0, Math.min(row, level.rows - 1)), column },
    };
  };

  const promising = new Set(STRATEGIES);
  for (const budget of budgets(whole)) {
    for (const strategy of promising) {
      const search = new Search(game, start, guide, strategy);
      while (search.kept < budget && search.advance()) {
        if (search.furthest.stepsLeft < furthest.stepsLeft) furthest = search.furthest;
        work += WORK.ofAState + game.world.endAwake - game.world.firstAwake;
        if (work < WORK.betweenCalls) continue;
        work = 0;
        if (!keepGoing(Math.min(1 - furthest.stepsLeft / whole, 1) || 0)) return undecided();
      }
      const run = search.found && toRun(search.found);
      if (run && wins(run, level)) return { type: 'clearable', run };
      if (search.kept < budget) promising.delete(strategy);
    }
  }
  return undecided();
}

/** Every strategy starts afresh with each budget of states, so that none can starve the others. */
function* budgets(stepsToCastle: number): Generator<number> {
  const first = Math.max(25_000, 25 * stepsToCastle);
  for (let budget = first; budget < MOST_STATES; budget *= 4) yield budget;
  yield MOST_STATES;
}
