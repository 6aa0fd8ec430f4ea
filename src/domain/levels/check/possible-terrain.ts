import { defined } from '../../defined';
import { ALTERED, CODE } from '../constants';
import { SOLIDITY_BY_FLAGS } from '../game/tables';
import { SOLIDITY } from '../kinds/definition';
import type { PaddedGrid } from './padded-grid';

/** A set of `SOLIDITY` values, as bits. */
const MAY_BE = { none: 1 << SOLIDITY.none, ledge: 1 << SOLIDITY.ledge, solid: 1 << SOLIDITY.solid };

/**
 * All that each cell may be at some moment. One that may or may not be solid counts both as a floor
 * and as passable. It only ever gets looser.
 */
export class PossibleTerrain {
  /** With `ALTERED` added to those that may have gone. */
  private readonly codes: Uint8Array;
  private readonly byCode = new Uint8Array(2 * ALTERED);
  private freeFlags = 0;

  constructor(
    private readonly grid: PaddedGrid,
    private readonly flags = 0,
  ) {
    this.codes = grid.codes.slice();
    // Below the board, what stops the hero is the last row, against his head.
    this.codes.copyWithin(grid.boardEnd, grid.boardEnd - grid.width, grid.boardEnd);
    this.addFlags(flags);
  }

  isOpen(cell: number): boolean {
    return (this.mayBe(cell) & ~MAY_BE.solid) !== 0;
  }

  maybeSolid(cell: number): boolean {
    return (this.mayBe(cell) & MAY_BE.solid) !== 0;
  }

  hasFloor(cell: number): boolean {
    const below = cell + this.grid.width;
    return below < this.grid.boardEnd && (this.mayBe(below) & ~MAY_BE.none) !== 0;
  }

  /** Whether something in this cell may drop to the one below. */
  canDescend(cell: number): boolean {
    const below = cell + this.grid.width;
    return below < this.grid.boardEnd
      ? (this.mayBe(below) & MAY_BE.none) !== 0
      : this.isOpen(below);
  }

  /** Lets these flags take any value. Returns the cells that this loosens. */
  freeUp(flags: number): number[] {
    if ((this.freeFlags | flags) === this.freeFlags) return [];
    const before = this.byCode.slice();
    this.freeFlags |= flags;
    SOLIDITY_BY_FLAGS.forEach((_, each) => {
      if (((each ^ this.flags) & ~this.freeFlags) === 0) this.addFlags(each);
    });
    return this.grid.cellsWhere(({ code }) => before[code] !== this.byCode[code]);
  }

  /** Lets the object in a cell be gone. */
  letGo(cell: number): void {
    const code = defined(this.grid.codes[cell]) + ALTERED;
    this.codes[cell] = code;
    if (cell + this.grid.width >= this.grid.boardEnd) this.codes[cell + this.grid.width] = code;
  }

  private addFlags(flags: number): void {
    const solidity = defined(SOLIDITY_BY_FLAGS[flags]);
    for (let code = 0; code < ALTERED; code++) {
      const mayBe = (this.byCode[code] ?? 0) | (1 << (solidity[code] ?? 0));
      this.byCode[code] = mayBe;
      this.byCode[code + ALTERED] = mayBe | MAY_BE.none;
    }
  }

  private mayBe(cell: number): number {
    return this.byCode[this.codes[cell] ?? CODE.wall] ?? 0;
  }
}
