import type { Lines } from '../../../domain/levels/board';
import type { CellArea } from '../../../domain/levels/geometry';
import type { Position } from '../../../domain/levels/layout';
import type { LevelOverview, Resizes } from '../../../worker/levels/views';
import { clamp } from './viewport';

export function isSameCell(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

/** The board's cell that is nearest to a place. */
export function nearestCell({ rows, columns }: LevelOverview, { row, column }: Position): Position {
  return { row: clamp(row, 0, rows - 1), column: clamp(column, 0, columns - 1) };
}

export function isOnBoard(level: LevelOverview, cell: Position): boolean {
  return isSameCell(cell, nearestCell(level, cell));
}

/** The same area, from its top left corner to its bottom right one. */
export function ordered({ from, to }: CellArea): CellArea {
  return {
    from: { row: Math.min(from.row, to.row), column: Math.min(from.column, to.column) },
    to: { row: Math.max(from.row, to.row), column: Math.max(from.column, to.column) },
  };
}

export function contains(area: CellArea, { row, column }: Position): boolean {
  const { from, to } = ordered(area);
  return row >= from.row && row <= to.row && column >= from.column && column <= to.column;
}

export function shifted({ row, column }: Position, by: Position): Position {
  return { row: row + by.row, column: column + by.column };
}

/** Where an area's cells are after some lines are inserted or removed; nothing if they have all gone. */
export function afterResize(area: CellArea, { axis, index, count }: Lines): CellArea | undefined {
  const { from, to } = ordered(area);
  const first = from[axis] < index ? from[axis] : Math.max(from[axis] + count, index);
  const last = to[axis] < index ? to[axis] : Math.max(to[axis] + count, index - 1);
  return first > last
    ? undefined
    : { from: { ...from, [axis]: first }, to: { ...to, [axis]: last } };
}

/** The same, for all that has happened between two views of the board. */
export function followResizes(
  area: CellArea | undefined,
  before: Resizes,
  now: Resizes,
): CellArea | undefined {
  const missed = now.total - before.total;
  if (now.board !== before.board || missed > now.latest.length) return undefined;
  return now.latest
    .slice(now.latest.length - missed)
    .reduce((moved, lines) => moved && afterResize(moved, lines), area);
}
