import type { GenericSchema } from 'valibot';

/**
 * One version of a document's stored form: the chunks of a snapshot, and the log of changes made
 * since. The store checks every chunk and change against the schema before it hands them over.
 */
export interface StoredVersion<State, Chunk, Change> {
  readonly schema: {
    readonly chunk: GenericSchema<unknown, Chunk>;
    readonly change: GenericSchema<unknown, Change>;
  };
  /** Throws when the chunks do not fit together. */
  restore(chunks: Chunk[]): { readonly state: State };
  /** Makes a change in place. Throws when it does not fit the state. */
  apply(state: State, change: Change): unknown;
}

/**
 * A version that is no longer written, and the step to the next one.
 *
 * A log only makes sense under the rules that wrote it, so a migration keeps its own copy of
 * those rules, on plain data, and imports nothing from the live model.
 */
export interface Migration<
  State = unknown,
  Chunk = unknown,
  Change = unknown,
> extends StoredVersion<State, Chunk, Change> {
  /** The same document, as the next version's chunks. */
  migrate(state: State): unknown[];
}
