/** Reading one document's rows, within a transaction. */
import { Refusal } from '../problems';
import type { Transaction } from './database';
import { isRecord, type DocumentRecord } from './record';

export interface Stored {
  readonly record: DocumentRecord;
  /** Absent when the reader's own revision plus `changes` is enough. */
  readonly chunks: unknown[] | undefined;
  /** Those before the first that is missing: later ones were made for another state. */
  readonly changes: unknown[];
}

export type AnyTransaction = Transaction<'readonly' | 'readwrite'>;

export function rowsOf(id: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, Infinity]);
}

export async function recordOf(transaction: AnyTransaction, id: string): Promise<DocumentRecord> {
  const record = await transaction.objectStore('documents').get(id);
  if (isRecord(record)) return record;
  throw new Refusal({ code: record === undefined ? 'document-missing' : 'document-damaged' });
}

/** Reads what is needed to reach the latest revision from `known`, or from nothing. */
export async function readRows(
  transaction: AnyTransaction,
  id: string,
  known = -1,
): Promise<Stored> {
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
}
