import { LIBRARY_CHANNEL } from '../constants';
import { keyOfDocument, keysFrom, putDeviceValues, type DeviceValues } from './device';
import { transact, type Transaction } from './database';
import {
  isRecord,
  newId,
  stampOf,
  type DocumentRecord,
  type Entry,
  type NewDocument,
  type Snapshot,
} from './record';
import { readRows, recordOf, rowsOf, type Stored } from './rows';
import { addVersion, archiveMarked, keysOf } from './version-rows';

/** What other tabs hear after a write: the record, or just the id of one that is gone. */
export type Announcement = Pick<DocumentRecord, 'id'> & Partial<DocumentRecord>;

export interface Listing {
  /** The latest first. */
  readonly entries: readonly DocumentRecord[];
  /** The ids of records that cannot be read. */
  readonly damaged: readonly string[];
}

/** The record after a write, or why it was not made: another tab wrote first, or erased it. */
export type Written = DocumentRecord | 'stale' | 'missing';

export type Update = Pick<Entry, 'id'> &
  Partial<Pick<Entry, 'title' | 'binned' | 'resembles'>> &
  Pick<NewDocument, 'versions'>;

/** What is written in the same transaction as a document's changes. It gets the record after them. */
export type SideWrite = (
  transaction: Transaction<'readwrite'>,
  record: DocumentRecord,
) => Promise<void>;

type Position = Pick<DocumentRecord, 'revision' | 'lineage'>;

function announce(announcement: Announcement): void {
  const channel = new BroadcastChannel(LIBRARY_CHANNEL);
  channel.postMessage(announcement);
  channel.close();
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
  entry: Entry & Position,
  { chunks, storageVersion }: Snapshot,
): Promise<DocumentRecord> {
  const { id, revision } = entry;
  const record = {
    ...entry,
    storageVersion,
    snapshotRevision: revision,
    chunkCount: chunks.length,
  };
  await deleteRows(transaction, id);
  await putRows(transaction, 'chunks', [id, 0], chunks);
  await putRecord(transaction, record);
  return record;
}

/** Runs `write` on the record, unless that has moved on since `base`, and announces the result. */
async function writeAt(
  base: DocumentRecord,
  write: (transaction: Transaction<'readwrite'>, record: DocumentRecord) => Promise<DocumentRecord>,
): Promise<Written> {
  const written = await transact('readwrite', async (transaction) => {
    const record = await transaction.objectStore('documents').get(base.id);
    if (record === undefined) return 'missing';
    const isAtBase =
      isRecord(record) && record.revision === base.revision && record.lineage === base.lineage;
    return isAtBase ? write(transaction, record) : 'stale';
  });
  if (typeof written === 'object') announce(written);
  return written;
}

export function list(): Promise<Listing> {
  return transact('readonly', async (transaction) => {
    const documents = transaction.objectStore('documents');
    const [ids, values] = await Promise.all([documents.getAllKeys(), documents.getAll()]);
    return {
      entries: values.filter(isRecord).sort((a, b) => b.updated - a.updated),
      damaged: ids.filter((_, index) => !isRecord(values[index])),
    };
  });
}

/** Reads what is needed to reach the latest revision from `known`, or from nothing. */
export function load(id: string, known = -1): Promise<Stored> {
  return transact('readonly', (transaction) => readRows(transaction, id, known));
}

/** Stores new documents and updates others, all or none. An id in use is never overwritten. */
export async function insert(
  documents: readonly NewDocument[],
  updates: readonly Update[] = [],
  device: DeviceValues = {},
): Promise<DocumentRecord[]> {
  const [added, updated] = await transact('readwrite', async (transaction) => {
    const added: DocumentRecord[] = [];
    const updated: DocumentRecord[] = [];
    for (const { entry, snapshot, versions = [], summary } of documents) {
      await transaction.objectStore('documents').add(entry, entry.id);
      const start = { ...entry, revision: 0, lineage: newId() };
      const record = await putSnapshot(transaction, start, snapshot);
      for (const version of versions) await addVersion(transaction, record, version);
      if (summary)
        await transaction
          .objectStore('summaries')
          .put({ ...summary, stamp: stampOf(record) }, entry.id);
      added.push(record);
    }
    for (const { versions = [], ...fields } of updates) {
      const record = { ...(await recordOf(transaction, fields.id)), ...fields };
      await putRecord(transaction, record);
      for (const version of versions) await addVersion(transaction, record, version);
      updated.push(record);
    }
    await putDeviceValues(transaction, device);
    return [added, updated] as const;
  });
  // Nobody has a new document open, and one announcement makes the lists look again.
  for (const record of [...added.slice(0, 1), ...updated]) announce(record);
  return added;
}

export async function update(fields: Update): Promise<void> {
  await insert([], [fields]);
}

/** Adds changes made on `base`, and takes the document out of the bin. */
export function append(
  base: DocumentRecord,
  changes: readonly unknown[],
  beside: readonly SideWrite[] = [],
): Promise<Written> {
  return writeAt(base, async (transaction, current) => {
    const revision = current.revision + changes.length;
    const record = { ...current, revision, updated: Date.now(), binned: false };
    const logged = putRows(transaction, 'changes', [base.id, current.revision + 1], changes);
    await Promise.all([logged, putRecord(transaction, record)]);
    for (const write of beside) await write(transaction, record);
    return record;
  });
}

/** For what belongs beside a document but does not change it. */
export async function writeBeside(id: string, write: SideWrite): Promise<void> {
  const written = await transact('readwrite', async (transaction) => {
    const record = await recordOf(transaction, id);
    await write(transaction, record);
    return record;
  });
  announce(written);
}

/** Replaces the rows of `base` with a snapshot: to shorten its log, or to change its version. */
export function replaceSnapshot(base: DocumentRecord, snapshot: Snapshot): Promise<Written> {
  return writeAt(base, async (transaction, record) => {
    await archiveMarked(transaction, record);
    const isMigration = snapshot.storageVersion !== record.storageVersion;
    const lineage = isMigration ? newId() : record.lineage;
    return putSnapshot(transaction, { ...record, lineage }, snapshot);
  });
}

export async function erase(id: string): Promise<void> {
  await transact('readwrite', async (transaction) => {
    await transaction.objectStore('documents').delete(id);
    await deleteRows(transaction, id);
    await transaction.objectStore('summaries').delete(id);
    await transaction.objectStore('versions').delete(keysOf(id));
    await transaction.objectStore('archives').delete(keysOf(id));
    await transaction.objectStore('device').delete(keysFrom(keyOfDocument(id)));
  });
  announce({ id });
}
