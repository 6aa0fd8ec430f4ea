import { CODE, KIND_OF_CODE, KINDS } from '../constants';
import { cellOf, HERO } from '../game/constants';
import type { KindDefinition, Placement } from '../kinds/definition';
import { cellsWith, Placements, positionOf, type Layout, type Position } from '../layout';

/** More rows than any launch climbs from the top of the board. */
const ROWS_ABOVE = 8;

/**
 * The cells that the hero's feet can be in: the board, the sky above it, and one row below, where
 * the head is still on the board. A wall at each side stands for the board's sides, so a cell's
 * neighbours are always `cell ± 1` and `cell ± width`.
 */
export class PaddedGrid {
  readonly width: number;
  readonly size: number;
  /** The first cell of the row below the board. */
  readonly boardEnd: number;
  readonly codes: Uint8Array;
  /** The kinds that are on the board. */
  readonly kinds: readonly KindDefinition[];
  private readonly placements: Placements;

  constructor(readonly layout: Layout) {
    const { rows, columns, cells } = layout;
    this.width = columns + 2;
    this.boardEnd = (ROWS_ABOVE + rows) * this.width;
    this.size = this.boardEnd + this.width;
    this.codes = new Uint8Array(this.size);
    for (let row = -ROWS_ABOVE; row <= rows; row++) {
      this.codes[this.cellAt(row, -1)] = this.codes[this.cellAt(row, columns)] = CODE.wall;
      if (row >= 0 && row < rows)
        this.codes.set(cells.subarray(row * columns, (row + 1) * columns), this.cellAt(row, 0));
    }
    this.kinds = Object.values(KINDS).filter(({ code }) => cells.includes(code));
    this.placements = new Placements(layout);
  }

  cellAt(row: number, column: number): number {
    return (row + ROWS_ABOVE) * this.width + column + 1;
  }

  positionOf(cell: number): Position {
    return { row: Math.floor(cell / this.width) - ROWS_ABOVE, column: (cell % this.width) - 1 };
  }

  /** The cell that holds the middle of the hero's feet. */
  cellOfHero({ x, y }: { readonly x: number; readonly y: number }): number {
    return this.cellAt(cellOf(y + HERO.height - 1), cellOf(x + HERO.width / 2));
  }

  kindAt(cell: number): KindDefinition | undefined {
    const kind = KIND_OF_CODE[this.codes[cell] ?? CODE.empty];
    return kind && KINDS[kind];
  }

  cellsWith(code: number): number[] {
    return cellsWith({ cells: this.codes }, code);
  }

  /** The cells of all the kinds that pass a test. */
  cellsWhere(test: (kind: KindDefinition) => unknown): number[] {
    return this.kinds.filter(test).flatMap(({ code }) => this.cellsWith(code));
  }

  /** The same cell's index in the layout. It must be on the board. */
  indexOf(cell: number): number {
    const { row, column } = this.positionOf(cell);
    return row * this.layout.columns + column;
  }

  placementAt(cell: number): Placement {
    return this.placements.placementAt(this.indexOf(cell));
  }

  /** Where the object in a cell leads, if anywhere. */
  exitOf(cell: number): number | undefined {
    const exit = this.kindAt(cell)?.arrange && this.placementAt(cell).exit;
    if (exit === undefined) return undefined;
    const { row, column } = positionOf(this.layout, exit);
    return this.cellAt(row, column);
  }

  /** The part of a value for each cell that lies on the board, laid out as the layout is. */
  crop(values: Uint8Array): Uint8Array {
    const { rows, columns } = this.layout;
    const cropped = new Uint8Array(rows * columns);
    for (let row = 0; row < rows; row++) {
      cropped.set(values.subarray(this.cellAt(row, 0), this.cellAt(row, columns)), row * columns);
    }
    return cropped;
  }
}
