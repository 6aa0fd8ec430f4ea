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
import { isPageOf, leaveFor, mayLeave, show, urlOf } from './navigation';
import { describe } from './problems';
import { whileOpening } from './progress';

/** Browsers refuse longer addresses. */
const LONGEST_URL = 1_000_000;

async function goTo({ id, kind, notices, link }: Arrival, replace: boolean): Promise<void> {
  const sentences = await Promise.all(notices.map((notice) => wordToolReport(kind, notice)));
  if (isPageOf(kind)) {
    show(kind, id, replace);
    for (const sentence of sentences) notify(sentence, { lasting: true });
  } else if (link === undefined) {
    leaveFor(urlOf(kind, id), sentences, replace);
  } else if (link.length < LONGEST_URL) {
    leaveFor(urlOf(kind) + link, sentences, replace);
  } else {
    refuse(t.openInItsTool);
  }
}

async function receive(
  work: () => Promise<Result<Arrival | Restored, Problem>>,
  { source = '', replace = false } = {},
): Promise<boolean> {
  if (!(await mayLeave())) return false;
  clearRefusal();
  const result = await whileOpening(work());
  if (!result.ok) {
    const cause = await describe(result.problem);
    refuse(source ? `${t.notOpened(source)} ${cause}` : cause);
  } else if ('id' in result.value) {
    await goTo(result.value, replace);
  } else {
    notify(t.restored(result.value), { lasting: true });
  }
  return result.ok;
}

/** Makes a document and shows it, or says why not. Resolves to whether it was made. */
export function createDocument<K extends Kind>(
  kind: K,
  title: string,
  seed: SeedOf<K>,
  { replace = false } = {},
): Promise<boolean> {
  return receive(() => engine.run((api) => api.create(kind, title, seed)), { replace });
}

export function openFile(file: File): Promise<boolean> {
  return receive(() => engine.run((api) => api.openFile(file)), { source: file.name });
}

export function openText(text: string): Promise<boolean> {
  return openFile(new File([text], t.pastedText));
}

export function openLink(fragment: string): Promise<boolean> {
  return receive(() => engine.run((api) => api.openLink(fragment)), { replace: true });
}
