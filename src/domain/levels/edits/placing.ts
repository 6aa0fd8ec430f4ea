import { defined } from '../../defined';
import { fail, ok } from '../../result';
import { addToStretches, type Stretch } from '../board';
import type { Move } from '../change';
import { OBJECT_KINDS, type ObjectKind, type UniqueKind } from '../constants';
import { cellsOf, isFree, type Shape } from '../geometry';
import type { Level } from '../level';
import { checkCount } from '../limits';
import { addToBatches, type Batch, type Span } from '../object-list';
import { byKind, isUnique, levelObject, type LevelObject } from '../objects';
import type { Position } from '../stage';
import type { Plan } from './plan';

/** What a tool puts in cells: a kind from the palette, the list's next objects, or nothing. */
export type Ink = ObjectKind | 'list' | 'eraser';

/** A kind of object and the cell that it is wanted in. */
export interface Target extends Position {
  readonly kind: ObjectKind;
}

/** Draws a shape, skipping occupied cells. It is refused when they are all occupied. */
export function draw(level: Level, shape: Shape, ink: Ink): Plan {
  const { board } = level;
  if (ink === 'eraser') return ok(takeOff(level, cellsOf(board.grid, shape)));

  // There is only one hero and one castle, so they go to where the shape ends.
  const isSingle = ink !== 'list' && isUnique(ink);
  const cells = cellsOf(board.grid, isSingle ? { ...shape, type: 'line', from: shape.to } : shape);
  const free = cells.filter((at) => isFree(board.grid, at));
  const [first] = free;
  if (!first) {
    const object = cells[0] && board.get(cells[0].row, cells[0].column);
    return object ? fail({ code: 'occupied', object }) : ok([]);
  }

  if (ink === 'list') return placeNext(level, free);
  if (isSingle) return placeUnique(level, ink, first);
  return place(
    level,
    free.map(({ row, column }) => ({ row, column, kind: ink })),
  );
}

/** Returns the objects in these cells to the list's tail, with their names. */
export function takeOff({ board, list }: Level, cells: readonly Position[]): Move[] {
  const stretches: Stretch[] = [];
  const batches: Batch[] = [];
  let index = list.size;
  for (const at of cells) {
    const object = board.get(at.row, at.column);
    if (!object) continue;
    addToStretches(stretches, at, undefined);
    addToBatches(batches, index++, object);
  }
  if (stretches.length === 0) return [];
  return [
    { type: 'cells', stretches },
    { type: 'enlist', batches },
  ];
}

/** Fills free cells with objects of their kinds from the list, and makes those that it lacks. */
export function place(level: Level, targets: readonly Target[]): Plan {
  if (targets.length === 0) return ok([]);
  const wanted = byKind(() => 0);
  for (const { kind } of targets) wanted[kind]++;
  const { objects, spans, count } = findInList(level, wanted);
  const problem = checkCount(level, targets.length - count);
  if (problem) return fail(problem);

  const used = byKind(() => 0);
  const stretches: Stretch[] = [];
  for (const target of targets) {
    const { kind } = target;
    addToStretches(stretches, target, objects[kind][used[kind]++] ?? levelObject(kind));
  }
  const fill: Move = { type: 'cells', stretches };
  return ok(count > 0 ? [{ type: 'delist', spans }, fill] : [fill]);
}

/** Fills free cells from the head or the tail of the list, for as long as it lasts. */
function placeNext({ list, settings }: Level, free: readonly Position[]): Plan {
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

function placeUnique(level: Level, kind: UniqueKind, to: Position): Plan {
  const from = level.find(kind);
  if (!from) return place(level, [{ ...to, kind }]);
  const stretches = [
    { ...from, count: 1, object: undefined },
    { ...to, count: 1, object: level.board.get(from.row, from.column) },
  ];
  return ok([{ type: 'cells', stretches }]);
}

interface Finds {
  /** For each kind, in the order in which they come out. */
  readonly objects: Record<ObjectKind, LevelObject[]>;
  readonly spans: Span[];
  readonly count: number;
}

/** Walks from the end that objects are taken from, no further than the last one it needs. */
function findInList({ list, settings }: Level, wanted: Record<ObjectKind, number>): Finds {
  let count = 0;
  for (const kind of OBJECT_KINDS) count += Math.min(wanted[kind], list.tally.counts[kind]);

  const isQueue = settings.take === 'queue';
  const objects = byKind((): LevelObject[] => []);
  const indexes: number[] = [];
  let node = isQueue ? list.head : list.tail;
  for (let hops = 0; node && indexes.length < count; hops++) {
    const { item } = node;
    if (objects[item.kind].length < wanted[item.kind]) {
      objects[item.kind].push(item);
      indexes.push(isQueue ? hops : list.size - 1 - hops);
    }
    node = isQueue ? node.next : node.previous;
  }

  const spans: Span[] = [];
  for (const index of isQueue ? indexes : indexes.reverse()) {
    const last = spans.at(-1);
    if (last && last.index + last.count === index) last.count++;
    else spans.push({ index, count: 1 });
  }
  return { objects, spans, count };
}
