import type { ObjectKind, Settings, UniqueKind } from '../../domain/levels/constants';
import type { Level } from '../../domain/levels/level';
import type { LevelObject } from '../../domain/levels/objects';
import type { Position } from '../../domain/levels/stage';

/** All that the editor shows of a level, apart from its cells and the rows of its list. */
export interface Overview {
  readonly rows: number;
  readonly columns: number;
  readonly settings: Settings;
  /** How many objects are on the board. */
  readonly placed: number;
  /** How many are in the list, and how many of each kind. */
  readonly listed: number;
  readonly left: Record<ObjectKind, number>;
  readonly next: LevelObject | undefined;
  readonly markers: Record<UniqueKind, Position | undefined>;
  readonly hasRun: boolean;
}

/** Some neighbours in the list, with the position of the first. */
export interface ListWindow {
  readonly start: number;
  readonly objects: readonly LevelObject[];
}

export function overview(level: Level): Overview {
  const { board, list, settings } = level;
  return {
    rows: board.rows,
    columns: board.columns,
    settings,
    placed: board.tally.total,
    listed: list.size,
    left: { ...list.tally.counts },
    next: (settings.take === 'queue' ? list.head : list.tail)?.item,
    markers: { hero: level.find('hero'), castle: level.find('castle') },
    hasRun: level.run !== undefined,
  };
}

export function listWindow({ list }: Level, start: number, count: number): ListWindow {
  return { start, objects: list.window(start, count) };
}

/** The page may ask about a cell that has just been deleted. */
export function objectAt({ board }: Level, { row, column }: Position): LevelObject | undefined {
  return row < board.rows && column < board.columns ? board.get(row, column) : undefined;
}
