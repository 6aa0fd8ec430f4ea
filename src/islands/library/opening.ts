import type { Kind } from '../../domain/constants';
import type { Result } from '../../domain/result';
import { t } from '../../i18n/library';
import { wordToolReport } from '../../i18n/registry';
import type { Restored } from '../../worker/documents/backup';
import type { Arrival } from '../../worker/documents/desk';
import type { Problem } from '../../worker/documents/problems';
import type { SeedOf } from '../../worker/documents/registry';
import { engine } from '../engine/engine';
import { clearRefusal, notify, refuse } from '../ui/toasts';
import { runCancellable } from './cancellable';
import { isPageOf, leaveFor, mayLeave, show, urlOf } from './navigation';
import { explain } from './problems';
import { whileOpening } from './progress';

/** Browsers refuse longer addresses. */
const LONGEST_URL = 1_000_000;

type Work = () => Promise<Result<Arrival | Restored, Problem>>;

interface Manner {
  /** The file's name, for a refusal. */
  readonly source?: string;
  /** Whether the document takes this page's place in the history. */
  readonly replace?: boolean;
  /** Whether its notices stay until they are dismissed. */
  readonly lasting?: boolean;
}

/** Requests take turns. Going to one's document could end the page, so only the last is gone to. */
let turns: Promise<unknown> = Promise.resolve();
let waiting = 0;
let destination: (Arrival & Manner) | undefined;

async function goTo(target: Arrival & Manner): Promise<void> {
  const { id, kind, notices, link, replace, lasting = true } = target;
  const sentences = await Promise.all(notices.map((notice) => wordToolReport(kind, notice)));
  const notice = sentences.join(' ');
  // Asked last, because the open document can be edited while another is being read.
  if (!(await mayLeave())) return;
  if (isPageOf(kind)) {
    show(kind, id, replace);
    if (notice) notify(notice, { lasting });
  } else if (link === undefined) {
    leaveFor(urlOf(kind, id), notice, replace);
  } else if (link.length < LONGEST_URL) {
    leaveFor(urlOf(kind) + link, notice, replace);
  } else {
    refuse(t.openInItsTool);
  }
}

async function takeTurn(work: Work, manner: Manner): Promise<boolean> {
  try {
    const result = await whileOpening(work());
    if (!result.ok) await explain(result.problem, manner.source && t.notOpened(manner.source));
    else if ('id' in result.value) destination = { ...result.value, ...manner };
    else notify(t.restored(result.value), { lasting: true });
    return result.ok;
  } finally {
    if (waiting === 1 && destination)
      await goTo(destination).finally(() => (destination = undefined));
  }
}

function receive(work: Work, manner: Manner): Promise<boolean> {
  waiting++;
  const turn = turns.then(() => takeTurn(work, manner)).finally(() => waiting--);
  turns = Promise.allSettled([turn]);
  return turn;
}

/** Resolves when nothing is being opened or made. */
export async function openingsEnded(): Promise<void> {
  while (waiting > 0) await turns;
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
  if (waiting > 0) return false;
  if (!isAutomatic) clearRefusal();
  const work: Work = () => engine.run((api) => api.create(kind, title, seed));
  return receive(work, { replace: isAutomatic, lasting: false });
}

export function openFile(file: File): Promise<boolean> {
  clearRefusal();
  const work: Work = () => runCancellable(t.opening, (api, goOn) => api.openFile(file, goOn));
  return receive(work, { source: file.name });
}

export function openText(text: string): Promise<boolean> {
  return openFile(new File([text], t.pastedText));
}

export function openLink(fragment: string): Promise<boolean> {
  clearRefusal();
  const work: Work = () => runCancellable(t.opening, (api, goOn) => api.openLink(fragment, goOn));
  return receive(work, { replace: true });
}
