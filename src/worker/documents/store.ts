import { LIBRARY_CHANNEL } from './constants';
import { transact, type Transaction } from './database';
import { Refusal } from './problems';
import { isRecord, type DocumentRecord, type Entry, type Snapshot } from './record';

export interface Stored {
  readonly record: DocumentRecord;
  /** Absent when the reader's own revision plus `changes` is enough. */
  readonly chunks: unknown[] | undefined;
  readonly changes: unknown[];
}

/** What other tabs hear after a write: the record, or just the id of one that is gone. */
export type Announcement = Pick<DocumentRecord, 'id'> & Partial<DocumentRecord>;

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

async function deleteRows(transaction: Transaction<'readwrite'>, id: string): Promise<void> {
  await transaction.objectStore('chunks').delete(rowsOf(id));
  await transaction.objectStore('changes').delete(rowsOf(id));
}

async function putSnapshot(
  transaction: Transaction<'readwrite'>,
  { id, kind, title, updated, binned }: Entry,
  revision: number,
  { chunks, storageVersion }: Snapshot,
): Promise<DocumentRecord> {
  const counts = { revision, snapshotRevision: revision, chunkCount: chunks.length };
  const record = { id, kind, title, updated, binned, storageVersion, ...counts };
  await deleteRows(transaction, id);
  await putRows(transaction, 'chunks', [id, 0], chunks);
  await transaction.objectStore('documents').put(record, id);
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
    const changes = await transaction.objectStore('changes').getAll(rowsOf(id, after + 1));
    return { record, chunks, changes };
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
      added.push(await putSnapshot(transaction, entry, 0, snapshot));
    }
    return added;
  });
  records.forEach(announce);
  return records;
}

/** Adds changes made on `base`, and takes the document out of the bin. */
export async function append(
  base: DocumentRecord,
  changes: readonly unknown[],
): Promise<DocumentRecord | 'stale' | 'missing'> {
  const outcome = await transact('readwrite', async (transaction) => {
    const current = await transaction.objectStore('documents').get(base.id);
    if (current === undefined) return 'missing';
    if (!isRecord(current) || current.revision !== base.revision) return 'stale';
    const revision = current.revision + changes.length;
    const record = { ...current, revision, updated: Date.now(), binned: false };
    await putRows(transaction, 'changes', [base.id, current.revision + 1], changes);
    await transaction.objectStore('documents').put(record, base.id);
    return record;
  });
  if (typeof outcome === 'object') announce(outcome);
  return outcome;
}

/** Replaces the log with a snapshot of `base`, unless another tab has moved on since. */
export function fold(base: DocumentRecord, snapshot: Snapshot): Promise<DocumentRecord> {
  return transact('readwrite', async (transaction) => {
    const current = await recordOf(transaction, base.id);
    if (current.revision !== base.revision) return base;
    return putSnapshot(transaction, current, current.revision, snapshot);
  });
}

export async function update(
  id: string,
  fields: Partial<Pick<Entry, 'title' | 'binned'>>,
): Promise<void> {
  const record = await transact('readwrite', async (transaction) => {
    const updated = { ...(await recordOf(transaction, id)), ...fields };
    await transaction.objectStore('documents').put(updated, id);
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
