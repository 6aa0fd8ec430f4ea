import { defined } from '../../domain/defined';
import { Refusal } from './problems';
import type { DocumentRecord, Snapshot } from './record';
import { documentTypeOf, type AnyDocumentType } from './registry';
import * as store from './store';

/** A document in memory: a tool's state, with the type that knows what to do with it. */
export interface Content {
  readonly type: AnyDocumentType;
  state: unknown;
}

export interface Rebuilt {
  readonly record: DocumentRecord;
  readonly content: Content;
  /** False when the log is damaged, and the content stops at its last good change. */
  readonly isWhole: boolean;
}

export function snapshotOf({ type, state }: Content): Snapshot {
  return { storageVersion: type.storageVersion, chunks: type.snapshot(state) };
}

export function rebuild(type: AnyDocumentType, stored: store.Stored): Rebuilt {
  const { record, chunks, changes } = stored;
  if (record.storageVersion > type.storageVersion) throw new Refusal({ code: 'document-newer' });
  if (chunks?.length !== record.chunkCount) throw new Refusal({ code: 'document-damaged' });

  // After a gap, later changes would land on a state they were not made for.
  const hasGap = changes.length !== record.revision - record.snapshotRevision;
  let applied = -1;
  try {
    const state = type.restore(chunks);
    for (applied = 0; !hasGap && applied < changes.length; applied++) {
      // A change of no known type has no inverse, and must not pass as applied.
      defined(type.apply(state, changes[applied]));
    }
    return { record, content: { type, state }, isWhole: !hasGap };
  } catch (error) {
    if (applied < 0) throw new Refusal({ code: 'document-damaged' }, error);
    // The failed change may have been half made, so start again and stop short of it.
    const revision = record.snapshotRevision + applied;
    const good = { record: { ...record, revision }, chunks, changes: changes.slice(0, applied) };
    return { record, content: rebuild(type, good).content, isWhole: false };
  }
}

export async function loadContent(id: string): Promise<Rebuilt> {
  const stored = await store.load(id);
  return rebuild(await documentTypeOf(stored.record.kind), stored);
}
