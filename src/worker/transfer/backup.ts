import { attempt, isOfStorage, Refusal } from '../problems';
import { contentOf, loadIfReadable, wholeTextOf, type Content } from '../storage/content';
import { readDevice } from '../storage/device';
import type { Entry, NewDocument } from '../storage/record';
import * as store from '../storage/store';
import { listVersions, loadVersion } from '../storage/versions';
import { writeBackup, writeBackupLine } from './backup-file';

export interface Backup {
  readonly file: Blob;
  /** The titles of documents that it holds only up to the damage in their logs. */
  readonly partial: readonly string[];
  /** The titles of those too damaged to include. Empty for one whose title is lost too. */
  readonly leftOut: readonly string[];
}

function lineOf({ id, kind, title, updated, binned, origin }: Entry, content: Content): Blob {
  return writeBackupLine({
    id,
    kind,
    title,
    updated,
    binned,
    origin,
    text: wholeTextOf(content, title),
  });
}

/** The named versions and those that were sent, the oldest first. A damaged one is passed over. */
async function versionLinesOf({ id, title }: Entry): Promise<Blob[]> {
  const lines: Blob[] = [];
  for (const version of (await listVersions(id)).reverse()) {
    const { time, reason, name } = version;
    if (reason !== 'named' && reason !== 'sent') continue;
    const loaded = await attempt(() => loadVersion(version));
    if (!loaded.ok && isOfStorage(loaded.problem)) throw new Refusal(loaded.problem);
    if (!loaded.ok) continue;
    lines.push(
      writeBackupLine({
        versionOf: id,
        time,
        reason,
        name,
        text: wholeTextOf(loaded.value, title),
      }),
    );
  }
  return lines;
}

/** `unsaved` is the open document, when memory holds more of it than storage does. */
export async function backUp(unsaved: NewDocument | undefined): Promise<Backup> {
  const { entries, damaged } = await store.list();
  const lines = unsaved
    ? [lineOf(unsaved.entry, await contentOf(unsaved)), ...(await versionLinesOf(unsaved.entry))]
    : [];
  const partial: string[] = [];
  const leftOut = damaged.map(() => '');
  for (const { id, title } of entries.filter((entry) => entry.id !== unsaved?.entry.id)) {
    const loaded = await loadIfReadable(id);
    if (loaded)
      lines.push(lineOf(loaded.record, loaded.content), ...(await versionLinesOf(loaded.record)));
    else leftOut.push(title);
    if (loaded && !loaded.isWhole) partial.push(title);
  }
  for (const [device, value] of Object.entries(await readDevice())) {
    lines.push(writeBackupLine({ device, value }));
  }
  return { file: writeBackup(lines), partial, leftOut };
}
