import type { Kind } from '../../domain/constants';
import type { ReceivedHandIn } from '../../domain/hand-in';
import { language } from '../../i18n/language';
import { t } from '../../i18n/library';
import { pathOf } from '../../i18n/routes';
import { SHARED_CACHE } from '../../worker/constants';
import type { Answer, Problem } from '../../worker/problems';
import type { SeedOf } from '../../worker/registry';
import type { Added } from '../../worker/session/open-documents';
import type { Restored } from '../../worker/transfer/restore';
import type { FileContent } from '../../worker/transfer/service';
import { setWaitingTask } from '../combining/tasks';
import { engine } from '../engine/engine';
import { clearRefusal, notify, refuse } from '../ui/toasts';
import { runInFileWorker } from './file-worker';
import { deliverHandIns, type FileRefusal } from './hand-ins';
import { idInUrl, isPageOf, leaveFor, mayLeave, show, urlOf } from './navigation';
import { describe, describeAll, explain } from './problems';
import { whileOpening } from './progress';

/** Browsers refuse longer addresses. */
const LONGEST_URL = 1_000_000;

/** How many of a backup's unreadable lines are listed. The notice counts them all. */
const MOST_PROBLEMS = 10;

/** Links of ours, wherever they stand in a pasted message. Every gzip stream starts alike. */
const LINKS = /#(recreo|play)\d+=H4sI[\w-]*/g;

const LONGEST_LINE = 1_000;
const LONGEST_LEAD = 60;

type Arrived = Added | Restored | ReceivedHandIn;
type Work = () => Answer<Arrived>;

interface Options {
  /** For a refusal, and for the notices of a file that is not the one shown. */
  readonly fileName?: string;
  /** Whether the document takes this page's place in the history. */
  readonly replace?: boolean;
  /** Whether its notices stay until they are dismissed. */
  readonly lasting?: boolean;
}

type Destination = Pick<Added, 'id' | 'kind' | 'link' | 'wasHere'> & Options;

/** What has come of the files that were chosen together. */
interface Batch {
  readonly added: (Added & Options)[];
  readonly handIns: ReceivedHandIn[];
  readonly notices: string[];
  readonly refusals: FileRefusal[];
  /** Cancelling one file skips those behind it. */
  isCancelled?: boolean;
}

const refusalsOf = ({ refusals }: Batch): string[] => refusals.map(({ text }) => text);

const newBatch = (): Batch => ({ added: [], handIns: [], notices: [], refusals: [] });

// Open files one at a time, and navigate only after the last, because navigating ends the workers.
let queue: Promise<unknown> = Promise.resolve();
let queued = 0;
let batch = newBatch();

async function noticesOf({ added, notices }: Batch): Promise<string[]> {
  const hasSeveral = added.length > 1;
  const sentences = [...notices, hasSeveral ? t.severalOpened(added.length) : ''];
  for (const { fileName, notices: own } of added) {
    const text = await describeAll(own);
    sentences.push(text && hasSeveral && fileName ? t.aboutFile(fileName, text) : text);
  }
  return sentences.filter(Boolean);
}

function whyUndelivered(handIns: readonly ReceivedHandIn[]): string {
  if (handIns.some(({ isWhole }) => isWhole)) return t.noRecipient;
  return handIns.map(({ name, fileName }) => t.cutHandIn(fileName || name)).join(' ');
}

/** Finds the document that the hand-ins answer, and leaves them for it. */
async function deliver({ handIns, refusals }: Batch): Promise<Destination | undefined> {
  const addresses = handIns.map(({ kind, key }) => ({ kind, key }));
  const openId = idInUrl();
  const found = await runInFileWorker(t.opening, (api) => api.findRecipient(addresses, openId));
  if (!found.ok) await explain(found.problem);
  else if (!found.value) refuse(whyUndelivered(handIns));
  else if (deliverHandIns({ id: found.value.id, handIns, refusals }) || isPageOf(found.value.kind))
    return found.value;
  else refuse(t.tooManyHandIns);
  return undefined;
}

/** Goes to the last document of a batch, and says what became of each file. */
async function finish(ended: Batch): Promise<void> {
  const notices = await noticesOf(ended);
  const recipient = ended.handIns.length > 0 ? await deliver(ended) : undefined;
  const last: Destination | undefined = recipient ?? ended.added.at(-1);
  if (last?.wasHere) setWaitingTask({ type: 'offer-copy', id: last.id });
  // Asked last, because the open document can be edited while another is being read.
  if (last && last.id !== idInUrl() && (await mayLeave())) {
    const { id, kind, link, replace } = last;
    if (isPageOf(kind)) show(kind, id, replace);
    else if (link && link.length > LONGEST_URL) refuse(t.openInItsTool);
    else {
      const url = link ? urlOf(kind) + link : urlOf(kind, id);
      leaveFor(url, [...refusalsOf(ended), ...notices].join(' '), replace);
      return;
    }
  }
  if (notices.length > 0) notify(notices.join(' '), { lasting: last?.lasting ?? true });
}

async function noteFailure(problem: Problem, { fileName = '' }: Options): Promise<void> {
  if (problem.code === 'goes-with-map') return;
  const cause = await describe(problem);
  const text = fileName ? `${t.notOpened(fileName)} ${cause}` : cause;
  if (problem.code === 'cancelled') {
    batch.isCancelled = true;
    notify(text);
    return;
  }
  batch.refusals.push({ fileName, text });
  refuse(refusalsOf(batch).join(' '));
}

async function describeRestored(restored: Restored): Promise<string> {
  const problems = await describeAll(restored.problems.slice(0, MOST_PROBLEMS));
  return [...t.restored(restored), problems].filter(Boolean).join(' ');
}

async function run(work: Work, options: Options): Promise<boolean> {
  try {
    if (batch.isCancelled) return false;
    const result = await whileOpening(work());
    if (!result.ok) await noteFailure(result.problem, options);
    else if ('id' in result.value) batch.added.push({ ...result.value, ...options });
    else if ('payload' in result.value) batch.handIns.push(result.value);
    else batch.notices.push(await describeRestored(result.value));
    return result.ok;
  } finally {
    if (queued === 1) {
      const ended = batch;
      batch = newBatch();
      await finish(ended);
    }
  }
}

function enqueue(work: Work, options: Options): Promise<boolean> {
  queued++;
  const running = queue.then(() => run(work, options)).finally(() => queued--);
  queue = Promise.allSettled([running]);
  return running;
}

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

/** Resolves when nothing is being opened or made. */
export async function openingsEnded(): Promise<void> {
  while (queued > 0) await queue;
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
  if (queued > 0) return false;
  if (!isAutomatic) clearRefusal();
  const work: Work = () => engine.run((api) => api.create(kind, title, seed));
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

export function openLink(fragment: string, options: Options = {}): Promise<boolean> {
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
  // A pasted chat has the teacher's link above the answers, and going to play would drop them.
  const chosen = links.every(isToPlay) ? links.slice(-1) : links.filter((link) => !isToPlay(link));
  // A cut link is the start of a whole one, so it is looked up among the matches and not in the text.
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
