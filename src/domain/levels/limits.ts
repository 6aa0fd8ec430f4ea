import { LIMITS } from '../constants';
import { excerpt } from '../text/lines';
import { isNameTooLong } from '../text/names';
import { MOST_NAME_BYTES } from './constants';
import type { Level } from './level';
import { isUnique, nameBytes, type LevelObject } from './objects';
import type { LimitProblem } from './reports';

/** Why a level has no room for `count` more of an object, if it has none. */
export function checkRoom(
  level: Level,
  { kind, name }: LevelObject,
  count: number,
): LimitProblem | undefined {
  const { list, board } = level;
  if (isUnique(kind) && list.tally.counts[kind] + board.tally.counts[kind] + count > 1) {
    return { code: 'only-one', kind };
  }
  return checkCount(level, count) ?? checkName(level, name, count * nameBytes(name));
}

export function checkCount({ list, board }: Level, added: number): LimitProblem | undefined {
  const total = list.size + board.tally.total + added;
  return total > LIMITS.levelObjects ? { code: 'too-many-objects' } : undefined;
}

export function checkName(
  { list, board }: Level,
  name: string,
  addedBytes: number,
): LimitProblem | undefined {
  if (isNameTooLong(name)) return { code: 'name-too-long', found: excerpt(name) };
  const bytes = list.tally.nameBytes + board.tally.nameBytes + addedBytes;
  return bytes > MOST_NAME_BYTES ? { code: 'names-too-large' } : undefined;
}
