export const BENCH_LIMITS = {
  /** Added in all, or given to one operation. */
  keys: 100_000,
  /** Keys of every kind in the list. An operation with none counts as one. */
  listed: 300_000,
  /** For one structure to run the whole list. */
  steps: 200_000_000,
  /** On a printed sheet. */
  states: 40,
} as const;

export const FILL_ORDERS = ['random', 'sorted', 'reversed'] as const;

export type FillOrder = (typeof FILL_ORDERS)[number];

/** What growth is plotted against. */
export const CURVES = {
  '1': () => 1,
  'log n': Math.log2,
  n: (n: number) => n,
  'n log n': (n: number) => n * Math.log2(n),
  'n²': (n: number) => n * n,
};

export type CurveName = keyof typeof CURVES;
