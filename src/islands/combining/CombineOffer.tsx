import { onCleanup, onMount, type JSX } from 'solid-js';
import { t } from '../../i18n/combining';
import { partWordsOf } from '../../i18n/registry';
import type { DocumentHandle } from '../engine/document-handle';
import { engine } from '../engine/engine';
import { succeeded } from '../library/problems';
import { dismiss, showNotice, type Toast } from '../ui/toasts';
import { goToTask } from './go-to-task';
import { createCombiningWorker } from './worker';

/** Says which document this one looks like, each time that it is opened, until that is dismissed. */
export default function CombineOffer(props: {
  readonly doc: DocumentHandle;
  readonly original: string;
}): JSX.Element {
  const worker = createCombiningWorker();
  let offer: Toast | undefined;
  onCleanup(() => dismiss(offer));

  async function makeOffer(doc: DocumentHandle, id: string): Promise<void> {
    const [listing, words] = await Promise.all([
      engine.run((api) => api.library.list()),
      partWordsOf(doc.kind),
    ]);
    const entries = listing.ok ? listing.value.entries.filter(({ binned }) => !binned) : [];
    const original = entries.find((entry) => entry.id === id);
    const own = doc.status().id;
    // Other helpers' files that are waiting untouched are combined together with this one.
    const sources = entries
      .filter((entry) => entry.resembles === id && (entry.revision === 0 || entry.id === own))
      .map((entry) => entry.id)
      .reverse();
    if (!original || !words || !sources.includes(own)) return;
    const compared = await worker.run((api) => api.compare(id, sources));
    worker.stop();
    if (!compared.ok) return;
    offer = {
      text: t.looksLike(original.title, sources.length, compared.value.amount, words.things),
      action: { label: t.combine, run: () => goToTask(original, { type: 'combine', sources }) },
      lasting: true,
      onDismiss: () => void succeeded(engine.run((api) => api.library.keepApart(own))),
    };
    showNotice(offer);
  }

  onMount(() => void makeOffer(props.doc, props.original));
  return null;
}
