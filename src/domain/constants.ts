export const KINDS = ['tournaments', 'aliens', 'levels'] as const;

/** A kind of document, which is also its tool's route. */
export type Kind = (typeof KINDS)[number];

/** These bind editing as well as reading: whatever the app can build, it can open again. */
export const LIMITS = {
  fileBytes: 50_000_000,
  nameLength: 80,
  participants: 128,
  aliens: 200_000,
  rows: 128,
  columns: 2_048,
  levelObjects: 300_000,
} as const;
