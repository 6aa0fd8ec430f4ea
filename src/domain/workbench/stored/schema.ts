import * as v from 'valibot';
import type { BenchKey } from '../../structures/keys';
import { STRUCTURE_NAMES } from '../../structures/registry';

const isKey = (key: unknown): boolean => typeof key === 'string' || Number.isSafeInteger(key);
export const position = v.pipe(v.number(), v.integer(), v.minValue(0));

export const setup = v.object({
  structure: v.picklist(STRUCTURE_NAMES),
  conventions: v.record(v.string(), v.union([v.string(), v.number()])),
});

/** The second, if there is one, runs beside the first on the same operations. */
const setups = v.tupleWithRest([setup], setup);

const operation = v.object({
  /** One of the first structure's operations. */
  name: v.string(),
  keys: v.custom<readonly BenchKey[]>((keys) => Array.isArray(keys) && keys.every(isKey)),
});

export const schema = {
  /** The first chunk has the setups. */
  chunk: v.object({ setups: v.optional(setups), operations: v.array(operation) }),
  /** Replaces some operations with others and, if it has any, the setups. */
  change: v.object({
    setups: v.optional(setups),
    at: position,
    remove: position,
    insert: v.array(operation),
  }),
};

export type BenchSetup = v.InferOutput<typeof setup>;

export type ListedOperation = v.InferOutput<typeof operation>;

export type BenchChunk = v.InferOutput<typeof schema.chunk>;

export type BenchChange = v.InferOutput<typeof schema.change>;

/** The document: only what was asked for. The structures come from running it. */
export interface Bench {
  setups: v.InferOutput<typeof setups>;
  operations: readonly ListedOperation[];
}
