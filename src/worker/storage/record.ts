import { customAlphabet } from 'nanoid';
import * as v from 'valibot';
import { DOCUMENT_KINDS, type Kind } from '../../domain/constants';

/** The latest moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

const count = v.pipe(v.number(), v.safeInteger());

/** Milliseconds since 1970. */
const moment = v.pipe(v.number(), v.minValue(-END_OF_TIME), v.maxValue(END_OF_TIME));

/** What the library shows of a document. */
export const entrySchema = v.object({
  id: v.string(),
  kind: v.picklist(DOCUMENT_KINDS),
  title: v.string(),
  updated: moment,
  binned: v.boolean(),
  /** The name of the file that it came from, or '' for a link. */
  origin: v.optional(v.string()),
});

/** A document is its snapshot's chunks, then the changes after it up to `revision`. */
const recordSchema = v.object({
  ...entrySchema.entries,
  /** The document that it looked like when it was opened, until the user declines to combine them. */
  resembles: v.optional(v.string()),
  revision: count,
  snapshotRevision: count,
  chunkCount: count,
  /** The tool's version of the chunks and changes. */
  storageVersion: v.pipe(count, v.minValue(1)),
  /** Changes when a restore or a migration replaces the rows, so no tab appends to the wrong log. */
  lineage: v.optional(v.string()),
});

/** Versions that another copy may have started from. */
const SHARED_REASONS = ['opened', 'sent', 'copied', 'received'] as const;
const OTHER_REASONS = ['visit', 'work', 'before-combining', 'before-going-back', 'named'] as const;

/** An earlier version: a revision of the document's own rows, or of those in an archive. */
export const versionSchema = v.object({
  id: v.string(),
  document: v.string(),
  time: moment,
  reason: v.picklist([...SHARED_REASONS, ...OTHER_REASONS]),
  /** The user's name for it, or the title of the copy that was received. */
  name: v.optional(v.string()),
  revision: count,
  archive: v.optional(v.object({ id: v.string(), bytes: count })),
  /** It was read from a file, so the ids inside it are not the document's. */
  isFromFile: v.optional(v.boolean()),
  /** It was received, but that combining has been undone. */
  isWithdrawn: v.optional(v.boolean()),
});

export type Version = Readonly<v.InferOutput<typeof versionSchema>>;

/** Without a snapshot or a revision, it is the document as it is stored. */
export interface NewVersion extends Pick<Version, 'reason' | 'name'> {
  readonly time?: number;
  readonly revision?: number | undefined;
  readonly snapshot?: Snapshot;
}

export function isShared({ reason, isWithdrawn }: Version): boolean {
  return !isWithdrawn && SHARED_REASONS.some((shared) => shared === reason);
}

export type Entry = Readonly<v.InferOutput<typeof entrySchema>> & Pick<DocumentRecord, 'resembles'>;
export type DocumentRecord = Readonly<v.InferOutput<typeof recordSchema>>;

export interface Snapshot {
  readonly storageVersion: number;
  readonly chunks: unknown[];
}

/** A document that is ready to be stored. */
export interface NewDocument {
  readonly entry: Entry;
  readonly snapshot: Snapshot;
  readonly versions?: readonly NewVersion[];
  /** Its row in `summaries`, but for the stamp. Otherwise that is made when it is first needed. */
  readonly summary?: object;
}

/** Says which state of which document a summary is of. */
export const stampOf = ({ id, lineage = '', revision }: DocumentRecord): string =>
  `${id} ${lineage} ${revision}`;

/** Has no hyphen, which separates a copy's id from its original's. */
export const newId = customAlphabet('0123456789abcdef', 20);

export function newEntry(kind: Kind, title: string): Entry {
  return { id: newId(), kind, title, updated: Date.now(), binned: false };
}

export function isRecord(value: unknown): value is DocumentRecord {
  return v.is(recordSchema, value);
}
