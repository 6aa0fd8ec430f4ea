export const TIMETABLE_LIMITS = {
  courts: 64,
  days: 100,
  /** Of a match, between two, or of a delay. */
  minutes: 600,
  rest: 24 * 60,
  /** Breaks, closures and absences together. */
  periods: 1_000,
} as const;

/** A time before this belongs to the night that ends a day, as 00:30 does to a padel night. */
export const END_OF_NIGHT = '05:00';
