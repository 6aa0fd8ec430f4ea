import { CODE } from '../constants';
import type { Position, Stage } from '../stage';
import { isSolid } from '../game/terrain';

/** More rows than any jump climbs from the top of the board. */
const ROWS_ABOVE = 6;

/**
 * The cells that the hero's feet can be in: the board, the sky above it, and one row below, where
 * the head is still on the board. A solid column at each side stands for the board's sides, so a
 * cell's neighbours are always `cell ± 1` and `cell ± width`.
 */
export class Airspace {
  readonly width: number;
  readonly size: number;
  private readonly solid: Uint8Array;

  constructor(readonly stage: Stage) {
    this.width = stage.columns + 2;
    this.size = (ROWS_ABOVE + stage.rows + 1) * this.width;
    this.solid = new Uint8Array(this.size);
    for (let row = -ROWS_ABOVE, cell = 0; row <= stage.rows; row++) {
      for (let column = -1; column <= stage.columns; column++, cell++) {
        // Below the board, what stops the hero is the last row, against its head.
        if (isSolid(stage, Math.min(row, stage.rows - 1), column)) this.solid[cell] = 1;
      }
    }
  }

  cellAt(row: number, column: number): number {
    return (row + ROWS_ABOVE) * this.width + column + 1;
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.width) - ROWS_ABOVE, column: (cell % this.width) - 1 };
  }

  isOpen(cell: number): boolean {
    return this.solid[cell] === 0;
  }

  hasFloor(cell: number): boolean {
    return this.solid[cell + this.width] === 1;
  }

  /** The cells where objects of one kind were placed. */
  cellsOf(kind: keyof typeof CODE): number[] {
    const { cells, columns } = this.stage;
    const found: number[] = [];
    for (let at = cells.indexOf(CODE[kind]); at >= 0; at = cells.indexOf(CODE[kind], at + 1)) {
      found.push(this.cellAt(Math.floor(at / columns), at % columns));
    }
    return found;
  }

  /** The part of a value for each cell that lies on the board, laid out as the stage is. */
  crop(values: Uint8Array): Uint8Array {
    const { rows, columns } = this.stage;
    const cropped = new Uint8Array(rows * columns);
    for (let row = 0; row < rows; row++) {
      cropped.set(values.subarray(this.cellAt(row, 0), this.cellAt(row, columns)), row * columns);
    }
    return cropped;
  }
}
