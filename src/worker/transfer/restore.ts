import { excerpt, normalise } from '../../domain/text/lines';
import { summaryOf } from '../combining/summaries';
import { attempt, isOfStorage, ofTool, Refusal, type Problem } from '../problems';
import { documentTypeOf } from '../registry';
import { loadIfReadable, snapshotOf, wholeTextOf, type Content } from '../storage/content';
import { readDevice, type DeviceValues } from '../storage/device';
import { newId, type Entry, type NewDocument } from '../storage/record';
import * as store from '../storage/store';
import { copyTitle, fitTitle } from '../storage/titles';
import { listVersions } from '../storage/versions';
import { parseBackupLine, readBackup, type BackedUp, type VersionLine } from './backup-file';

export interface Restored {
  added: number;
  copied: number;
  unchanged: number;
  /** The titles of those that were in the bin when the backup was made, and go there again. */
  readonly intoBin: string[];
  readonly outOfBin: string[];
  /** The older of two versions, which gave up its title. */
  readonly renamed: { readonly from: string; readonly to: string }[];
  /** What could not be read. The rest is restored all the same. */
  readonly problems: Problem[];
}

/** What restoring a backup would store, and what to tell the user once it has. */
export interface RestorePlan {
  readonly documents: NewDocument[];
  readonly updates: store.Update[];
  readonly device: DeviceValues;
  readonly summary: Restored;
}

async function readContent({ kind, title, text, annex }: BackedUp, line: number): Promise<Content> {
  const type = await documentTypeOf(kind);
  const read = type.read(normalise(text));
  if (!read.ok) {
    const cause = ofTool(kind, read.problem);
    throw new Refusal({ code: 'backup-bad-document', line, title: fitTitle(title), cause });
  }
  const { state } = read.value;
  if (annex !== undefined) type.readBackupAnnex?.(state, annex);
  return { type, state };
}

/** The stored version or copy of a document that holds this content, whatever it is called. */
async function findSame(
  { id, kind }: BackedUp,
  content: Content,
  library: store.Listing,
): Promise<Entry | undefined> {
  // A copy's id extends its original's, so that restoring again finds it.
  const versions = library.entries.filter(
    (entry) => entry.kind === kind && `${entry.id}-`.startsWith(`${id}-`),
  );
  for (const entry of versions) {
    const stored = (await loadIfReadable(entry.id))?.content;
    if (stored && wholeTextOf(stored, id) === wholeTextOf(content, id)) {
      return entry;
    }
  }
  return undefined;
}

/** Of two versions with one title, the newer keeps it. Returns the title for `incoming`. */
function shareTitle(plan: RestorePlan, incoming: Entry, library: store.Listing): string {
  const { id, title } = incoming;
  const entries = [...library.entries, ...plan.documents.map(({ entry }) => entry)];
  const rival = entries.find(
    (entry) => `${entry.id}-`.startsWith(`${id}-`) && entry.title === title && !entry.binned,
  );
  if (!rival || incoming.binned) return title;
  const given = plan.summary.renamed.map(({ to }) => ({ title: to }));
  const numbered = copyTitle(title, [...entries, ...given]);
  plan.summary.renamed.push({ from: title, to: numbered });
  if (rival.updated >= incoming.updated) return numbered;
  plan.updates.push({ id: rival.id, title: numbered });
  return title;
}

/** Returns the entry that stands for the document, stored or to be stored. */
async function addToPlan(
  plan: RestorePlan,
  document: BackedUp,
  line: number,
  library: store.Listing,
): Promise<Entry> {
  const { summary } = plan;
  const { id, kind, updated, binned, origin } = document;
  const content = await readContent(document, line);
  const same = await findSame(document, content, library);
  if (same?.binned && !binned) {
    plan.updates.push({ id: same.id, binned: false });
    summary.outOfBin.push(same.title);
  } else if (same) {
    summary.unchanged++;
  } else {
    const others = [...library.entries, ...plan.documents.map(({ entry }) => entry)];
    const isCopy = library.damaged.includes(id) || others.some((other) => other.id === id);
    const original = { id, kind, title: fitTitle(document.title), updated, binned, origin };
    const entry = isCopy
      ? { ...original, id: `${id}-${newId()}`, title: shareTitle(plan, original, library) }
      : original;
    summary[isCopy ? 'copied' : 'added']++;
    if (binned) summary.intoBin.push(entry.title);
    // Summarised now, or the next file that is opened would have to open them all.
    plan.documents.push({
      entry,
      snapshot: snapshotOf(content),
      summary: await summaryOf(kind, content),
    });
    return entry;
  }
  return same;
}

async function addVersionToPlan(
  plan: RestorePlan,
  { time, reason, name, text }: VersionLine,
  line: number,
  entry: Entry,
): Promise<void> {
  const stored = await listVersions(entry.id);
  if (stored.some((version) => version.time === time && version.reason === reason)) return;
  const snapshot = snapshotOf(await readContent({ ...entry, text }, line));
  plan.updates.push({ id: entry.id, versions: [{ time, reason, name, snapshot }] });
}

/** The plan overwrites nothing. A file of which nothing can be read is refused. */
export async function planRestore(file: Blob): Promise<RestorePlan> {
  const [library, device] = [await store.list(), await readDevice()];
  const counts = { added: 0, copied: 0, unchanged: 0 };
  const summary: Restored = { ...counts, intoBin: [], outOfBin: [], renamed: [], problems: [] };
  const plan: RestorePlan = { documents: [], updates: [], device: {}, summary };
  const restored = new Map<string, Entry>();
  let readable = 0;

  const problemOfFile = await readBackup(file, async (line) => {
    const read = await attempt(async () => {
      const parsed = parseBackupLine(line);
      if ('device' in parsed) {
        if (!Object.hasOwn(device, parsed.device)) plan.device[parsed.device] = parsed.value;
      } else if ('versionOf' in parsed) {
        const entry = restored.get(parsed.versionOf);
        if (entry) await addVersionToPlan(plan, parsed, line.number, entry);
        // If its document was refused, that line has already said what is wrong.
        else if (summary.problems.length === 0)
          throw new Refusal({
            code: 'backup-bad-line',
            line: line.number,
            found: excerpt(line.text),
          });
      } else {
        restored.set(parsed.id, await addToPlan(plan, parsed, line.number, library));
      }
    });
    if (read.ok) readable++;
    else if (isOfStorage(read.problem)) throw new Refusal(read.problem);
    else summary.problems.push(read.problem);
  });
  if (problemOfFile) summary.problems.push(problemOfFile);
  const [first] = summary.problems;
  if (first && readable === 0) throw new Refusal(first);
  return plan;
}
