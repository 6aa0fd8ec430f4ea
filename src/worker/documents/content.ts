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

/** Makes changes until one fails, and returns the inverses of those that were made. */
function replay({ type, state }: Content, changes: readonly unknown[]): unknown[] {
  const inverses: unknown[] = [];
  try {
    // A change of no known type has no inverse, and must not pass as applied.
    for (const change of changes) inverses.push(defined(type.apply(state, change)));
    return inverses;
  } catch {
    return inverses;
  }
}

function checkVersion(type: AnyDocumentType, record: DocumentRecord): void {
  if (record.storageVersion > type.storageVersion) throw new Refusal({ code: 'document-newer' });
}

function restore(type: AnyDocumentType, { record, chunks }: store.Stored): Content {
  if (chunks?.length !== record.chunkCount) throw new Refusal({ code: 'document-damaged' });
  try {
    return { type, state: type.restore(chunks) };
  } catch (error) {
    throw new Refusal({ code: 'document-damaged' }, error);
  }
}

function rebuild(type: AnyDocumentType, stored: store.Stored): Rebuilt {
  const { record, changes } = stored;
  checkVersion(type, record);
  const content = restore(type, stored);
  const made = replay(content, changes).length;
  // The failed change may have been half made, so start again and stop short of it.
  if (made < changes.length) return rebuild(type, { ...stored, changes: changes.slice(0, made) });
  return { record, content, isWhole: made === record.revision - record.snapshotRevision };
}

/** Brings content from revision `known` to the stored one, or refuses and leaves it as it was. */
export function catchUp(content: Content, known: number, stored: store.Stored): void {
  const { type } = content;
  if (stored.chunks) {
    const rebuilt = rebuild(type, stored);
    if (!rebuilt.isWhole) throw new Refusal({ code: 'document-damaged' });
    content.state = rebuilt.content.state;
    return;
  }
  checkVersion(type, stored.record);
  const inverses = replay(content, stored.changes);
  if (known + inverses.length === stored.record.revision) return;
  replay(content, inverses.reverse());
  throw new Refusal({ code: 'document-damaged' });
}

export async function loadContent(id: string): Promise<Rebuilt> {
  const stored = await store.load(id);
  return rebuild(await documentTypeOf(stored.record.kind), stored);
}
