import { CODE, type ObjectKind } from '../constants';
import type { ObjectSettings } from '../kinds/definition';
import type { Grid, Position } from '../layout';

/** A cell, and what it should hold instead: an object of a kind, or nothing. */
export interface CellEdit extends Position {
  readonly kind: ObjectKind | undefined;
  readonly settings?: ObjectSettings;
}

export function withEdits<Edited extends Grid>(grid: Edited, edits: readonly CellEdit[]): Edited {
  const [cells, objectSettings] = [grid.cells.slice(), new Map(grid.objectSettings)];
  for (const { row, column, kind, settings } of edits) {
    cells[row * grid.columns + column] = CODE[kind ?? 'empty'];
    if (settings) objectSettings.set(row * grid.columns + column, settings);
    else objectSettings.delete(row * grid.columns + column);
  }
  return { ...grid, cells, objectSettings };
}
