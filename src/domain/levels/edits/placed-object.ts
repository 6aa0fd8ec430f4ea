// Edits of one object that is on the board.
import { fail, ok } from '../../result';
import { tidyName } from '../../text/names';
import type { Plan } from '../change';
import { KINDS } from '../constants';
import { isOnBoard } from '../geometry';
import type { Direction, ObjectSettings } from '../kinds/definition';
import type { Position } from '../layout';
import type { Level } from '../level';
import { checkChange } from '../limits';
import { isSameObject, levelObject, type LevelObject } from '../objects';

export type ObjectChanges = ObjectSettings & { readonly name?: string };

/** The cell may have just been deleted. */
export function objectAt({ board }: Level, at: Position): LevelObject | undefined {
  return isOnBoard(board, at) ? board.get(at.row, at.column) : undefined;
}

export function directionOf(level: Level, { kind, settings }: LevelObject): Direction {
  return settings?.direction ?? KINDS[kind].defaults?.direction ?? level.settings.enemies;
}

/** A setting that is given as undefined goes back to its default. */
export function changeObject(
  level: Level,
  at: Position,
  { name: typed, ...settings }: ObjectChanges,
): Plan {
  const old = objectAt(level, at);
  const choices = old && (KINDS[old.kind].settings ?? {});
  if (!choices || !Object.keys(settings).every((setting) => setting in choices)) {
    return fail({ code: 'level-changed' });
  }
  const name = tidyName(typed ?? old.name);
  const object = levelObject(old.kind, name, { ...old.settings, ...settings });
  const problem = checkChange(level, old, object);
  if (problem) return fail(problem);
  if (isSameObject(object, old)) return ok([]);
  return ok([{ type: 'cells', stretches: [{ row: at.row, column: at.column, count: 1, object }] }]);
}

/** Gives an object the next of its directions, if it has any. */
export function turn(level: Level, at: Position): Plan {
  const object = objectAt(level, at);
  const directions = object && KINDS[object.kind].settings?.direction;
  if (!directions) return ok([]);
  const next = (directions.indexOf(directionOf(level, object)) + 1) % directions.length;
  return changeObject(level, at, { direction: directions[next] });
}
