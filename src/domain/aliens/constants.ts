export const ATTRIBUTES = ['intelligence', 'strength', 'speed', 'endurance'] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

export function isAttribute(value: unknown): value is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === value);
}

export const COUNTERS = ['used', 'chosen', 'won'] as const;

export type Counter = (typeof COUNTERS)[number];

/** The numbers of an alien, in the order of ADN.txt. */
export const FIGURES = [...ATTRIBUTES, ...COUNTERS] as const;

export type Figure = (typeof FIGURES)[number];

/** The numbers of an alien as a table shows them. */
export const NUMBER_COLUMNS = [...ATTRIBUTES, 'total', ...COUNTERS] as const;

export type Column = 'name' | (typeof NUMBER_COLUMNS)[number];

export const ATTRIBUTE_RANGE = { least: 1, most: 20 } as const;

/** The C++ program that shares ADN.txt keeps its counters in an `int`. */
export const COUNTER_RANGE = { least: 0, most: 2 ** 31 - 1 } as const;

/** The largest roster that insertion sort ranks. Merge sort takes over above it. */
export const INSERTION_SORT_LIMIT = 20;

export const FREE_ATTEMPTS = 5;
