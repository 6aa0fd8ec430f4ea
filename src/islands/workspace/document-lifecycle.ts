import { createEffect, createMemo, on, onCleanup, onMount } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { opening } from '../library/incoming';
import { guardLeaving, isLeavingAgreed, urlOf } from '../library/navigation';
import { reconnectWhile } from '../library/reconnect';
import { offerRevisit } from '../questions/revisit';
import { onWindow } from '../ui/events';
import { notify } from '../ui/toasts';

/** Guards leaving with unsaved work, catches up on return, and follows the document into a copy. */
export function useDocumentLifecycle(props: { readonly doc: DocumentHandle }): void {
  createEffect(() => guardLeaving(props.doc.settle));
  onCleanup(() => guardLeaving(undefined));

  onWindow('beforeunload', (event) => {
    const isAtRisk = !props.doc.isSaved() || props.doc.status().removal === 'erased';
    if (isAtRisk && !isLeavingAgreed()) event.preventDefault();
  });
  // Catch up on focus: a tab that was asleep has missed other tabs' changes.
  onWindow('focus', () => void props.doc.askPort((port) => port.sync()));

  const id = createMemo(() => props.doc.status().id);
  createEffect(() => history.replaceState(null, '', urlOf(props.doc.kind, id())));

  onMount(() => {
    const opened = id();
    void offerRevisit(opened, async (file) =>
      (await opening()).openFile(file, { instead: opened }),
    );
  });

  const conflicts = createMemo(() => props.doc.status().conflicts);
  const announceCopy = (): void => notify(t.split(props.doc.status().title), { lasting: true });
  createEffect(on(conflicts, announceCopy, { defer: true }));

  reconnectWhile(() => props.doc.status().problem?.code === 'storage-unavailable');
}
