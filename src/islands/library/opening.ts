import type { Kind } from '../../domain/constants';
import { language } from '../../i18n/language';
import { t } from '../../i18n/library';
import { pathOf } from '../../i18n/routes';
import { SHARED_CACHE } from '../../worker/constants';
import type { Answer } from '../../worker/problems';
import type { SeedOf } from '../../worker/registry';
import type { FileContent } from '../../worker/transfer/service';
import { engine } from '../engine/engine';
import { clearRefusal } from '../ui/toasts';
import { runInFileWorker } from './file-worker';
import { leaveFor, mayLeave } from './navigation';
import {
  enqueue,
  isOpening,
  openingsEnded,
  type Arrived,
  type OpeningOptions,
  type OpeningWork,
} from './opening-queue';

export { openingsEnded };

/** Our links, anywhere in a pasted message. `H4sI` is how gzip data starts in base64. */
const LINKS = /#(recreo|play)\d+=H4sI[\w-]*/g;

const LONGEST_LINE = 1_000;
const LONGEST_LEAD = 60;

async function store(reading: Answer<FileContent>): Answer<Arrived> {
  const read = await reading;
  if (!read.ok) return read;
  const { value } = read;
  if ('payload' in value) return { ok: true, value };
  if ('entry' in value) {
    if (!value.same) return engine.run((api) => api.add(value));
    return { ok: true, value: { ...value.same, notices: value.notices, wasHere: true } };
  }
  const inserted = await engine.run((api) =>
    api.library.insert(value.documents, value.updates, value.device),
  );
  return inserted.ok ? { ok: true, value: value.summary } : inserted;
}

/**
 * Makes a document and shows it, or says why not. Resolves to whether it was made. `isAutomatic`
 * is for a page's first document, which nobody asked for.
 */
export async function createDocument<K extends Kind>(
  kind: K,
  title: string,
  seed: SeedOf<K>,
  { isAutomatic = false } = {},
): Promise<boolean> {
  // A second press on a slow device must not make a second document.
  if (isOpening()) return false;
  if (!isAutomatic) clearRefusal();
  const work: OpeningWork = () => engine.run((api) => api.create(kind, title, seed));
  return enqueue(work, { replace: isAutomatic, lasting: false });
}

interface FileOptions {
  /** The files that were chosen with it, such as a map's tilesets. */
  readonly others?: readonly File[];
  /** The document that an earlier reading of this file made, whose columns are checked again. */
  readonly instead?: string;
}

export function openFile(file: File, { others = [], instead }: FileOptions = {}): Promise<boolean> {
  clearRefusal();
  async function work(): Answer<Arrived> {
    const { readAsking, withRevisit } = await import('../questions/read-asking');
    const arrived = await store(readAsking(file, others, instead !== undefined));
    if (!arrived.ok || !('id' in arrived.value)) return arrived;
    return { ok: true, value: await withRevisit(arrived.value, file, instead) };
  }
  return enqueue(work, { fileName: file.name });
}

export async function openTogether(files: readonly File[]): Promise<void> {
  await Promise.all(
    files.map((file) => openFile(file, { others: files.filter((other) => other !== file) })),
  );
}

const isToPlay = (fragment: string): boolean => fragment.startsWith('#play');

async function goPlay(fragment: string, replace?: boolean): Promise<boolean> {
  const may = await mayLeave();
  if (may) leaveFor(pathOf(language, 'play') + fragment, '', replace);
  return may;
}

export function openLink(fragment: string, options: OpeningOptions = {}): Promise<boolean> {
  clearRefusal();
  if (isToPlay(fragment)) return goPlay(fragment, options.replace);
  const read = (): Answer<FileContent> =>
    runInFileWorker(t.opening, (api) => api.readLink(fragment, options.fileName));
  return enqueue(() => store(read()), options);
}

/** The words before a link's address on its line. In a chat, they say who sent it. */
function leadOf(before: string): string {
  const line = before.slice(before.lastIndexOf('\n') + 1).slice(-LONGEST_LINE);
  return Array.from(line.replace(/[:\s]*\S*$/, '').trim())
    .slice(0, LONGEST_LEAD)
    .join('');
}

/** Pasting is the only way for a link to reach an app that is installed on an iPad. */
export async function openText(text: string): Promise<boolean> {
  const matches = [...text.matchAll(LINKS)];
  const links = [...new Set(matches.map(([link]) => link))];
  if (links.length === 0) return openFile(new File([text], t.pastedText));
  // A pasted chat may hold the teacher's link to play as well as hand-ins. Open only the others,
  // because going to play would leave this page.
  const chosen = links.every(isToPlay) ? links.slice(-1) : links.filter((link) => !isToPlay(link));
  // Find the link among the matches, not with `indexOf`: a cut link is a prefix of a whole one.
  const wordsBefore = (link: string): string =>
    leadOf(text.slice(0, matches.find(([each]) => each === link)?.index));
  const open = (link: string, index: number): Promise<boolean> =>
    openLink(link, chosen.length > 1 ? { fileName: t.nthLink(index + 1, wordsBefore(link)) } : {});
  return (await Promise.all(chosen.map(open))).some(Boolean);
}

/** Opens what the system's share sheet posted to the service worker. */
export async function openSharedForm(): Promise<void> {
  const response = await caches.match('/shared', { cacheName: SHARED_CACHE });
  const form = await response?.formData();
  await caches.delete(SHARED_CACHE);
  const files = form?.getAll('file').filter((file) => file instanceof File) ?? [];
  const text = form?.get('text');
  if (files.length > 0) await openTogether(files);
  else if (typeof text === 'string') await openText(text);
}
