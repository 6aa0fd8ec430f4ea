import { newId } from '../new-id';
import { LIBRARY_CHANNEL } from './constants';
import { transact, type Transaction } from './database';
import { Refusal } from './problems';
import { isRecord, type DocumentRecord, type Entry, type Snapshot } from './record';

export interface Stored {
  readonly record: DocumentRecord;
  /** Absent when the reader's own revision plus `changes` is enough. */
  readonly chunks: unknown[] | undefined;
  /** Those before the first that is missing: later ones were made for another state. */
  readonly changes: unknown[];
}

/** What other tabs hear after a write: the record, or just the id of one that is gone. */
export type Announcement = Pick<DocumentRecord, 'id'> & Partial<DocumentRecord>;

type Position = Pick<DocumentRecord, 'revision' | 'lineage'>;

function isAt(record: Position, base: Position): boolean {
  return record.revision === base.revision && record.lineage === base.lineage;
}

function announce(announcement: Announcement): void {
  const channel = new BroadcastChannel(LIBRARY_CHANNEL);
  channel.postMessage(announcement);
  channel.close();
}

function rowsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

async function recordOf(
  transaction: Transaction<'readonly' | 'readwrite'>,
  id: string,
): Promise<DocumentRecord> {
  const record = await transaction.objectStore('documents').get(id);
  if (isRecord(record)) return record;
  throw new Refusal({ code: record === undefined ? 'document-missing' : 'document-damaged' });
}

/** One request at a time would cost a round trip each; a failure surfaces through `Promise.all`. */
async function putRows(
  transaction: Transaction<'readwrite'>,
  store: 'chunks' | 'changes',
  [id, first]: [id: string, first: number],
  rows: readonly unknown[],
): Promise<void> {
  const target = transaction.objectStore(store);
  await Promise.all(rows.map(async (row, index) => target.put(row, [id, first + index])));
}

async function putRecord(
  transaction: Transaction<'readwrite'>,
  record: DocumentRecord,
): Promise<void> {
  await transaction.objectStore('documents').put(record, record.id);
}

async function deleteRows(transaction: Transaction<'readwrite'>, id: string): Promise<void> {
  await transaction.objectStore('chunks').delete(rowsOf(id));
  await transaction.objectStore('changes').delete(rowsOf(id));
}

async function putSnapshot(
  transaction: Transaction<'readwrite'>,
  { id, kind, title, updated, binned, revision, lineage }: Entry & Position,
  { chunks, storageVersion }: Snapshot,
): Promise<DocumentRecord> {
  const counts = { revision, snapshotRevision: revision, chunkCount: chunks.length };
  const record = { id, kind, title, updated, binned, storageVersion, lineage, ...counts };
  await deleteRows(transaction, id);
  await putRows(transaction, 'chunks', [id, 0], chunks);
  await putRecord(transaction, record);
  return record;
}

/** Reads what is needed to reach the latest revision from `known`, or from nothing. */
export function load(id: string, known = -1): Promise<Stored> {
  return transact('readonly', async (transaction) => {
    const record = await recordOf(transaction, id);
    const needsSnapshot = known < record.snapshotRevision || known > record.revision;
    const after = needsSnapshot ? record.snapshotRevision : known;
    const chunks = needsSnapshot
      ? await transaction.objectStore('chunks').getAll(rowsOf(id))
      : undefined;
    const [log, range] = [transaction.objectStore('changes'), rowsOf(id, after + 1)];
    const [keys, changes] = await Promise.all([log.getAllKeys(range), log.getAll(range)]);
    const isInSequence = (_: unknown, index: number): boolean =>
      keys[index]?.[1] === after + 1 + index;
    return { record, chunks, changes: changes.filter(isInSequence) };
  });
}

/** Stores new documents, all or none. An id that is in use is never overwritten. */
export async function insert(
  documents: readonly { readonly entry: Entry; readonly snapshot: Snapshot }[],
): Promise<DocumentRecord[]> {
  const records = await transact('readwrite', async (transaction) => {
    const added = [];
    for (const { entry, snapshot } of documents) {
      await transaction.objectStore('documents').add(entry, entry.id);
      const start = { ...entry, revision: 0, lineage: newId() };
      added.push(await putSnapshot(transaction, start, snapshot));
    }
    return added;
  });
  // Nobody has a new document open, and one announcement makes the lists look again.
  if (records[0]) announce(records[0]);
  return records;
}

/** Adds changes made on `base`, and takes the document out of the bin. */
export async function append(
  base: DocumentRecord,
  changes: readonly unknown[],
  storageVersion: number,
): Promise<DocumentRecord | 'stale' | 'missing'> {
  const outcome = await transact('readwrite', async (transaction) => {
    const current = await transaction.objectStore('documents').get(base.id);
    if (current === undefined) return 'missing';
    if (!isRecord(current) || !isAt(current, base)) return 'stale';
    const revision = current.revision + changes.length;
    const record = { ...current, revision, storageVersion, updated: Date.now(), binned: false };
    const logged = putRows(transaction, 'changes', [base.id, current.revision + 1], changes);
    await Promise.all([logged, putRecord(transaction, record)]);
    return record;
  });
  if (typeof outcome === 'object') announce(outcome);
  return outcome;
}

/** Replaces the log with a snapshot of `base`, unless another tab has moved on since. */
export function fold(base: DocumentRecord, snapshot: Snapshot): Promise<DocumentRecord> {
  return transact('readwrite', async (transaction) => {
    const current = await recordOf(transaction, base.id);
    return isAt(current, base) ? putSnapshot(transaction, current, snapshot) : base;
  });
}

export async function update(
  id: string,
  fields: Partial<Pick<Entry, 'title' | 'binned'>>,
): Promise<void> {
  const record = await transact('readwrite', async (transaction) => {
    const updated = { ...(await recordOf(transaction, id)), ...fields };
    await putRecord(transaction, updated);
    return updated;
  });
  announce(record);
}

export async function erase(id: string): Promise<void> {
  await transact('readwrite', async (transaction) => {
    await transaction.objectStore('documents').delete(id);
    await deleteRows(transaction, id);
  });
  announce({ id });
}
