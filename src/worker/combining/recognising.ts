/** Whether a file that has been read is a document of the library, or a copy of one that has come back. */
import { distance } from '../../domain/combining/differences';
import { resemble, sketchOf, sketchOverlap } from '../../domain/combining/resemblance';
import { hashText } from '../../domain/text/hash';
import { withoutCopyNumber } from '../../domain/text/names';
import { attempt } from '../problems';
import { partsTypeOf, type AnyPartsType } from '../registry';
import { loadIfReadable, wholeTextOf, type Content } from '../storage/content';
import { contentOfDraft, type Draft } from '../storage/draft';
import type { DocumentRecord } from '../storage/record';
import * as store from '../storage/store';
import { closestVersions } from './comparison';
import { summariesOf, textsOf, type Summary } from './summaries';

/** The sketches only pick which documents are opened and compared. */
const LEAST_OVERLAP = 0.08;
const MOST_OPENED = 4;

type Summarised = readonly (readonly [DocumentRecord, Summary])[];

async function findSame(
  draft: Draft,
  content: Content,
  library: Summarised,
): Promise<DocumentRecord | undefined> {
  const text = wholeTextOf(content, '');
  const hash = hashText(text);
  for (const [record, { hashes }] of library) {
    const isRetitled =
      draft.hasOwnTitle && withoutCopyNumber(draft.entry.title) !== withoutCopyNumber(record.title);
    const loaded =
      hashes.includes(hash) && !isRetitled ? await loadIfReadable(record.id) : undefined;
    if (loaded?.isWhole && textsOf(loaded.content).includes(text)) return record;
  }
  return undefined;
}

/** How many edits lie between the file and the document or a version of it, if they are alike at all. */
async function distanceTo(id: string, parts: AnyPartsType, theirs: unknown): Promise<number> {
  const loaded = await loadIfReadable(id);
  if (!loaded?.isWhole) return Infinity;
  const alignment = parts.alignTo(loaded.content.state);
  const [closest] = await closestVersions(id, alignment, [theirs]);
  if (!closest || closest.distance < Infinity) return closest?.distance ?? Infinity;
  const { own } = alignment;
  // Ranks it after every document with which the file has a shared version.
  const apart = distance(own, closest.theirs, alignment) + Number.MAX_SAFE_INTEGER / 2;
  return resemble(alignment.landmarks(own), alignment.landmarks(closest.theirs)) ? apart : Infinity;
}

async function findOriginal(
  parts: AnyPartsType,
  state: unknown,
  sketch: readonly number[],
  library: Summarised,
): Promise<string | undefined> {
  const ids = new Set(library.map(([{ id }]) => id));
  const candidates = library
    // Another helper's file that is waiting to be combined is not the original, unless it is worked on.
    .filter(([{ resembles = '', revision }]) => revision > 0 || !ids.has(resembles))
    .map(([{ id }, summary]) => ({ id, overlap: sketchOverlap(sketch, summary.sketch) }))
    .filter(({ overlap }) => overlap >= LEAST_OVERLAP)
    .sort((one, other) => other.overlap - one.overlap);
  let [original, least] = [undefined as string | undefined, Infinity];
  for (const { id } of candidates.slice(0, MOST_OPENED)) {
    const apart = await distanceTo(id, parts, state);
    if (apart < least) [original, least] = [id, apart];
  }
  return original;
}

async function recogniseIn(draft: Draft): Promise<Draft> {
  const { kind } = draft.entry;
  const records = (await store.list()).entries.filter(
    (record) => record.kind === kind && !record.binned,
  );
  if (records.length === 0) return draft;
  const [library, content, parts] = await Promise.all([
    summariesOf(records),
    contentOfDraft(draft),
    partsTypeOf(kind),
  ]);
  const sketch = sketchOf(parts?.features(content.state) ?? []);
  // The same document has the same sketch, so most files are never written out.
  const twins = library.filter(([, summary]) => summary.sketch.join() === sketch.join());
  const same = twins.length > 0 ? await findSame(draft, content, twins) : undefined;
  if (same) return { ...draft, same };
  const resembles = parts && (await findOriginal(parts, content.state, sketch, library));
  return { ...draft, entry: { ...draft.entry, resembles } };
}

/** With no storage to look in, the file opens all the same. */
export async function recognise(draft: Draft): Promise<Draft> {
  const recognised = await attempt(() => recogniseIn(draft));
  return recognised.ok ? recognised.value : draft;
}
