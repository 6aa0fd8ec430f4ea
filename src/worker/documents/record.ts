import { KINDS, type Kind } from '../../domain/constants';
import { newId } from '../new-id';

/** What the library shows of a document. */
export interface Entry {
  readonly id: string;
  readonly kind: Kind;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly updated: number;
  readonly binned: boolean;
}

/** A document is its snapshot's chunks, then the changes after it up to `revision`. */
export interface DocumentRecord extends Entry {
  readonly revision: number;
  readonly snapshotRevision: number;
  readonly chunkCount: number;
  /** The tool's version of the chunks and changes. */
  readonly storageVersion: number;
  /** Tells a document from one that was later restored under its id, whose revisions start again. */
  readonly lineage?: string | undefined;
}

export interface Snapshot {
  readonly storageVersion: number;
  readonly chunks: readonly unknown[];
}

export function newEntry(kind: Kind, title: string): Entry {
  return { id: newId(), kind, title, updated: Date.now(), binned: false };
}

export function isEntry(value: unknown): value is Entry {
  if (typeof value !== 'object' || value === null) return false;
  const { id, kind, title, updated, binned } = value as Record<keyof Entry, unknown>;
  return (
    typeof id === 'string' &&
    KINDS.some((known) => known === kind) &&
    typeof title === 'string' &&
    typeof updated === 'number' &&
    !Number.isNaN(new Date(updated).getTime()) &&
    typeof binned === 'boolean'
  );
}

export function isRecord(value: unknown): value is DocumentRecord {
  if (!isEntry(value)) return false;
  const record: Partial<DocumentRecord> = value;
  const { revision, snapshotRevision, chunkCount, storageVersion } = record;
  return [revision, snapshotRevision, chunkCount, storageVersion].every(Number.isSafeInteger);
}
