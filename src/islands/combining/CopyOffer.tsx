import { createEffect, createMemo, on, onCleanup, onMount, type JSX } from 'solid-js';
import { t } from '../../i18n/combining';
import type { DocumentHandle } from '../engine/document-handle';
import { engine } from '../engine/engine';
import { mayLeave, show } from '../library/navigation';
import { explain } from '../library/problems';
import { dismiss, showNotice } from '../ui/toasts';

/** Says that the file which was opened is this very document, until an edit makes that untrue. */
export default function CopyOffer(props: {
  readonly doc: DocumentHandle;
  readonly onClose: () => void;
}): JSX.Element {
  async function openCopy(): Promise<void> {
    const { doc } = props;
    if (!(await mayLeave())) return;
    const { id } = doc.status();
    const copy = await engine.run((api) => api.library.duplicate(id));
    if (copy.ok) show(doc.kind, copy.value.id);
    else await explain(copy.problem);
  }

  onMount(() => {
    const action = { label: t.openCopy, run: openCopy };
    const text = t.alreadyHere(props.doc.status().title);
    const offer = { text, action, lasting: true, onDismiss: props.onClose };
    showNotice(offer);
    onCleanup(() => dismiss(offer));
  });
  const canUndo = createMemo(() => props.doc.status().canUndo);
  createEffect(on(canUndo, () => props.onClose(), { defer: true }));
  return null;
}
