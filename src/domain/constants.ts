/** The kinds that have a tool of their own, whose folders have their name. */
export const TOOL_KINDS = ['tournaments', 'aliens', 'levels', 'workbench'] as const;

export type ToolKind = (typeof TOOL_KINDS)[number];

/**
 * A game is a second kind of document in Levels, and an assignment in Structures. A game's file holds
 * levels, so it is recognised first.
 */
export const DOCUMENT_KINDS = [
  'tournaments',
  'aliens',
  'games',
  'levels',
  'workbench',
  'assignments',
] as const;

/** A kind of document. */
export type Kind = (typeof DOCUMENT_KINDS)[number];

/** These bind editing as well as reading: whatever the app can build, it can open again. */
export const LIMITS = {
  fileBytes: 50_000_000,
  nameLength: 80,
  aliens: 200_000,
  rows: 128,
  columns: 2_048,
  levelObjects: 300_000,
} as const;
