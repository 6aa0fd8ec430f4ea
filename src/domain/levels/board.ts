import { OrthogonalMatrix } from '../structures/matrix/orthogonal-matrix';
import { CODE, type Axis } from './constants';
import { isSameObject, ObjectCounts, type LevelObject } from './objects';
import type { ObjectSettings } from './kinds/definition';
import type { Grid, Position } from './layout';

/** Neighbours in a row, from a cell rightward, that hold equal objects or nothing. */
export interface Stretch extends Position {
  count: number;
  readonly object?: LevelObject | undefined;
}

/** Whole rows or columns, from a position that counts from 0. */
export interface Lines {
  readonly axis: Axis;
  readonly index: number;
  readonly count: number;
}

/** Adds one cell to the stretches, joining the last stretch if it can. */
export function addToStretches(
  stretches: Stretch[],
  { row, column }: Position,
  object: LevelObject | undefined,
): void {
  const last = stretches.at(-1);
  const continues = last?.row === row && last.column + last.count === column;
  if (continues && isSameObject(last.object, object)) last.count++;
  else stretches.push({ row, column, count: 1, object });
}

/** The objects that have been placed. */
export class LevelBoard extends OrthogonalMatrix<LevelObject> {
  readonly totals = new ObjectCounts();
  /** Every insertion and removal of lines since it was opened; a removal's count is negative. */
  readonly resizes: Lines[] = [];
  private cachedGrid: (Grid & { objectSettings: Map<number, ObjectSettings> }) | undefined;

  /** The matrix's kinds, cached flat for painting and geometry. Read it; never keep or change it. */
  get grid(): Grid {
    if (this.cachedGrid) return this.cachedGrid;
    const { rows, columns } = this;
    const cells = new Uint8Array(rows * columns);
    this.cachedGrid = { rows, columns, cells, objectSettings: new Map() };
    this.forEach((object, row, column) => this.cache(row, column, object));
    return this.cachedGrid;
  }

  length(axis: Axis): number {
    return axis === 'row' ? this.rows : this.columns;
  }

  override set(row: number, column: number, object?: LevelObject): LevelObject | undefined {
    const old = super.set(row, column, object);
    if (old) this.totals.add(old, -1);
    if (object) this.totals.add(object, 1);
    this.cache(row, column, object);
    return old;
  }

  /** No cell may appear twice. Returns what the cells held. */
  overwrite(stretches: readonly Stretch[]): Stretch[] {
    const old: Stretch[] = [];
    for (const { row, column: first, count, object } of stretches) {
      for (let column = first; column < first + count; column++) {
        addToStretches(old, { row, column }, this.set(row, column, object));
      }
    }
    return old;
  }

  insertLines({ axis, index, count }: Lines): void {
    this.cachedGrid = undefined;
    this.resizes.push({ axis, index, count });
    if (axis === 'row') this.insertRows(index, count);
    else this.insertColumns(index, count);
  }

  /** The lines must be empty. */
  removeLines({ axis, index, count }: Lines): void {
    this.cachedGrid = undefined;
    this.resizes.push({ axis, index, count: -count });
    for (let removed = 0; removed < count; removed++) {
      if (axis === 'row') this.deleteRow(index);
      else this.deleteColumn(index);
    }
  }

  private cache(row: number, column: number, object: LevelObject | undefined): void {
    if (!this.cachedGrid) return;
    const cell = row * this.columns + column;
    this.cachedGrid.cells[cell] = CODE[object?.kind ?? 'empty'];
    if (object?.settings) this.cachedGrid.objectSettings.set(cell, object.settings);
    else this.cachedGrid.objectSettings.delete(cell);
  }
}
