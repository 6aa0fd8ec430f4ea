import { CODE, type Settings, type UniqueKind } from './constants';

/** A cell's place, from 0 at the top left. People and files count from 1. */
export interface Position {
  readonly row: number;
  readonly column: number;
}

/** The kinds on a board, laid flat. */
export interface Grid {
  readonly rows: number;
  readonly columns: number;
  /** One `CODE` for each cell, row after row: `cells[row * columns + column]`. */
  readonly cells: Uint8Array;
}

/** A flat copy of a board and the settings that affect play. It can cross between threads. */
export interface Stage extends Grid, Pick<Settings, 'jump' | 'enemies'> {}

/** The place of an index into a grid's cells. */
export function positionOf({ columns }: Grid, index: number): Position {
  return { row: Math.floor(index / columns), column: index % columns };
}

/** Where the hero or the castle is, if it is on the grid. */
export function locate(grid: Grid, kind: UniqueKind): Position | undefined {
  const index = grid.cells.indexOf(CODE[kind]);
  return index < 0 ? undefined : positionOf(grid, index);
}
