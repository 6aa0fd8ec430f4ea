import { CODE } from '../constants';
import type { Stage } from '../stage';
import { CELL_BITS } from './constants';

/** The row or column that holds a coordinate. Above the board it is negative. */
export function cellOf(units: number): number {
  return units >> CELL_BITS;
}

/** The board's sides are walls of any height; above and below it is open air. */
export function isSolid(stage: Stage, row: number, column: number): boolean {
  if (column < 0 || column >= stage.columns) return true;
  if (row < 0 || row >= stage.rows) return false;
  const code = stage.cells[row * stage.columns + column];
  return code === CODE.ground || code === CODE.wall;
}
