import { defined } from '../defined';
import {
  CODE,
  KIND_OF_CODE,
  KINDS,
  OBJECT_KINDS,
  PLAY_SETTINGS,
  type LevelSettings,
  type UniqueKind,
} from './constants';
import type { ObjectSettings, Placement, StartingBoard } from './kinds/definition';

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
  /** By cell, for the objects that have any. */
  readonly objectSettings: ReadonlyMap<number, ObjectSettings>;
}

/** A flat copy of a board and the settings that affect play. It can cross between threads. */
export interface Layout extends Grid, Pick<LevelSettings, (typeof PLAY_SETTINGS)[number]> {}

/** The place of an index into a grid's cells. */
export function positionOf({ columns }: Pick<Grid, 'columns'>, index: number): Position {
  return { row: Math.floor(index / columns), column: index % columns };
}

/** In rows and columns together. */
export function distanceBetween(a: Position, b: Position): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** Where the hero or the castle is, if it is on the grid. */
export function locate(grid: Grid, kind: UniqueKind): Position | undefined {
  const index = grid.cells.indexOf(CODE[kind]);
  return index < 0 ? undefined : positionOf(grid, index);
}

/** The cells that hold a code, in reading order. */
export function cellsWith({ cells }: Pick<Grid, 'cells'>, code: number): number[] {
  const found: number[] = [];
  for (let at = cells.indexOf(code); at >= 0; at = cells.indexOf(code, at + 1)) found.push(at);
  return found;
}

export function isSameSettings(a: ObjectSettings = {}, b: ObjectSettings = {}): boolean {
  const names = Object.keys({ ...a, ...b }) as (keyof ObjectSettings)[];
  return names.every((name) => a[name] === b[name]);
}

export function playsAlike(a: Layout, b: Layout): boolean {
  return (
    a.rows === b.rows &&
    a.columns === b.columns &&
    PLAY_SETTINGS.every((name) => a[name] === b[name]) &&
    a.cells.every((code, cell) => code === b.cells[cell]) &&
    a.objectSettings.size === b.objectSettings.size &&
    [...a.objectSettings].every(([cell, own]) => isSameSettings(own, b.objectSettings.get(cell)))
  );
}

/** Gives each object's settings as they hold on its board. */
export class Placements implements StartingBoard {
  readonly rows: number;
  readonly columns: number;
  private readonly byCode: readonly Placement[];
  private readonly byCell = new Map<number, Placement>();

  constructor(private readonly layout: Grid & Pick<LevelSettings, 'enemies'>) {
    this.rows = layout.rows;
    this.columns = layout.columns;
    this.byCode = KIND_OF_CODE.map((kind) => ({
      direction: layout.enemies,
      distance: 0,
      ...(kind && KINDS[kind].defaults),
    }));
    for (const [cell, own] of layout.objectSettings) this.amend(cell, own);
    for (const kind of OBJECT_KINDS) {
      const arranged = KINDS[kind].arrange?.(cellsWith(layout, CODE[kind]), this) ?? [];
      for (const [cell, found] of arranged) this.amend(cell, found);
    }
  }

  placementAt(cell: number): Placement {
    return this.byCell.get(cell) ?? defined(this.byCode[this.layout.cells[cell] ?? CODE.empty]);
  }

  canBeFloor(row: number, column: number): boolean {
    if (column < 0 || column >= this.columns) return false;
    const kind = KIND_OF_CODE[this.layout.cells[row * this.columns + column] ?? CODE.empty];
    return kind !== undefined && KINDS[kind].solidity !== undefined;
  }

  private amend(cell: number, settings: Partial<Placement>): void {
    this.byCell.set(cell, { ...this.placementAt(cell), ...settings });
  }
}
