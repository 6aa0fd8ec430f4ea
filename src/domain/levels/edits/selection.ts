import { addToStretches, type Stretch } from '../board';
import type { Move } from '../change';
import { CODE } from '../constants';
import { isFree, rectangle, topLeft, type Area } from '../geometry';
import type { Level } from '../level';
import { isUnique } from '../objects';
import type { Position } from '../stage';
import { place, type Target } from './placing';
import type { Plan } from './plan';

/** The kinds in an area, placed from its top left corner. */
export type Clip = readonly Target[];

export function copy({ board }: Level, area: Area): Clip {
  const corner = topLeft(area);
  const clip: Target[] = [];
  for (const { row, column } of rectangle(board.grid, area)) {
    const kind = board.get(row, column)?.kind;
    if (kind) clip.push({ row: row - corner.row, column: column - corner.column, kind });
  }
  return clip;
}

/** Where a clip's kinds fall when its corner is at a cell. */
export function clipAt(clip: Clip, corner: Position): Target[] {
  return clip.map(({ row, column, kind }) => ({
    row: corner.row + row,
    column: corner.column + column,
    kind,
  }));
}

/** What a paste places: never the hero or the castle, and nothing on an occupied cell. */
export function pasteTargets({ board }: Level, clip: Clip, corner: Position): Target[] {
  return clipAt(clip, corner).filter((at) => !isUnique(at.kind) && isFree(board.grid, at));
}

export function paste(level: Level, clip: Clip, corner: Position): Plan {
  return place(level, pasteTargets(level, clip, corner));
}

/** Slides an area's objects. One whose new cell is occupied or off the board stays where it is. */
export function slide({ board }: Level, area: Area, by: Position): Move[] {
  const { grid } = board;
  const cells = rectangle(grid, area);
  // The leading objects go first, and so make room for those behind them.
  const leadersLast = by.row > 0 || (by.row === 0 && by.column > 0);
  const after = { ...grid, cells: grid.cells.slice() };
  const movers: Position[] = [];
  for (const from of leadersLast ? cells.reverse() : cells) {
    const to = { row: from.row + by.row, column: from.column + by.column };
    if (isFree(grid, from) || !isFree(after, to)) continue;
    const source = from.row * grid.columns + from.column;
    after.cells.copyWithin(to.row * grid.columns + to.column, source, source + 1);
    after.cells[source] = CODE.empty;
    movers.push(from);
  }
  if (movers.length === 0) return [];

  const left: Stretch[] = [];
  const reached: Stretch[] = [];
  for (const from of leadersLast ? movers.reverse() : movers) {
    const to = { row: from.row + by.row, column: from.column + by.column };
    addToStretches(left, from, undefined);
    addToStretches(reached, to, board.get(from.row, from.column));
  }
  return [
    { type: 'cells', stretches: left },
    { type: 'cells', stretches: reached },
  ];
}
