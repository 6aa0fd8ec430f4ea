/** Runs openings in turn, and then says what became of them and goes to the last document. */
import type { ReceivedHandIn } from '../../domain/hand-in';
import { t } from '../../i18n/library';
import type { Answer, Problem } from '../../worker/problems';
import type { Added } from '../../worker/session/open-documents';
import type { Restored } from '../../worker/transfer/restore';
import { setWaitingTask } from '../combining/tasks';
import { notify, refuse } from '../ui/toasts';
import { runInFileWorker } from './file-worker';
import { deliverHandIns, type FileRefusal } from './hand-ins';
import { idInUrl, isPageOf, leaveFor, mayLeave, show, urlOf } from './navigation';
import { describe, describeAll, explain } from './problems';
import { whileOpening } from './progress';

/** Browsers refuse longer addresses. */
const LONGEST_URL = 1_000_000;

/** How many of a backup's unreadable lines are listed. The notice counts them all. */
const MOST_PROBLEMS = 10;

export type Arrived = Added | Restored | ReceivedHandIn;
export type OpeningWork = () => Answer<Arrived>;

export interface OpeningOptions {
  /** For a refusal, and for the notices of a file that is not the one shown. */
  readonly fileName?: string;
  /** Whether the document takes this page's place in the history. */
  readonly replace?: boolean;
  /** Whether its notices stay until they are dismissed. */
  readonly lasting?: boolean;
}

type Destination = Pick<Added, 'id' | 'kind' | 'link' | 'wasHere'> & OpeningOptions;

/** What has come of the files that were chosen together. */
interface Batch {
  readonly added: (Added & OpeningOptions)[];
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

/** Finds the document that the hand-ins are for, and stores them for its page to collect. */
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
  // Ask `mayLeave` only now, because the open document may have been edited during the reading.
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

async function noteFailure(problem: Problem, { fileName = '' }: OpeningOptions): Promise<void> {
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

async function run(work: OpeningWork, options: OpeningOptions): Promise<boolean> {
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

export function enqueue(work: OpeningWork, options: OpeningOptions): Promise<boolean> {
  queued++;
  const running = queue.then(() => run(work, options)).finally(() => queued--);
  queue = Promise.allSettled([running]);
  return running;
}

export const isOpening = (): boolean => queued > 0;

/** Resolves when nothing is being opened or made. */
export async function openingsEnded(): Promise<void> {
  while (queued > 0) await queue;
}
