export const DIFFICULTIES = [1, 2, 3] as const;

export const PRACTICE_LIMITS = {
  /** In a list that is practised. An operation with none counts as one. */
  keys: 200,
  /** Of a structure as text. An answer may be twice as long. */
  characters: 2_000,
  /** That are kept of one step. */
  tries: 20,
  /** In an assignment. */
  exercises: 40,
  handIns: 1_000,
  /** Of a worksheet. */
  versions: 26,
} as const;

/** So many exercises in a row with no slip, and a level is learnt. */
export const STREAK = 2;
