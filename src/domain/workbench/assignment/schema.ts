import * as v from 'valibot';
import { STRUCTURE_NAMES } from '../../structures/registry';
import { DIFFICULTIES } from '../practice/constants';
import { position, setup } from '../stored/schema';

const topic = v.object({
  structure: v.picklist(STRUCTURE_NAMES),
  name: v.string(),
  level: v.picklist(DIFFICULTIES),
  count: position,
});

const plan = v.object({
  /** The students' copy has no hand-ins, and opens on the exercises. */
  holder: v.picklist(['teacher', 'students']),
  /** On the teacher's copy, once students may have theirs. */
  isShared: v.optional(v.literal(true)),
  /** With a student's name, it decides that student's exercises. */
  seed: position,
  /** Setups and topics are in the registry's order, which numbers the exercises. */
  setups: v.array(setup),
  topics: v.array(topic),
});

/** As it was read. Its mark is never stored. */
export const handInSchema = v.object({
  key: v.string(),
  name: v.string(),
  fileName: v.string(),
  isWhole: v.boolean(),
  payload: v.array(v.string()),
  /** The teacher has said that it is by another student than the others under its name. */
  isNamesake: v.optional(v.literal(true)),
});

export const schema = {
  /** The first chunk has the plan. */
  chunk: v.object({ plan: v.optional(plan), handIns: v.array(handInSchema) }),
  /** Replaces some hand-ins with others and, if it has one, the plan. */
  change: v.object({
    plan: v.optional(plan),
    at: position,
    remove: position,
    insert: v.array(handInSchema),
  }),
};

export type AssignedTopic = v.InferOutput<typeof topic>;
export type AssignmentPlan = v.InferOutput<typeof plan>;
export type StoredHandIn = v.InferOutput<typeof handInSchema>;
export type AssignmentChunk = v.InferOutput<typeof schema.chunk>;
export type AssignmentChange = v.InferOutput<typeof schema.change>;

export interface Assignment {
  plan: AssignmentPlan;
  /** In order of arrival. */
  handIns: readonly StoredHandIn[];
}
