/**
 * A level as parts, and back. Each line is a part at its position, and each object one at its lines'
 * positions, so a line that is added moves nothing. The hero and the castle are parts of their own.
 */
import { partsOfType, type Part, type Parts } from '../../combining/parts';
import { LIMITS } from '../../constants';
import { defined } from '../../defined';
import { isSameData } from '../../same-data';
import { addToStretches, type Stretch } from '../board';
import type { LevelChange, Move } from '../change';
import { AXES, isUnique, MOST_LINES, type Axis, type LevelSettings } from '../constants';
import type { Position } from '../layout';
import { Level } from '../level';
import { addToBatches, type Batch } from '../object-list';
import { isSameObject, levelObject, type LevelObject } from '../objects';
import { runFields, runsIn } from './runs';

/** The position of each line of a board. */
export type LinePositions = Readonly<Record<Axis, readonly number[]>>;

export interface ObjectPart extends Part {
  readonly object: LevelObject;
  /** Of the hero or the castle, unless it waits in the list. */
  readonly at?: Position | undefined;
}

export interface KeyedObject extends Position {
  readonly key: string;
  readonly object: LevelObject;
}

const LINE: Part = {};

const nameOf = ({ kind, name, settings }: LevelObject): string =>
  JSON.stringify(levelObject(kind, name, settings));

export function partsOf({ board, list, settings, runs }: Level, positions: LinePositions): Parts {
  const parts = new Map<string, Part>([['settings', settings]]);
  for (const axis of AXES)
    for (const position of positions[axis]) parts.set(`${axis} ${position}`, LINE);
  // Plain objects are one value a kind, and so are their parts.
  const shared = new Map<LevelObject, ObjectPart>();
  board.forEach((object, rowIndex, columnIndex) => {
    const [row, column] = [
      defined(positions.row[rowIndex]),
      defined(positions.column[columnIndex]),
    ];
    if (isUnique(object.kind)) {
      parts.set(`unique ${object.kind}`, { object, at: { row, column } });
      return;
    }
    if (!shared.has(object)) shared.set(object, { object });
    parts.set(`cell ${row} ${column}`, defined(shared.get(object)));
  });
  const listed: Record<string, number> = {};
  for (const { object, count } of batchesOf(list)) {
    if (isUnique(object.kind)) parts.set(`unique ${object.kind}`, { object });
    else listed[nameOf(object)] = (listed[nameOf(object)] ?? 0) + count;
  }
  parts.set('list', listed);
  parts.set('runs', runFields(runs));
  return parts;
}

function batchesOf(list: Iterable<LevelObject>): Batch[] {
  const batches: Batch[] = [];
  let index = 0;
  for (const object of list) addToBatches(batches, index++, object);
  return batches;
}

export function positionIn(cellKey: string): Position {
  const [row = 0, column = 0] = cellKey.split(' ').slice(-2).map(Number);
  return { row, column };
}

export function placedIn(parts: Parts): KeyedObject[] {
  const placed: KeyedObject[] = [];
  for (const [rest, { object }] of partsOfType<ObjectPart>(parts, 'cell')) {
    placed.push({ key: `cell ${rest}`, object, ...positionIn(rest) });
  }
  for (const [kind, { object, at }] of partsOfType<ObjectPart>(parts, 'unique')) {
    if (at) placed.push({ key: `unique ${kind}`, object, ...at });
  }
  return placed;
}

/** Each line's index, by its position. A line is there if it is a part, or if anything is on it. */
export function lineIndexes(
  parts: Parts,
  placed: readonly Position[],
  axis: Axis,
): Map<number, number> {
  const positions = new Set(Array.from(partsOfType(parts, axis), ([position]) => Number(position)));
  for (const each of placed) positions.add(each[axis]);
  return new Map([...positions].sort((a, b) => a - b).map((position, index) => [position, index]));
}

/** The user's list in its order, less what has left it, and then what has joined it. */
function listedIn(mine: Level, parts: Parts): LevelObject[] | undefined {
  const wanted = new Map(
    Object.entries(parts.get('list') ?? {}).map(([name, count]) => [name, Number(count ?? 0)]),
  );
  for (const [, { object, at }] of partsOfType<ObjectPart>(parts, 'unique'))
    if (!at) wanted.set(nameOf(object), 1);
  if ([...wanted.values()].reduce((sum, count) => sum + count, 0) > LIMITS.levelObjects)
    return undefined;
  const take = (object: LevelObject, most: number): LevelObject[] => {
    const left = wanted.get(nameOf(object)) ?? 0;
    wanted.set(nameOf(object), Math.max(0, left - most));
    return Array<LevelObject>(Math.min(left, most)).fill(object);
  };
  // Objects leave a queue at its head, and a stack at its tail.
  const batches = batchesOf(mine.list);
  const isQueue = mine.settings.take === 'queue';
  const kept = (isQueue ? batches.reverse() : batches).map(({ object, count }) =>
    take(object, count),
  );
  const joining = [...wanted.keys()].map((name) => {
    const { kind, name: own, settings } = JSON.parse(name) as LevelObject;
    return take(levelObject(kind, own, settings), Infinity);
  });
  return [...(isQueue ? kept.reverse() : kept), ...joining].flat();
}

export function build(mine: Level, parts: Parts, skip: (key: string) => void): Level | undefined {
  const placed = placedIn(parts);
  const [rows, columns] = [lineIndexes(parts, placed, 'row'), lineIndexes(parts, placed, 'column')];
  const fits = (lines: Map<number, number>, axis: Axis): boolean =>
    lines.size > 0 && lines.size <= MOST_LINES[axis];
  const listed = listedIn(mine, parts);
  if (!fits(rows, 'row') || !fits(columns, 'column') || !listed) return undefined;
  for (const [axis, lines] of [
    ['row', rows],
    ['column', columns],
  ] as const) {
    // The other side removed this line, but the user has something on it.
    for (const position of lines.keys()) {
      if (Number.isInteger(position) && !parts.has(`${axis} ${position}`))
        skip(`${axis} ${position}`);
    }
  }

  const cells = new Map<number, LevelObject>();
  for (const { row, column, object } of placed) {
    const cell = defined(rows.get(row)) * columns.size + defined(columns.get(column));
    if (cells.has(cell)) return undefined;
    cells.set(cell, object);
  }
  const level = new Level(rows.size, columns.size);
  level.board.overwrite(stretchesOf(cells, columns.size));
  for (const object of listed) level.list.append(object);
  level.settings = parts.get('settings') as LevelSettings;
  level.runs = runsIn(parts.get('runs'));
  return level;
}

function stretchesOf(
  cells: ReadonlyMap<number, LevelObject | undefined>,
  columns: number,
): Stretch[] {
  const stretches: Stretch[] = [];
  for (const cell of Uint32Array.from(cells.keys()).sort()) {
    addToStretches(
      stretches,
      { row: Math.floor(cell / columns), column: cell % columns },
      cells.get(cell),
    );
  }
  return stretches;
}

function cellsOf({ board }: Level): Map<number, LevelObject> {
  const cells = new Map<number, LevelObject>();
  board.forEach((object, row, column) => cells.set(row * MOST_LINES.column + column, object));
  return cells;
}

/** Takes off what is to go, resizes at the far ends, and places what is new. */
function boardMoves(level: Level, next: Level): Move[] {
  const [before, after] = [cellsOf(level), cellsOf(next)];
  const leaving = new Map(
    [...before.keys()].filter((cell) => !after.has(cell)).map((cell) => [cell, undefined]),
  );
  const coming = new Map(
    [...after].filter(([cell, object]) => !isSameObject(before.get(cell), object)),
  );
  const cellMoves = (cells: ReadonlyMap<number, LevelObject | undefined>): Move[] =>
    cells.size > 0 ? [{ type: 'cells', stretches: stretchesOf(cells, MOST_LINES.column) }] : [];
  const resizes = AXES.flatMap((axis): Move[] => {
    const [from, to] = [level.board.length(axis), next.board.length(axis)];
    const lines = { axis, index: Math.min(from, to), count: Math.abs(to - from) };
    return from === to ? [] : [{ type: to > from ? 'insert-lines' : 'remove-lines', ...lines }];
  });
  return [...cellMoves(leaving), ...resizes, ...cellMoves(coming)];
}

export function replace(level: Level, next: Level): LevelChange[] {
  const moves = boardMoves(level, next);
  const batches = batchesOf(next.list);
  if (!isSameData(batchesOf(level.list), batches)) {
    if (level.list.size > 0)
      moves.push({ type: 'delist', spans: [{ index: 0, count: level.list.size }] });
    if (batches.length > 0) moves.push({ type: 'enlist', batches });
  }
  if (!isSameData(level.settings, next.settings))
    moves.push({ type: 'settings', settings: next.settings });
  const changes: LevelChange[] = moves.length > 0 ? [{ type: 'edit', moves }] : [];
  return isSameData(level.runs, next.runs)
    ? changes
    : [...changes, { type: 'runs', runs: next.runs }];
}
