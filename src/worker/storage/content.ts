import * as v from 'valibot';
import type { Report } from '../../domain/result';
import type { Migration, StoredVersion } from '../../domain/stored-version';
import { attempt, isOfStorage, Refusal } from '../problems';
import { storedTypeOf, type AnyStoredType } from '../registry';
import type { DocumentRecord, NewDocument, Snapshot } from './record';
import type { Stored } from './rows';
import * as store from './store';

type AnyVersion = StoredVersion<unknown, unknown, unknown>;

/** A document in memory: a tool's state, with the type that knows what to do with it. */
export interface Content {
  readonly type: AnyStoredType;
  state: unknown;
}

export interface LoadedDocument {
  /** As it is stored, which may be in an older version than `content`. */
  readonly record: DocumentRecord;
  readonly content: Content;
  readonly notices: readonly Report[];
  /** False when the log is damaged, and the content stops at its last good change. */
  readonly isWhole: boolean;
}

function currentVersion(type: AnyStoredType): number {
  return type.migrations.length + 1;
}

export function isCurrent(type: AnyStoredType, record: DocumentRecord): boolean {
  return record.storageVersion === currentVersion(type);
}

export function snapshotOf({ type, state }: Content): Snapshot {
  return { storageVersion: currentVersion(type), chunks: type.snapshot(state) };
}

export async function contentOf({ entry, snapshot }: NewDocument): Promise<Content> {
  const type = await storedTypeOf(entry.kind);
  return { type, state: type.restore(snapshot.chunks).state };
}

/** The text that holds all that the user made, for a link or a backup. */
export function wholeTextOf({ type, state }: Content, title: string): string {
  return type.writeWhole?.(state, title) ?? type.write(state, title);
}

function parseChunks(version: AnyVersion, chunks: readonly unknown[]): unknown[] {
  return v.parse(v.array(version.schema.chunk), chunks, { abortEarly: true });
}

/** Makes changes until one is malformed or does not fit, and returns the inverses of those made. */
function replay(version: AnyVersion, state: unknown, changes: readonly unknown[]): unknown[] {
  const inverses: unknown[] = [];
  try {
    for (const change of changes) {
      inverses.push(version.apply(state, v.parse(version.schema.change, change)));
    }
    return inverses;
  } catch {
    // The caller sees the damage in the shorter list.
    return inverses;
  }
}

/** The state after as much of the log as can be replayed, and how many changes that is. */
function restoreWithLog<Restored extends { readonly state: unknown }>(
  version: AnyVersion & { restore(chunks: unknown[]): Restored },
  chunks: readonly unknown[],
  changes: readonly unknown[],
): Restored & { readonly made: number } {
  const restored = version.restore(parseChunks(version, chunks)) as Restored;
  const made = replay(version, restored.state, changes).length;
  if (made === changes.length) return { ...restored, made };
  // The failed change may have been half made, so start again and stop short of it.
  return restoreWithLog(version, chunks, changes.slice(0, made));
}

/** Runs the migrations in turn. Only the first has a log to replay. */
function migrate(
  steps: readonly Migration[],
  stored: { chunks: readonly unknown[]; changes: readonly unknown[] },
): { chunks: readonly unknown[]; changes: readonly unknown[]; made: number } {
  let { chunks, changes } = stored;
  let made = 0;
  for (const step of steps) {
    const old = restoreWithLog(step, chunks, changes);
    [chunks, changes, made] = [step.migrate(old.state), [], made + old.made];
  }
  return { chunks, changes, made };
}

export function rebuild(type: AnyStoredType, { record, chunks, changes }: Stored): LoadedDocument {
  if (record.storageVersion > currentVersion(type)) throw new Refusal({ code: 'document-newer' });
  if (chunks?.length !== record.chunkCount) throw new Refusal({ code: 'document-damaged' });
  try {
    const migrated = migrate(type.migrations.slice(record.storageVersion - 1), { chunks, changes });
    const { state, notices, made } = restoreWithLog(type, migrated.chunks, migrated.changes);
    const isWhole = migrated.made + made === record.revision - record.snapshotRevision;
    return { record, content: { type, state }, notices, isWhole };
  } catch (error) {
    throw new Refusal({ code: 'document-damaged' }, error);
  }
}

/** Reads a document into the current version. It writes nothing. */
export async function loadDocument(id: string): Promise<LoadedDocument> {
  const stored = await store.load(id);
  return rebuild(await storedTypeOf(stored.record.kind), stored);
}

/** Storage that fails says nothing about the document, so that stops the work instead. */
export async function loadIfReadable(id: string): Promise<LoadedDocument | undefined> {
  const loaded = await attempt(() => loadDocument(id));
  if (loaded.ok) return loaded.value;
  if (isOfStorage(loaded.problem)) throw new Refusal(loaded.problem);
  return undefined;
}

/** As `loadDocument`, and stores an old document in the current version, ready for new changes. */
export async function loadForEditing(id: string): Promise<LoadedDocument> {
  const loaded = await loadDocument(id);
  const { record, content, isWhole } = loaded;
  if (!isWhole || isCurrent(content.type, record)) return loaded;
  const replaced = await attempt(() => store.replaceSnapshot(record, snapshotOf(content)));
  // The old record is still whole. The first save tries again, and reports the cause.
  if (!replaced.ok) return loaded;
  // Another tab got there first.
  if (typeof replaced.value === 'string') return loadForEditing(id);
  return { ...loaded, record: replaced.value };
}

/** Brings content from revision `known` to the stored one, or refuses and leaves it as it was. */
export function catchUp(content: Content, known: number, stored: Stored): void {
  const { type } = content;
  if (stored.chunks) {
    const loaded = rebuild(type, stored);
    if (!loaded.isWhole) throw new Refusal({ code: 'document-damaged' });
    content.state = loaded.content.state;
    return;
  }
  const inverses = isCurrent(type, stored.record)
    ? replay(type, content.state, stored.changes)
    : [];
  if (known + inverses.length === stored.record.revision) return;
  for (const inverse of inverses.reverse()) type.apply(content.state, inverse);
  throw new Refusal({ code: 'document-damaged' });
}
