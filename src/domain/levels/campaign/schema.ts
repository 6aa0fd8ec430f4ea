import * as v from 'valibot';
import { schema as level } from '../stored/schema';

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const [id, title, author] = [index, v.string(), v.string()];

const change = v.variant('type', [
  v.object({ type: v.literal('author'), author }),
  v.object({ type: v.literal('insert'), id, index, title, chunks: v.array(level.chunk) }),
  v.object({ type: v.literal('remove'), id }),
  v.object({ type: v.literal('move'), id, index }),
  v.object({ type: v.literal('rename'), id, title }),
  v.object({ type: v.literal('level'), id, change: level.change }),
]);

/** A snapshot is one head, then each level's own chunks. */
const chunk = v.variant('type', [
  v.object({
    type: v.literal('head'),
    key: v.string(),
    author,
    levels: v.array(v.object({ id, title })),
  }),
  v.object({ type: v.literal('level'), id, chunk: level.chunk }),
]);

export type CampaignChange = v.InferOutput<typeof change>;
export type CampaignChunk = v.InferOutput<typeof chunk>;

/** Stored version 1. It holds levels in their version 2, so a new one of theirs needs one here too. */
export const schema = { chunk, change };
