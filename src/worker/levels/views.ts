import type { LevelBoard, Lines } from '../../domain/levels/board';
import {
  KINDS,
  type LevelSettings,
  type ObjectKind,
  type UniqueKind,
} from '../../domain/levels/constants';
import { directionOf, objectAt } from '../../domain/levels/edits/placed-object';
import type { ObjectSettings } from '../../domain/levels/kinds/definition';
import { bestRun } from '../../domain/levels/records';
import type { Level } from '../../domain/levels/level';
import type { LevelObject } from '../../domain/levels/objects';
import type { Position } from '../../domain/levels/layout';

/** All that the editor shows of a level, apart from its cells and the rows of its list. */
export interface LevelOverview {
  readonly rows: number;
  readonly columns: number;
  readonly settings: LevelSettings;
  /** How many objects are on the board, and how many of each kind. */
  readonly placed: number;
  readonly onBoard: Record<ObjectKind, number>;
  /** How many are in the list, and how many of each kind. */
  readonly listed: number;
  readonly left: Record<ObjectKind, number>;
  readonly next: LevelObject | undefined;
  readonly markers: Record<UniqueKind, Position | undefined>;
  readonly resizes: Resizes;
}

/** Lets the page move its selection along with the cells. */
export interface Resizes {
  /** Another number means another board, whose past is not known. */
  readonly board: number;
  readonly total: number;
  /** The last few. A removal's count is negative. */
  readonly latest: readonly Lines[];
}

/** The player's best time in steps, or that there are runs but none of them wins now. */
export type LevelRecord = number | 'set-aside' | undefined;

/** An object on the board, with its defaults filled in. */
export interface PlacedObject extends LevelObject {
  readonly settings: ObjectSettings;
}

const LATEST_RESIZES = 32;
const boardNumbers = new WeakMap<LevelBoard, number>();
let boardCount = 0;

function resizesOf(board: LevelBoard): Resizes {
  const number = boardNumbers.get(board) ?? ++boardCount;
  boardNumbers.set(board, number);
  return {
    board: number,
    total: board.resizes.length,
    latest: board.resizes.slice(-LATEST_RESIZES),
  };
}

/** Some neighbours in the list, with the position of the first. */
export interface ListWindow {
  readonly start: number;
  readonly objects: readonly LevelObject[];
}

export function overview(level: Level): LevelOverview {
  const { board, list, settings } = level;
  return {
    rows: board.rows,
    columns: board.columns,
    settings,
    placed: board.totals.total,
    onBoard: { ...board.totals.counts },
    listed: list.size,
    left: { ...list.totals.counts },
    next: (settings.take === 'queue' ? list.head : list.tail)?.item,
    markers: { hero: level.find('hero'), castle: level.find('castle') },
    resizes: resizesOf(board),
  };
}

export function listWindow({ list }: Level, start: number, count: number): ListWindow {
  return { start, objects: list.window(start, count) };
}

export function placedObject(level: Level, at: Position): PlacedObject | undefined {
  const object = objectAt(level, at);
  if (!object) return undefined;
  const direction = directionOf(level, object);
  return { ...object, settings: { ...KINDS[object.kind].defaults, ...object.settings, direction } };
}

/** It replays the level's runs, so ask for it once the edits have settled. */
export function recordOf(level: Level): LevelRecord {
  if (!level.runs.some(({ by }) => by === 'player')) return undefined;
  return bestRun(level.runs, 'player', level.layout())?.steps ?? 'set-aside';
}
