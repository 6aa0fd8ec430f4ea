/**
 * Writing earlier versions, within a transaction. A version is only a mark on a revision of the log,
 * so keeping one copies nothing. When a snapshot is about to replace marked rows, they move to an
 * archive, which all their versions share.
 */
import * as v from 'valibot';
import type { Transaction } from './database';
import {
  newId,
  versionSchema,
  type DocumentRecord,
  type NewVersion,
  type Snapshot,
  type Version,
} from './record';
import { readRows, type AnyTransaction } from './rows';

/** The rows of a document as they were stored. */
export interface Archive extends Snapshot {
  readonly snapshotRevision: number;
  readonly changes: unknown[];
}

type Writing = Transaction<'readwrite'>;

export function keysOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, ''], [id, '\uFFFF']);
}

/** Of one document or of all, the latest first. */
export async function readVersions(transaction: AnyTransaction, id?: string): Promise<Version[]> {
  const rows = await transaction
    .objectStore('versions')
    .getAll(id === undefined ? null : keysOf(id));
  return rows
    .filter((row) => v.is(versionSchema, row))
    .sort((a, b) => b.time - a.time || b.revision - a.revision);
}

export async function putVersion(transaction: Writing, version: Version): Promise<void> {
  await transaction.objectStore('versions').put(version, [version.document, version.id]);
}

async function putArchive(
  transaction: Writing,
  id: string,
  rows: Archive,
): Promise<Version['archive']> {
  const archive = { id: newId(), bytes: JSON.stringify(rows).length };
  await transaction.objectStore('archives').put(rows, [id, archive.id]);
  return archive;
}

/** Copies the stored rows of document `from` into an archive of document `to`. */
export async function archiveRows(
  transaction: Writing,
  from: string,
  to: string,
): Promise<Pick<Version, 'archive' | 'revision'>> {
  const { record, chunks = [], changes } = await readRows(transaction, from);
  const { storageVersion, snapshotRevision, revision } = record;
  const rows = { storageVersion, snapshotRevision, chunks, changes };
  return { revision, archive: await putArchive(transaction, to, rows) };
}

/** Marks a revision of the record or, given a snapshot, keeps that. */
export async function addVersion(
  transaction: Writing,
  record: DocumentRecord,
  { snapshot, time = Date.now(), revision = record.revision, ...rest }: NewVersion,
): Promise<void> {
  const version = { ...rest, time, document: record.id };
  if (snapshot) {
    const rows = { ...snapshot, snapshotRevision: 0, changes: [] };
    const archive = await putArchive(transaction, record.id, rows);
    return putVersion(transaction, {
      ...version,
      id: newId(),
      revision: 0,
      archive,
      isFromFile: true,
    });
  }
  const marked = Math.min(record.revision, Math.max(record.snapshotRevision, revision));
  // Sending the same thing twice is one version.
  const id = `${marked} ${rest.reason} ${rest.name ?? ''}`;
  return putVersion(transaction, { ...version, id, revision: marked });
}

/** Call before a snapshot replaces the record's rows. The snapshot itself serves the latest revision. */
export async function archiveMarked(transaction: Writing, record: DocumentRecord): Promise<void> {
  const marks = (await readVersions(transaction, record.id)).filter(
    ({ archive, revision }) => !archive && revision < record.revision,
  );
  if (marks.length === 0) return;
  const { archive } = await archiveRows(transaction, record.id, record.id);
  for (const mark of marks) await putVersion(transaction, { ...mark, archive });
}
