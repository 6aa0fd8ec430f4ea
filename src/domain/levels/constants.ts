import { LIMITS } from '../constants';
import { REGISTRY } from './kinds';
import type { KindDefinition } from './kinds/definition';

export { KIND_GROUPS } from './kinds/definition';
export { rowsOf } from './kinds/drawing';

export type ObjectKind = keyof typeof REGISTRY;

export const KINDS: Readonly<Record<ObjectKind, KindDefinition>> = REGISTRY;

/** In the order of the palette. */
export const OBJECT_KINDS = Object.keys(REGISTRY) as ObjectKind[];

export function byKind<Value>(make: (kind: ObjectKind) => Value): Record<ObjectKind, Value> {
  const entries = OBJECT_KINDS.map((kind) => [kind, make(kind)]);
  return Object.fromEntries(entries) as Record<ObjectKind, Value>;
}

/** What a cell holds, as one byte. */
export const CODE = { empty: 0, ...byKind((kind) => KINDS[kind].code) };

/** How a level file writes a cell. */
export const LETTER = { empty: '-', ...byKind((kind) => KINDS[kind].letter) };

/** Added to a code during a game, for an object whose own bit of state is set. */
export const ALTERED = 128;

/** The kind that each byte stands for, altered or not; none for an empty cell. */
export const KIND_OF_CODE: readonly (ObjectKind | undefined)[] = Array.from(
  { length: 2 * ALTERED },
  (_, code) => OBJECT_KINDS.find((kind) => CODE[kind] === code % ALTERED),
);

export type UniqueKind = {
  [Kind in ObjectKind]: (typeof REGISTRY)[Kind] extends { isUnique: true } ? Kind : never;
}[ObjectKind];

export function isUnique(kind: ObjectKind): kind is UniqueKind {
  return KINDS[kind].isUnique === true;
}

export const UNIQUE_KINDS = OBJECT_KINDS.filter(isUnique);

/** The values that each setting of a level can take. The first is the default. */
export const SETTING_VALUES = {
  jump: ['classic', 'high'],
  enemies: ['right', 'left'],
  coins: ['optional', 'all'],
  look: ['meadow', 'cave', 'night'],
  take: ['queue', 'stack'],
} as const;

export type LevelSettings = {
  readonly [Name in keyof typeof SETTING_VALUES]: (typeof SETTING_VALUES)[Name][number];
};

export const SETTING_NAMES = Object.keys(SETTING_VALUES) as (keyof LevelSettings)[];

/** The settings that can change how a game goes. */
export const PLAY_SETTINGS = ['jump', 'enemies', 'coins'] as const;

export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTING_VALUES[name][0]]),
) as LevelSettings;

/** Sizes that are one tap away. */
export const BOARD_SIZES = {
  screen: { rows: 11, columns: 20 },
  run: { rows: 12, columns: 100 },
  tower: { rows: 40, columns: 14 },
} as const;

export type BoardSize = keyof typeof BOARD_SIZES;

export const NEW_BOARD = { rows: 2, columns: 4 } as const;

export const AXES = ['row', 'column'] as const;

export type Axis = (typeof AXES)[number];

export const MOST_LINES = { row: LIMITS.rows, column: LIMITS.columns } as const;

/** The room for objects' names and settings in an exported file. The largest board fits in what is left. */
export const MOST_TEXT_BYTES = LIMITS.fileBytes - 5_000_000;
