import { LIMITS } from '../constants';

/** The kinds of object, in the order of the palette. */
export const OBJECT_KINDS = [
  'ground',
  'wall',
  'goomba',
  'koopa',
  'coin',
  'mushroom',
  'hero',
  'castle',
] as const;

export type ObjectKind = (typeof OBJECT_KINDS)[number];

/** What a cell holds, as one byte. The codes are stored, so they never change. */
export const CODE = {
  empty: 0,
  ground: 1,
  wall: 2,
  goomba: 3,
  koopa: 4,
  coin: 5,
  mushroom: 6,
  hero: 7,
  castle: 8,
} as const;

/** The kind that each code stands for; none for an empty cell. */
export const KIND_OF_CODE: readonly (ObjectKind | undefined)[] = [undefined, ...OBJECT_KINDS];

/** How a level file writes a cell. */
export const LETTER = {
  empty: '-',
  ground: 'X',
  wall: '#',
  goomba: 'g',
  koopa: 'k',
  coin: 'o',
  mushroom: '+',
  hero: 'M',
  castle: 'F',
} as const;

/** A level has at most one of each of these, counting list and board together. */
export const UNIQUE_KINDS = ['hero', 'castle'] as const;

export type UniqueKind = (typeof UNIQUE_KINDS)[number];

/** The values that each setting can take. The first is the default. */
export const SETTING_VALUES = {
  jump: ['classic', 'high'],
  enemies: ['right', 'left'],
  take: ['queue', 'stack'],
} as const;

export type Settings = {
  readonly [Name in keyof typeof SETTING_VALUES]: (typeof SETTING_VALUES)[Name][number];
};

export type Jump = Settings['jump'];

export const DEFAULT_SETTINGS: Settings = { jump: 'classic', enemies: 'right', take: 'queue' };

export const NEW_BOARD = { rows: 2, columns: 4 } as const;

export const AXES = ['row', 'column'] as const;

export type Axis = (typeof AXES)[number];

export const MOST_LINES = { row: LIMITS.rows, column: LIMITS.columns } as const;

/** The room for names in an exported file. The rest of the largest level fits in what is left. */
export const MOST_NAME_BYTES = LIMITS.fileBytes - 5_000_000;
