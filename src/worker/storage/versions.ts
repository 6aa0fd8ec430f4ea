/** Reading earlier versions, and letting old ones go. */
import * as v from 'valibot';
import { attempt, Refusal } from '../problems';
import { storedTypeOf } from '../registry';
import { rebuild, type Content } from './content';
import { transact } from './database';
import type { Version } from './record';
import { readRows, recordOf, type Stored } from './rows';
import { expendable, surplus } from './thinning';
import { readVersions, type Archive } from './version-rows';

/** Unnamed versions take at most this share of the room that the browser gives the site. */
const SHARE_OF_STORAGE = 0.1;
const MOST_BYTES = 200_000_000;

const archiveSchema: v.GenericSchema<Archive> = v.object({
  storageVersion: v.number(),
  snapshotRevision: v.number(),
  chunks: v.array(v.unknown()),
  changes: v.array(v.unknown()),
});

/** The latest first. */
export function listVersions(id: string): Promise<Version[]> {
  return transact('readonly', (transaction) => readVersions(transaction, id));
}

function readVersionRows({ document, id }: Pick<Version, 'document' | 'id'>): Promise<Stored> {
  return transact('readonly', async (transaction) => {
    // Read afresh, because its rows may have been archived since it was listed.
    const version = (await readVersions(transaction, document)).find((each) => each.id === id);
    if (!version) throw new Refusal({ code: 'version-missing' });
    const { revision, archive } = version;
    let stored: Stored;
    if (archive) {
      const rows = await transaction.objectStore('archives').get([document, archive.id]);
      if (!v.is(archiveSchema, rows)) throw new Refusal({ code: 'document-damaged' });
      const { chunks, changes, ...stamps } = rows;
      const record = { ...(await recordOf(transaction, document)), ...stamps };
      stored = { record: { ...record, chunkCount: chunks.length }, chunks, changes };
    } else {
      stored = await readRows(transaction, document);
    }
    const changes = stored.changes.slice(0, revision - stored.record.snapshotRevision);
    return { ...stored, record: { ...stored.record, revision }, changes };
  });
}

export async function loadVersion(version: Pick<Version, 'document' | 'id'>): Promise<Content> {
  const stored = await readVersionRows(version);
  const { content, isWhole } = rebuild(await storedTypeOf(stored.record.kind), stored);
  if (!isWhole) throw new Refusal({ code: 'document-damaged' });
  return content;
}

/** Deletes the versions that `pick` gives, and the archives that none is left in. Says if any went. */
function drop(pick: (all: readonly Version[]) => readonly Version[]): Promise<boolean> {
  return transact('readwrite', async (transaction) => {
    const all = await readVersions(transaction);
    const dropped = new Set(pick(all));
    for (const { document, id } of dropped) {
      await transaction.objectStore('versions').delete([document, id]);
    }
    const inUse = new Set(
      all.filter((each) => !dropped.has(each)).map(({ archive }) => archive?.id),
    );
    const archives = transaction.objectStore('archives');
    for (const key of await archives.getAllKeys())
      if (!inUse.has(key[1])) await archives.delete(key);
    return dropped.size > 0;
  });
}

export async function thinVersions(): Promise<void> {
  // Safari before 17 does not say how much room there is.
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  const { quota = Infinity } = (await storage?.estimate?.()) ?? {};
  await drop((all) => surplus(all, Date.now(), Math.min(MOST_BYTES, quota * SHARE_OF_STORAGE)));
}

/** On a full disk, unnamed versions give way to the user's work. Says whether any did. */
export async function makeRoom(): Promise<boolean> {
  const dropped = await attempt(() => drop(expendable));
  return dropped.ok && dropped.value;
}
