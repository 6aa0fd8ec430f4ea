import { defined } from '../../defined';
import { fail, ok } from '../../result';
import { addToStretches, type Stretch } from '../board';
import type { Move, Plan } from '../change';
import { isUnique, type ObjectKind, type UniqueKind } from '../constants';
import { cellsOf, isFree, type Shape } from '../geometry';
import type { Position } from '../layout';
import type { Level } from '../level';
import { checkCount, checkText } from '../limits';
import { addToBatches, type Batch, type ListSpan } from '../object-list';
import { levelObject, textBytes, type LevelObject } from '../objects';

/** What a tool puts in cells: a kind from the palette, the list's next objects, or nothing. */
export type Ink = ObjectKind | 'list' | 'eraser';

/** A cell and what is wanted in it: any object of a kind, or exactly this one. */
export interface Target extends Position {
  readonly kind: ObjectKind;
  readonly object?: LevelObject | undefined;
}

/** A kind replaces whatever else is in the shape. The list's objects take only its free cells. */
export function draw(level: Level, shape: Shape, ink: Ink): Plan {
  const { board } = level;
  if (ink === 'eraser') return ok(takeOff(level, cellsOf(board.grid, shape)));
  if (ink === 'list') return placeNext(level, cellsOf(board.grid, shape));

  // There is only one hero and one castle, so they go to where the shape ends.
  const cells = cellsOf(
    board.grid,
    isUnique(ink) ? { type: 'line', from: shape.to, to: shape.to } : shape,
  );
  const targets = cells
    .filter(({ row, column }) => board.get(row, column)?.kind !== ink)
    .map(({ row, column }) => ({ row, column, kind: ink }));
  return isUnique(ink) && targets[0] ? placeUnique(level, ink, targets[0]) : place(level, targets);
}

/** Returns the objects in these cells to the list's tail, with their names and settings. */
export function takeOff(level: Level, cells: readonly Position[]): Move[] {
  const stretches: Stretch[] = [];
  for (const at of cells)
    if (!isFree(level.board.grid, at)) addToStretches(stretches, at, undefined);
  if (stretches.length === 0) return [];
  return [{ type: 'cells', stretches }, ...returnToList(level, cells, level.list.size)];
}

/** Fills cells with objects from the list, and makes those that it lacks. Empties `cleared` too. */
export function place(
  level: Level,
  targets: readonly Target[],
  cleared: readonly Position[] = [],
): Plan {
  if (targets.length + cleared.length === 0) return ok([]);
  const { found, spans, count } = findInList(level, targets);
  const stretches: Stretch[] = [];
  let addedBytes = 0;
  for (const target of targets) {
    const listed = found.get(wishOf(target))?.pop();
    // A kind from the palette looks as its preview did, whatever was set on the listed object.
    const object =
      listed && (wishOf(target) === target.kind ? levelObject(listed.kind, listed.name) : listed);
    if (!object && target.object) addedBytes += textBytes(target.object);
    addToStretches(stretches, target, object ?? target.object ?? levelObject(target.kind));
  }
  for (const at of cleared) addToStretches(stretches, at, undefined);

  const problem = checkCount(level, targets.length - count) ?? checkText(level, addedBytes);
  if (problem) return fail(problem);
  const taken: Move[] = count > 0 ? [{ type: 'delist', spans }] : [];
  const replaced = returnToList(level, [...targets, ...cleared], level.list.size - count);
  return ok([...taken, { type: 'cells', stretches }, ...replaced]);
}

/** The move that lists what these cells hold, for a list that has `size` objects by then. */
function returnToList({ board }: Level, cells: readonly Position[], size: number): Move[] {
  const batches: Batch[] = [];
  let index = size;
  for (const at of cells) {
    const object = isFree(board.grid, at) ? undefined : board.get(at.row, at.column);
    if (object) addToBatches(batches, index++, object);
  }
  return batches.length > 0 ? [{ type: 'enlist', batches }] : [];
}

/** Fills free cells from the head or the tail of the list, for as long as it lasts. */
function placeNext({ board, list, settings }: Level, cells: readonly Position[]): Plan {
  const free = cells.filter((at) => isFree(board.grid, at));
  if (free.length === 0) {
    const object = cells[0] && board.get(cells[0].row, cells[0].column);
    return object ? fail({ code: 'occupied', object }) : ok([]);
  }
  const count = Math.min(free.length, list.size);
  if (count === 0) return fail({ code: 'list-empty' });
  const index = settings.take === 'queue' ? 0 : list.size - count;
  const objects = list.window(index, count);
  if (settings.take === 'stack') objects.reverse();

  const stretches: Stretch[] = [];
  objects.forEach((object, order) => addToStretches(stretches, defined(free[order]), object));
  return ok([
    { type: 'delist', spans: [{ index, count }] },
    { type: 'cells', stretches },
  ]);
}

function placeUnique(level: Level, kind: UniqueKind, { row, column }: Position): Plan {
  const from = level.find(kind);
  if (!from) return place(level, [{ row, column, kind }]);
  const stretches = [
    { ...from, count: 1, object: undefined },
    { row, column, count: 1, object: level.board.get(from.row, from.column) },
  ];
  return ok([
    { type: 'cells', stretches },
    ...returnToList(level, [{ row, column }], level.list.size),
  ]);
}

function keyOf({ kind, name, settings }: LevelObject): string {
  return JSON.stringify([kind, name, settings]);
}

/** What a target asks of the list. A listed hero is the level's only one, whatever its name. */
function wishOf({ kind, object }: Target): string {
  return object && !isUnique(kind) ? keyOf(object) : kind;
}

interface Found {
  /** By wish, the first to come out last. */
  readonly found: Map<string, LevelObject[]>;
  readonly spans: ListSpan[];
  readonly count: number;
}

/** Walks from the end that objects are taken from, no further than the last one it needs. */
function findInList({ list, settings }: Level, targets: readonly Target[]): Found {
  const wanted = new Map<string, number>();
  const left = { ...list.totals.counts };
  let most = 0;
  for (const target of targets) {
    wanted.set(wishOf(target), (wanted.get(wishOf(target)) ?? 0) + 1);
    if (left[target.kind]-- > 0) most++;
  }

  const isQueue = settings.take === 'queue';
  const wantsExact = targets.some(({ object }) => object);
  const found = new Map<string, LevelObject[]>([...wanted.keys()].map((wish) => [wish, []]));
  const isWanted = (wish: string): boolean =>
    (found.get(wish)?.length ?? 0) < (wanted.get(wish) ?? 0);
  const indexes: number[] = [];
  let node = isQueue ? list.head : list.tail;
  for (let hops = 0; node && indexes.length < most; hops++) {
    const { item } = node;
    const wish = wantsExact && isWanted(keyOf(item)) ? keyOf(item) : item.kind;
    if (isWanted(wish)) {
      found.get(wish)?.push(item);
      indexes.push(isQueue ? hops : list.size - 1 - hops);
    }
    node = isQueue ? node.next : node.previous;
  }
  for (const objects of found.values()) objects.reverse();

  const spans: ListSpan[] = [];
  for (const index of isQueue ? indexes : indexes.reverse()) {
    const last = spans.at(-1);
    if (last && last.index + last.count === index) last.count++;
    else spans.push({ index, count: 1 });
  }
  return { found, spans, count: indexes.length };
}
