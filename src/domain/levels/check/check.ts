import { CODE, UNIQUE_KINDS, type UniqueKind } from '../constants';
import { defined } from '../../defined';
import { Game } from '../game/game';
import { toRun, wins, type BestRun } from '../game/run';
import type { Position, Stage } from '../stage';
import { Airspace } from './airspace';
import { Guide } from './guide';
import { overestimateReach } from './reach';
import { Search, type Strategy } from './search';

export type Verdict =
  | { readonly type: 'clearable'; readonly run: BestRun }
  /** `area` is 1 for each cell of the stage that the hero might touch. */
  | { readonly type: 'impossible'; readonly area: Uint8Array }
  | { readonly type: 'undecided'; readonly furthest: Position }
  | { readonly type: 'incomplete'; readonly missing: UniqueKind };

/** Called often, with the share of the way to the castle covered so far. False ends the search. */
export type KeepGoing = (covered: number) => boolean;

const MOST_STATES = 400_000;

/** Tried in turn, each from nothing: the quick ones first, then the patient and the precise. */
export const STRATEGIES: Strategy[] = [
  { hold: 4, blurBits: 8, wait: 0, thrift: 1, boredom: 1, mostStates: 60_000 },
  { hold: 4, blurBits: 8, wait: 32, thrift: 0.25, boredom: 4, mostStates: 150_000 },
  { hold: 4, blurBits: 8, wait: 0, thrift: 0, boredom: 16, mostStates: MOST_STATES },
  { hold: 2, blurBits: 7, wait: 0, thrift: 0.25, boredom: 0.5, mostStates: MOST_STATES },
  { hold: 6, blurBits: 9, wait: 90, thrift: 0, boredom: 8, mostStates: MOST_STATES },
  { hold: 3, blurBits: 8, wait: 12, thrift: 0.25, boredom: 1, mostStates: MOST_STATES },
  { hold: 1, blurBits: 6, wait: 0, thrift: 0.25, boredom: 0.1, mostStates: MOST_STATES },
];

/** Between two calls of `KeepGoing` there are about this many enemies' turns, or states' worth. */
const WORK = { betweenCalls: 20_000, ofAState: 40 } as const;

/** Says whether a level can be finished. */
export function checkLevel(level: Stage, keepGoing: KeepGoing): Verdict {
  const missing = UNIQUE_KINDS.find((kind) => !level.cells.includes(CODE[kind]));
  if (missing) return { type: 'incomplete', missing };

  const space = new Airspace(level);
  const reach = overestimateReach(space);
  const castle = defined(space.cellsOf('castle')[0]);
  if (!reach.touched[castle]) return { type: 'impossible', area: space.crop(reach.touched) };
  return searchForRun(level, new Guide(space, reach, castle), keepGoing);
}

function searchForRun(level: Stage, guide: Guide, keepGoing: KeepGoing): Verdict {
  // Coins change nothing but the score, and would make equal states look different.
  const cells = level.cells.map((code) => (code === CODE.coin ? CODE.empty : code));
  const game = new Game({ ...level, cells });
  const start = game.save();
  const whole = guide.stepsLeft(start.hero);
  let furthest = { cell: guide.cellOf(start.hero), stepsLeft: whole };
  let going = true;

  for (const strategy of STRATEGIES) {
    const search = new Search(game, start, guide, strategy);
    for (let work = 0; going && search.advance();) {
      if (search.furthest.stepsLeft < furthest.stepsLeft) furthest = search.furthest;
      work += WORK.ofAState + game.world.endAwake - game.world.firstAwake;
      if (work < WORK.betweenCalls) continue;
      work = 0;
      going = keepGoing(Math.min(1 - furthest.stepsLeft / whole, 1) || 0);
    }
    const run = search.found && toRun(search.found);
    if (run && wins(run, level)) return { type: 'clearable', run };
    if (!going) break;
  }
  const { row, column } = guide.space.positionOf(furthest.cell);
  return {
    type: 'undecided',
    furthest: { row: Math.max(0, Math.min(row, level.rows - 1)), column },
  };
}
