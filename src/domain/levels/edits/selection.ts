import { fail, ok } from '../../result';
import { addToStretches, type Stretch } from '../board';
import type { Move, Plan } from '../change';
import { isUnique, KINDS, type Axis } from '../constants';
import { isFree, isOnBoard, rectangle, topLeft, type CellArea } from '../geometry';
import type { Direction } from '../kinds/definition';
import type { Position } from '../layout';
import type { Level } from '../level';
import { checkText } from '../limits';
import { levelObject, textBytes, type LevelObject } from '../objects';
import { directionOf } from './placed-object';
import { place, type Target } from './placing';

/** What an area held, placed from its top left corner. */
export type Clip = readonly Target[];

interface Placed extends Position {
  readonly object: LevelObject;
}

function objectsIn({ board }: Level, area: CellArea): Placed[] {
  return rectangle(board.grid, area).flatMap(({ row, column }) => {
    const object = board.get(row, column);
    return object ? [{ row, column, object }] : [];
  });
}

/** The very objects, so that pasting them after they are erased is a move. */
export function cut(level: Level, area: CellArea): Clip {
  const corner = topLeft(area);
  return objectsIn(level, area).map(({ row, column, object }) => ({
    row: row - corner.row,
    column: column - corner.column,
    kind: object.kind,
    object,
  }));
}

/** Objects that play alike. A name stays with its own object, except the words of a sign. */
export function copy(level: Level, area: CellArea): Clip {
  return cut(level, area).map(({ object, ...target }) => {
    const name = KINDS[target.kind].showsName ? object?.name : '';
    const settings = object?.settings;
    return name || settings
      ? { ...target, object: levelObject(target.kind, name, settings) }
      : target;
  });
}

/** Where a clip falls when its corner is at a cell. */
export function clipAt(clip: Clip, corner: Position): Target[] {
  return clip.map((target) => ({
    ...target,
    row: corner.row + target.row,
    column: corner.column + target.column,
  }));
}

/** What a paste places: all that falls on the board, but no second hero or castle. */
export function pasteTargets({ board }: Level, clip: Clip, corner: Position): Target[] {
  return clipAt(clip, corner).filter(
    (at) => isOnBoard(board, at) && !(isUnique(at.kind) && board.totals.counts[at.kind] > 0),
  );
}

export function paste(level: Level, clip: Clip, corner: Position): Plan {
  return place(level, pasteTargets(level, clip, corner));
}

function relocate(from: readonly Placed[], to: Placed[]): Move[] {
  if (from.length === 0) return [];
  const left: Stretch[] = [];
  const reached: Stretch[] = [];
  for (const at of from) addToStretches(left, at, undefined);
  to.sort((a, b) => a.row - b.row || a.column - b.column);
  for (const at of to) addToStretches(reached, at, at.object);
  return [
    { type: 'cells', stretches: left },
    { type: 'cells', stretches: reached },
  ];
}

/** Slides all of an area's objects, or none if another object or the board's edge is in the way. */
export function slide(level: Level, area: CellArea, by: Position): Plan {
  const { board } = level;
  if (by.row === 0 && by.column === 0) return ok([]);
  const from = objectsIn(level, area);
  const to = from.map((at) => ({ ...at, row: at.row + by.row, column: at.column + by.column }));
  const isBetween = (at: Position, axis: Axis): boolean =>
    (at[axis] - area.from[axis]) * (at[axis] - area.to[axis]) <= 0;
  for (const at of to) {
    if (!isOnBoard(board, at)) return fail({ code: 'move-blocked', object: undefined });
    if (isFree(board.grid, at) || (isBetween(at, 'row') && isBetween(at, 'column'))) continue;
    return fail({ code: 'move-blocked', object: board.get(at.row, at.column) });
  }
  return ok(relocate(from, to));
}

const MIRRORED: Readonly<Record<Axis, Partial<Record<Direction, Direction>>>> = {
  row: { up: 'down', down: 'up' },
  column: { left: 'right', right: 'left' },
};

/** Reverses the order of an area's rows or columns, and the directions that go along them. */
export function flip(level: Level, area: CellArea, axis: Axis): Plan {
  if (!isOnBoard(level.board, area.from) || !isOnBoard(level.board, area.to)) return ok([]);
  const from = objectsIn(level, area);
  const to = from.map((at) => {
    const { kind, name, settings } = at.object;
    const direction =
      KINDS[kind].settings?.direction && MIRRORED[axis][directionOf(level, at.object)];
    const object = direction ? levelObject(kind, name, { ...settings, direction }) : at.object;
    return { ...at, [axis]: area.from[axis] + area.to[axis] - at[axis], object };
  });
  const bytesOf = (placed: readonly Placed[]): number =>
    placed.reduce((sum, { object }) => sum + textBytes(object), 0);
  const problem = checkText(level, bytesOf(to) - bytesOf(from));
  return problem ? fail(problem) : ok(relocate(from, to));
}
