import * as v from 'valibot';
import type { LevelChange, Move } from '../change';
import { AXES, OBJECT_KINDS, SETTING_VALUES } from '../constants';
import { DIRECTIONS } from '../kinds/definition';
import { RUN_AUTHORS } from '../records';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const count = v.pipe(index, v.minValue(1));

const objectSettings = v.object({
  direction: v.optional(v.picklist(DIRECTIONS)),
  distance: v.optional(count),
  prize: v.optional(v.picklist(['coin', 'life'])),
  pair: v.optional(count),
});
const kind = v.picklist(OBJECT_KINDS);
const object = v.object({ kind, name: v.string(), settings: v.optional(objectSettings) });
const stretches = v.array(
  v.object({ row: index, column: index, count, object: v.optional(object) }),
);
const batches = v.array(v.object({ index, count, object }));
const runs = v.array(
  v.object({
    by: v.picklist(RUN_AUTHORS),
    name: v.optional(v.string()),
    physics: index,
    steps: index,
    keys: v.string(),
  }),
);
const settings = v.object({
  jump: v.picklist(SETTING_VALUES.jump),
  enemies: v.picklist(SETTING_VALUES.enemies),
  coins: v.picklist(SETTING_VALUES.coins),
  look: v.picklist(SETTING_VALUES.look),
  take: v.picklist(SETTING_VALUES.take),
});

const move: v.GenericSchema<unknown, Move> = v.variant('type', [
  v.object({ type: v.literal('enlist'), batches }),
  v.object({ type: v.literal('delist'), spans: v.array(v.object({ index, count })) }),
  v.object({ type: v.literal('rename'), index, name: v.string() }),
  v.object({ type: v.literal('cells'), stretches }),
  v.object({
    type: v.picklist(['insert-lines', 'remove-lines']),
    axis: v.picklist(AXES),
    index,
    count,
  }),
  v.object({ type: v.literal('settings'), settings }),
]);

const change: v.GenericSchema<unknown, LevelChange> = v.variant('type', [
  v.object({ type: v.literal('runs'), runs }),
  v.object({ type: v.literal('edit'), moves: v.array(move) }),
]);

/** A snapshot is one head, then the board in reading order, then the list from its head. */
const chunk = v.variant('type', [
  v.object({ type: v.literal('head'), rows: count, columns: count, settings, runs }),
  v.object({ type: v.literal('board'), stretches }),
  v.object({ type: v.literal('list'), batches }),
]);

export type LevelChunk = v.InferOutput<typeof chunk>;

/** Stored version 2. */
export const schema = { chunk, change };

/** Runs that are kept on the device, for a level that is played from a link. */
export const runsSchema = runs;

/** What was copied, as it is kept for pasting into another level. */
export const clipSchema = v.array(
  v.object({ row: index, column: index, kind, object: v.optional(object) }),
);
