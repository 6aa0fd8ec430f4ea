import { newId } from '../new-id';
import { readBackup, writeBackup, writeBackupLine, type BackedUp } from './backup-file';
import { pass, type Checkpoint } from './checkpoint';
import { loadContent, snapshotOf, type Content, type Rebuilt } from './content';
import { normalise } from './decode';
import { list } from './listing';
import { attempt, isOfStorage, Refusal } from './problems';
import { readText } from './reading';
import type { Entry, Snapshot } from './record';
import * as store from './store';
import { copyTitle, fitTitle } from './titles';

export interface Backup {
  readonly file: Blob;
  /** How many documents were too damaged to include. */
  readonly leftOut: number;
}

export interface Restored {
  readonly added: number;
  readonly copied: number;
  readonly unchanged: number;
}

function lineOf(entry: Entry, { type, state }: Content): Blob {
  const [text, annex] = [type.write(state, entry.title), type.annex?.write(state)];
  return writeBackupLine({ ...entry, text, annex });
}

/** Storage that fails says nothing about the document, so that stops the work instead. */
async function loadIfReadable(id: string): Promise<Rebuilt | undefined> {
  const loaded = await attempt(() => loadContent(id));
  if (loaded.ok) return loaded.value;
  if (isOfStorage(loaded.problem)) throw new Refusal(loaded.problem);
  return undefined;
}

/** `unsaved` is the open document, when memory holds more of it than storage does. */
export async function backUp(
  checkpoint: Checkpoint,
  unsaved?: { entry: Entry; content: Content },
): Promise<Backup> {
  const { entries, damaged } = await list();
  const lines = unsaved ? [lineOf(unsaved.entry, unsaved.content)] : [];
  let leftOut = damaged.length;
  for (const { id } of entries.filter((entry) => entry.id !== unsaved?.entry.id)) {
    const loaded = await loadIfReadable(id);
    if (loaded) lines.push(lineOf(loaded.record, loaded.content));
    else leftOut++;
    await pass(checkpoint);
  }
  return { file: writeBackup(lines), leftOut };
}

async function contentOf(document: BackedUp, line: number): Promise<Content> {
  const { kind, title, text, annex } = document;
  const read = await attempt(() => readText(normalise(text), title, kind));
  if (!read.ok) {
    const cause = read.problem;
    if (cause.code !== 'tool') throw new Refusal(cause);
    throw new Refusal({ code: 'backup-bad-document', line, title: fitTitle(title), cause });
  }
  const { content } = read.value;
  if (annex !== undefined) content.type.annex?.read(content.state, annex);
  return content;
}

/** Whether a stored document holds this content, whatever either is called. */
async function holds(id: string, { type, state }: Content): Promise<boolean> {
  const stored = (await loadIfReadable(id))?.content;
  return stored?.type === type && type.write(stored.state, id) === type.write(state, id);
}

async function holdsAny(ids: readonly string[], content: Content): Promise<boolean> {
  for (const id of ids) if (await holds(id, content)) return true;
  return false;
}

/** Overwrites nothing, and stores nothing unless the whole file is good. */
export async function restore(file: Blob, checkpoint: Checkpoint): Promise<Restored> {
  const { entries, damaged } = await list();
  const storedIds = [...entries.map((entry) => entry.id), ...damaged];
  const arrivals: { entry: Entry; snapshot: Snapshot }[] = [];
  const tally = { added: 0, copied: 0, unchanged: 0 };

  for await (const [document, line] of readBackup(file)) {
    await pass(checkpoint);
    const content = await contentOf(document, line);
    const { id, kind, updated, binned } = document;
    // A copy's id extends its original's, so that restoring again finds it.
    const versions = storedIds.filter((other) => other === id || other.startsWith(`${id}-`));
    if (await holdsAny(versions, content)) {
      tally.unchanged++;
      continue;
    }
    let entry: Entry = { id, kind, title: fitTitle(document.title), updated, binned };
    const arrived = arrivals.map((arrival) => arrival.entry);
    const isCopy = storedIds.includes(id) || arrived.some((other) => other.id === id);
    if (isCopy) {
      const title = copyTitle(entry.title, [...entries, ...arrived]);
      entry = { ...entry, id: `${id}-${newId()}`, title };
    }
    tally[isCopy ? 'copied' : 'added']++;
    arrivals.push({ entry, snapshot: snapshotOf(content) });
  }

  await pass(checkpoint, { isLast: true });
  await store.insert(arrivals);
  return tally;
}
