import { defined } from '../../defined';
import { CODE, KIND_OF_CODE, KINDS, UNIQUE_KINDS, type UniqueKind } from '../constants';
import { Game } from '../game/game';
import { toRun, wins, type Run } from '../game/run';
import { distanceBetween, locate, positionOf, type Layout, type Position } from '../layout';
import { DistanceGuide } from './guide';
import { layersByFlags, touchedInBoth, type Layers } from './layers';
import { PaddedGrid } from './padded-grid';
import { PossibleTerrain } from './possible-terrain';
import { overestimateReach, type Reach } from './reach';
import { findReason, missedGoals, type ImpossibleReason } from './reasons';
import { RunSearch, type SearchGoal, type Strategy } from './search';
import type { Work } from './work';

export type Verdict =
  | { readonly type: 'clearable'; readonly run: Run }
  | {
      readonly type: 'impossible';
      /** 1 for each cell of the layout that the hero might touch. */
      readonly area: Uint8Array;
      readonly furthest: Position;
      readonly reason?: ImpossibleReason | undefined;
    }
  | { readonly type: 'undecided'; readonly furthest: Position }
  | { readonly type: 'incomplete'; readonly missing: UniqueKind };

const STRATEGIES: readonly Strategy[] = [
  // Straight for the castle.
  { hold: 8, blurBits: 9, wait: 0, costWeight: 1, revisitCost: 16 },
  // Anywhere new, however far back: for mushrooms.
  { hold: 8, blurBits: 9, wait: 0, costWeight: 0, revisitCost: 128 },
  // Long waits, for enemies to walk away.
  { hold: 8, blurBits: 9, wait: 60, costWeight: 0, revisitCost: 32 },
  // Finer and finer, for tight jumps and timed bounces.
  { hold: 4, blurBits: 8, wait: 0, costWeight: 1, revisitCost: 4 },
  { hold: 4, blurBits: 8, wait: 28, costWeight: 0, revisitCost: 32 },
  { hold: 2, blurBits: 7, wait: 0, costWeight: 0.25, revisitCost: 1 },
];

/** Only one search is alive at a time, so this is what caps the memory of a check. */
export const MOST_STATES = 400_000;

/** A piece of work is about this many actors' turns, or states' worth. */
const WORK = { aPiece: 20_000, ofAState: 40 } as const;

/** How far the hero gets in a level that was not won, for "Fix it" to go on from. */
export interface Standstill extends Pick<Reach, 'standing' | 'terrain'> {
  readonly grid: PaddedGrid;
  /** The castle, or a coin that is required. */
  readonly goal: number;
}

export interface Examined {
  readonly verdict: Verdict;
  readonly standstill?: Standstill;
}

/** Of the layers, the one that gets nearest to a goal. */
function nearestLayer(grid: PaddedGrid, layers: Layers, goal: number): Reach {
  const to = grid.positionOf(goal);
  const reaches = Array.from(layers.values(), ({ reach }) => reach);
  const apart = reaches.map(({ touched }) =>
    distanceBetween(nearest(grid.crop(touched), grid.layout, to), to),
  );
  return defined(reaches[apart.indexOf(Math.min(...apart))]);
}

/** The verdict with how it came about. Its share is that of the way to the castle. */
export function* examine(layout: Layout): Work<Examined> {
  const missing = UNIQUE_KINDS.find((kind) => !locate(layout, kind));
  if (missing) return { verdict: { type: 'incomplete', missing } };

  const grid = new PaddedGrid(layout);
  const reach = overestimateReach(grid);
  const isProof = grid.kinds.every(({ bound }) => bound);
  const isPlainlyImpossible = isProof && missedGoals(grid, reach).length > 0;
  const layers = isPlainlyImpossible ? undefined : layersByFlags(grid, reach);
  const touched = touchedInBoth(reach, layers);
  const [missed] = missedGoals(grid, { touched });
  if (missed !== undefined && isProof) {
    const area = grid.crop(touched);
    const furthest = nearest(area, layout, grid.positionOf(missed));
    const reason = layers ? ({ type: 'order', at: furthest } as const) : findReason(grid, reach);
    const { standing, terrain } = layers ? nearestLayer(grid, layers, missed) : reach;
    return {
      verdict: { type: 'impossible', area, furthest, reason },
      standstill: { grid, goal: missed, standing, terrain },
    };
  }

  const goal = defined(grid.cellsWith(CODE.castle)[0]);
  const { inputs, furthest, stood } = yield* searchFor(
    new DistanceGuide(grid, reach, goal, layers),
  );
  const run = inputs && toRun(inputs);
  if (run && wins(run, layout)) return { verdict: { type: 'clearable', run } };
  const { row, column } = grid.positionOf(furthest.cell);
  return {
    verdict: {
      type: 'undecided',
      furthest: { row: Math.max(0, Math.min(row, layout.rows - 1)), column },
    },
    standstill: { grid, goal, standing: stood, terrain: new PossibleTerrain(grid, furthest.flags) },
  };
}

/** Says whether a level can be finished. */
export function* checkLevel(layout: Layout): Work<Verdict> {
  return (yield* examine(layout)).verdict;
}

function nearest(area: Uint8Array, level: Layout, to: Position): Position {
  let [found, least] = [to, Infinity];
  for (let cell = area.indexOf(1); cell >= 0; cell = area.indexOf(1, cell + 1)) {
    const at = positionOf(level, cell);
    const distance = distanceBetween(at, to);
    if (distance < least) [found, least] = [at, distance];
  }
  return found;
}

/** Scenery changes nothing that matters, and would make equal states look different. */
function withoutScenery(layout: Layout): Layout {
  const isKept = KIND_OF_CODE.map(
    (kind) => kind && (!KINDS[kind].isScenery || (kind === 'coin' && layout.coins === 'all')),
  );
  return { ...layout, cells: layout.cells.map((code) => (isKept[code] ? code : CODE.empty)) };
}

/** In cells of the guide's grid. */
interface Searched {
  readonly inputs?: Uint8Array;
  readonly furthest: RunSearch['furthest'];
  /** 1 where the hero really stood. */
  readonly stood: Uint8Array;
}

/** Looks for inputs that win, or that reach another goal. */
export function* searchFor(guide: DistanceGuide, quest?: SearchGoal): Work<Searched> {
  const game = new Game(withoutScenery(guide.grid.layout));
  game.lives = quest?.lives ?? game.lives;
  const stood = new Uint8Array(guide.grid.size);
  const start = game.save();
  const atStart = guide.stepsLeft(game);
  let furthest = { cell: guide.grid.cellOfHero(start.hero), flags: 0, stepsLeft: atStart };
  let work = 0;

  const promising = new Set(STRATEGIES);
  for (const budget of budgets(guide.length)) {
    for (const strategy of promising) {
      const search = new RunSearch(game, start, guide, strategy, stood, quest);
      while (search.kept < budget && search.advance()) {
        if (search.furthest.stepsLeft < furthest.stepsLeft) furthest = search.furthest;
        work += WORK.ofAState + game.actors.endAwake - game.actors.firstAwake;
        if (work < WORK.aPiece) continue;
        work = 0;
        const share = Math.min((atStart - furthest.stepsLeft) / guide.length, 1) || 0;
        if (!(yield share)) return { furthest, stood };
      }
      if (search.found) return { inputs: search.found, furthest, stood };
      if (search.kept < budget) promising.delete(strategy);
    }
  }
  return { furthest, stood };
}

/** Every strategy starts afresh with each budget of states, so that none can starve the others. */
function* budgets(stepsToCastle: number): Generator<number> {
  const first = Math.max(25_000, 25 * stepsToCastle);
  for (let budget = first; budget < MOST_STATES; budget *= 4) yield budget;
  yield MOST_STATES;
}
