import type { Area } from '../../../domain/levels/geometry';
import type { Position } from '../../../domain/levels/stage';
import type { Overview } from '../../../worker/levels/views';
import { clamp } from './viewport';

export function isSameCell(a: Position, b: Position): boolean {
  return a.row === b.row && a.column === b.column;
}

/** The board's cell that is nearest to a place. */
export function nearestCell({ rows, columns }: Overview, { row, column }: Position): Position {
  return { row: clamp(row, 0, rows - 1), column: clamp(column, 0, columns - 1) };
}

export function isOnBoard(level: Overview, cell: Position): boolean {
  return isSameCell(cell, nearestCell(level, cell));
}

/** The same area, from its top left corner to its bottom right one. */
export function ordered({ from, to }: Area): Area {
  return {
    from: { row: Math.min(from.row, to.row), column: Math.min(from.column, to.column) },
    to: { row: Math.max(from.row, to.row), column: Math.max(from.column, to.column) },
  };
}

export function contains(area: Area, { row, column }: Position): boolean {
  const { from, to } = ordered(area);
  return row >= from.row && row <= to.row && column >= from.column && column <= to.column;
}

export function shifted({ row, column }: Position, by: Position): Position {
  return { row: row + by.row, column: column + by.column };
}
