import { defined } from '../../defined';
import { ALTERED, CODE } from '../constants';
import { SOLIDITY, type Placement, type WorldAccess } from '../kinds/definition';
import { Placements, type Layout } from '../layout';
import { ACTOR, mixHash, SOLIDITY_BY_FLAGS } from './tables';

/** The changes made to the cells, latest first. Saved games share their common past. */
interface CellChange {
  readonly cell: number;
  readonly from: number;
  readonly to: number;
  readonly before: CellChange | undefined;
  /** How many changes there are, up to and including this one. */
  readonly count: number;
}

/** It is never changed in place, so keeping a pointer to it saves the world. */
export interface WorldState {
  readonly flags: number;
  readonly latest: CellChange | undefined;
  /** Of the cells as they are, whatever the order in which they came to be so. */
  readonly hash: number;
  readonly watched: readonly { readonly cell: number; readonly since: number }[];
}

const AT_START = defined(SOLIDITY_BY_FLAGS[0]);

/** The board during a game. Going back to a saved state costs only the cells that differ. */
export class World implements WorldAccess {
  readonly rows: number;
  readonly columns: number;
  /** Without the hero, what moves, and what has gone. */
  readonly cells: Uint8Array;
  readonly placements: Placements;
  state: WorldState = { flags: 0, latest: undefined, hash: 0, watched: [] };
  private solidity = AT_START;

  constructor(layout: Layout) {
    const leavesItsCell = (code: number): boolean =>
      code === CODE.hero || (ACTOR[code] !== undefined && AT_START[code] === SOLIDITY.none);
    this.rows = layout.rows;
    this.columns = layout.columns;
    this.cells = layout.cells.map((code) => (leavesItsCell(code) ? CODE.empty : code));
    this.placements = new Placements(layout);
  }

  get flags(): number {
    return this.state.flags;
  }

  /** Empty above and below the board. */
  codeAt(row: number, column: number): number {
    if (row < 0 || row >= this.rows) return CODE.empty;
    return this.cells[row * this.columns + column] ?? CODE.empty;
  }

  isSolid(row: number, column: number): boolean {
    return this.solidityAt(row, column) === SOLIDITY.solid;
  }

  isFloor(row: number, column: number): boolean {
    return this.solidityAt(row, column) !== SOLIDITY.none;
  }

  placementAt(cell: number): Placement {
    return this.placements.placementAt(cell);
  }

  setFlags(flags: number): void {
    this.restore({ ...this.state, flags });
  }

  isAltered(cell: number): boolean {
    return defined(this.cells[cell]) >= ALTERED;
  }

  alter(cell: number, isAltered: boolean): void {
    this.write(cell, (defined(this.cells[cell]) % ALTERED) + (isAltered ? ALTERED : 0));
  }

  remove(cell: number): void {
    this.write(cell, CODE.empty);
  }

  watch(cell: number, since: number): void {
    this.state = { ...this.state, watched: [...this.state.watched, { cell, since }] };
  }

  stopWatching(cell: number): void {
    const watched = this.state.watched.filter((each) => each.cell !== cell);
    this.state = { ...this.state, watched };
  }

  restore(state: WorldState): void {
    if (state === this.state) return;
    const ahead: CellChange[] = [];
    for (let here = this.state.latest, there = state.latest; here !== there;) {
      if (here && here.count >= (there?.count ?? 0)) {
        this.cells[here.cell] = here.from;
        here = here.before;
      } else if (there) {
        ahead.push(there);
        there = there.before;
      }
    }
    for (const { cell, to } of ahead.reverse()) this.cells[cell] = to;
    this.solidity = defined(SOLIDITY_BY_FLAGS[state.flags]);
    this.state = state;
  }

  /** The board's sides are walls of any height. */
  private solidityAt(row: number, column: number): number {
    if (column < 0 || column >= this.columns) return SOLIDITY.solid;
    return this.solidity[this.codeAt(row, column)] ?? SOLIDITY.none;
  }

  private write(cell: number, to: number): void {
    const from = defined(this.cells[cell]);
    const { flags, latest: before, hash, watched } = this.state;
    this.cells[cell] = to;
    this.state = {
      flags,
      latest: { cell, from, to, before, count: (before?.count ?? 0) + 1 },
      hash: hash ^ mixHash(cell, from) ^ mixHash(cell, to),
      watched,
    };
  }
}
