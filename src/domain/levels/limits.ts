import { LIMITS } from '../constants';
import { excerpt } from '../text/lines';
import { isNameTooLong } from '../text/names';
import { isUnique, MOST_TEXT_BYTES } from './constants';
import { textBytes, type LevelObject, type ObjectCounts } from './objects';
import type { LimitProblem } from './problems';

/** A level, or as much of one as has been read. */
type Holdings = Readonly<Record<'list' | 'board', { readonly totals: ObjectCounts }>>;

/** Why a level has no room for `count` more of an object, if it has none. */
export function checkRoom(
  level: Holdings,
  object: LevelObject,
  count: number,
): LimitProblem | undefined {
  const { list, board } = level;
  const { kind } = object;
  if (isUnique(kind) && list.totals.counts[kind] + board.totals.counts[kind] + count > 1) {
    return { code: 'only-one', kind };
  }
  return (
    checkCount(level, count) ?? checkName(object) ?? checkText(level, count * textBytes(object))
  );
}

export function checkCount({ list, board }: Holdings, added: number): LimitProblem | undefined {
  const total = list.totals.total + board.totals.total + added;
  return total > LIMITS.levelObjects ? { code: 'too-many-objects' } : undefined;
}

/** Whether the level's file has room for more names and settings. */
export function checkText({ list, board }: Holdings, addedBytes: number): LimitProblem | undefined {
  const bytes = list.totals.textBytes + board.totals.textBytes + addedBytes;
  return bytes > MOST_TEXT_BYTES ? { code: 'names-too-large' } : undefined;
}

function checkName({ name }: LevelObject): LimitProblem | undefined {
  return isNameTooLong(name) ? { code: 'name-too-long', found: excerpt(name) } : undefined;
}

/** Why an object cannot be given this other name or these settings, if it cannot. */
export function checkChange(
  level: Holdings,
  old: LevelObject,
  changed: LevelObject,
): LimitProblem | undefined {
  return checkName(changed) ?? checkText(level, textBytes(changed) - textBytes(old));
}
