import { fail, ok } from '../../result';
import { tidyName } from '../../text/names';
import type { ObjectKind } from '../constants';
import type { Plan } from '../change';
import type { Level } from '../level';
import { checkChange, checkRoom } from '../limits';
import { levelObject } from '../objects';

/** Makes objects and adds them at the tail. */
export function load(level: Level, kind: ObjectKind, name: string, count: number): Plan {
  if (!Number.isInteger(count) || count < 1) return fail({ code: 'bad-quantity' });
  const object = levelObject(kind, tidyName(name));
  const problem = checkRoom(level, object, count);
  if (problem) return fail(problem);
  return ok([{ type: 'enlist', batches: [{ index: level.list.size, count, object }] }]);
}

export function rename(level: Level, index: number, typed: string): Plan {
  const old = level.list.nodeAt(index)?.item;
  if (!old) return fail({ code: 'no-such-object' });
  const name = tidyName(typed);
  const problem = checkChange(level, old, { ...old, name });
  if (problem) return fail(problem);
  return ok(name === old.name ? [] : [{ type: 'rename', index, name }]);
}

/** Deletes an object of the list: the only way for one to leave the level. */
export function discard(level: Level, index: number): Plan {
  if (!level.list.nodeAt(index)) return fail({ code: 'no-such-object' });
  return ok([{ type: 'delist', spans: [{ index, count: 1 }] }]);
}

export function emptyList({ list }: Level): Plan {
  return ok(list.size > 0 ? [{ type: 'delist', spans: [{ index: 0, count: list.size }] }] : []);
}
