// The table of kinds, compiled to arrays by code for the game's inner loop.
import { ALTERED, KIND_OF_CODE, KINDS, OBJECT_KINDS } from '../constants';
import { SOLIDITY, type Bound, type KindDefinition } from '../kinds/definition';

function byCode<Part extends keyof KindDefinition>(
  part: Part,
): (KindDefinition[Part] | undefined)[] {
  return KIND_OF_CODE.map((kind) => kind && KINDS[kind][part]);
}

export const TOUCH = byCode('touch');
export const ENTER = byCode('enter');
export const STAND = byCode('stand');
export const LAND = byCode('land');
export const BUMP = byCode('bump');
export const UPDATE = byCode('update');
export const ACTOR = byCode('actor');

function flagsWhere(test: (bound: Bound) => unknown): number {
  const bounds = OBJECT_KINDS.flatMap((kind) => KINDS[kind].bound ?? []);
  return bounds.filter(test).reduce((flags, { flag = 0 }) => flags | flag, 0);
}

/** Every flag that some kind changes, and those that can also be changed back. */
export const ALL_FLAGS = flagsWhere(() => true);
export const TOGGLED_FLAGS = flagsWhere(({ toggles }) => toggles);

/** For each value of the flags, the `SOLIDITY` of each code. */
export const SOLIDITY_BY_FLAGS = Array.from({ length: ALL_FLAGS + 1 }, (_, flags) =>
  Uint8Array.from(byCode('solidity'), (solidity = 'none', code) => {
    const state = { flags, isAltered: code >= ALTERED };
    return SOLIDITY[typeof solidity === 'string' ? solidity : solidity(state)];
  }),
);

/** Folds a number into a hash small enough for the engine to keep unboxed. */
export function mixHash(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x9e3779b1) ^ value, 0x85ebca6b);
  return ((mixed ^ (mixed >>> 15)) << 1) >> 1;
}
