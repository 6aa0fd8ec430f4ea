import { defined } from '../../defined';
import { CODE, KIND_OF_CODE, KINDS, OBJECT_KINDS, type ObjectKind } from '../constants';
import { ALL_FLAGS, SOLIDITY_BY_FLAGS } from '../game/tables';
import type { Position } from '../layout';
import type { PaddedGrid } from './padded-grid';
import { overestimateReach, type Reach } from './reach';

/** Why a level is impossible, where there is more to say than that the castle is out of reach. */
export type ImpossibleReason =
  | { readonly type: 'coins'; readonly count: number; readonly at: Position }
  /** Each gate can be opened, but not all those on the way at the right moments. */
  | { readonly type: 'order'; readonly at: Position }
  | {
      /** The opener is not on the board, lies behind its own gate, or is otherwise out of reach. */
      readonly type: 'no-opener' | 'opener-behind' | 'opener-out-of-reach';
      readonly opener: ObjectKind;
      readonly gate: ObjectKind;
      /** The opener's cell or, with none, the gate's. */
      readonly at: Position;
    };

/** The cells that a win has to touch and that the hero cannot reach. */
export function missedGoals(grid: PaddedGrid, { touched }: Pick<Reach, 'touched'>): number[] {
  const coins = grid.layout.coins === 'all' ? grid.cellsWith(CODE.coin) : [];
  return [...grid.cellsWith(CODE.castle), ...coins].filter((cell) => !touched[cell]);
}

/** The flag that, if it could be changed, would let the hero further, with a gate that it works. */
function findLock(grid: PaddedGrid, reach: Reach): ImpossibleReason | undefined {
  const opensTheWay = (flags: number): boolean =>
    missedGoals(grid, overestimateReach(grid, flags)).length === 0;
  const locks = OBJECT_KINDS.flatMap((opener) => {
    const flag = KINDS[opener].bound?.flag ?? 0;
    const gates = grid.cellsWhere(
      ({ code }) => SOLIDITY_BY_FLAGS[flag]?.[code] !== SOLIDITY_BY_FLAGS[0]?.[code],
    );
    const gate = gates.find((cell) =>
      [0, -1, 1, -grid.width, grid.width].some((side) => reach.touched[cell + side]),
    );
    const openers = grid.cellsWith(CODE[opener]);
    return gate === undefined || openers.some((cell) => reach.touched[cell])
      ? []
      : [{ opener, flag, gate, openers }];
  });
  if (locks.length === 0 || !opensTheWay(ALL_FLAGS)) return undefined;

  const { opener, flag, gate, openers } =
    locks.find((lock) => opensTheWay(lock.flag)) ?? defined(locks[0]);
  const { touched } = overestimateReach(grid, flag);
  const behind = openers.find((cell) => touched[cell]);
  const named = { opener, gate: defined(KIND_OF_CODE[defined(grid.codes[gate])]) };
  const at = grid.positionOf(behind ?? openers[0] ?? gate);
  if (openers.length === 0) return { type: 'no-opener', ...named, at };
  return { type: behind === undefined ? 'opener-out-of-reach' : 'opener-behind', ...named, at };
}

export function findReason(grid: PaddedGrid, reach: Reach): ImpossibleReason | undefined {
  const missed = missedGoals(grid, reach);
  const first = defined(missed[0]);
  const lock = findLock(grid, reach);
  if (lock || grid.codes[first] === CODE.castle) return lock;
  return { type: 'coins', count: missed.length, at: grid.positionOf(first) };
}
