import { defined } from '../../defined';
import type { Verdict } from '../check/check';
import { PaddedGrid } from '../check/padded-grid';
import { overestimateReach } from '../check/reach';
import type { Work } from '../check/work';
import { CODE, KIND_OF_CODE, type ObjectKind } from '../constants';

import { CELL } from '../game/constants';
import type { Run } from '../game/run';
import { followRun, type TrailLines } from '../game/trail';
import type { Layout, Position } from '../layout';
import { findBlocker } from './blocker';
import { rateLevel, type Difficulty } from './difficulty';
import { findTraps, type Trap } from './traps';

/** What there is to say about a level besides its verdict. */
export interface Advice {
  /** The way that the winning run goes. */
  readonly path: TrailLines;
  /** Keys and switches that it did without. */
  readonly shortcuts: readonly (Position & { readonly kind: ObjectKind })[];
  /** Coins that provably cannot be reached. */
  readonly lostCoins: readonly Position[];
  /** In an undecided level, where an enemy stops a run that would otherwise win. */
  readonly blocker: Position | undefined;
  readonly traps: readonly Trap[];
  readonly difficulty: Difficulty | undefined;
}

function studyRun(grid: PaddedGrid, run: Run): Pick<Advice, 'path' | 'shortcuts'> {
  const used = new Set<number>();
  const { path, game } = followRun(grid.layout, run, (code, x, y) => {
    const cell = grid.cellAt(Math.floor(y / CELL), Math.floor(x / CELL));
    if (grid.codes[cell] === code) used.add(cell);
  });

  // One key of a colour is as good as another, but each switch is a choice of its own.
  const shortcuts = grid
    .cellsWhere(({ bound }) => bound?.flag && (bound.toggles || !(game.world.flags & bound.flag)))
    .filter((cell) => !used.has(cell))
    .map((cell) => ({
      ...grid.positionOf(cell),
      kind: defined(KIND_OF_CODE[defined(grid.codes[cell])]),
    }));
  return { path, shortcuts };
}

export function* advise(layout: Layout, verdict: Verdict): Work<Advice> {
  const grid = new PaddedGrid(layout);
  const reach = overestimateReach(grid);
  const run = verdict.type === 'clearable' ? verdict.run : undefined;
  const isProof = grid.kinds.every(({ bound }) => bound);
  const lostCoins = grid.cellsWith(CODE.coin).filter((cell) => isProof && !reach.touched[cell]);
  return {
    ...(run ? studyRun(grid, run) : { path: [], shortcuts: [] }),
    lostCoins: lostCoins.map((cell) => grid.positionOf(cell)),
    difficulty: run && (yield* rateLevel(grid, reach, run)),
    blocker: verdict.type === 'undecided' ? yield* findBlocker(grid, reach) : undefined,
    traps: isProof ? yield* findTraps(grid, reach) : [],
  };
}
