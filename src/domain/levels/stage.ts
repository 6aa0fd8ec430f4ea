import type { Settings } from './constants';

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
