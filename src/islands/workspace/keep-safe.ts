import { createEffect, createMemo, on, onCleanup } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { guardLeaving, isLeavingAgreed, urlOf } from '../library/navigation';
import { askForPersistence } from '../library/persistence';
import { onWindow } from '../ui/events';
import { recall, remember } from '../ui/preferences';
import { notify } from '../ui/toasts';

/** The page's part in losing nothing: leaving, coming back, and carrying on as a copy. */
export function keepSafe(props: { readonly doc: DocumentHandle }): void {
  createEffect(() => guardLeaving(props.doc.settle));
  onCleanup(() => guardLeaving(undefined));

  onWindow('beforeunload', (event) => {
    if (!props.doc.isSaved() && !isLeavingAgreed()) event.preventDefault();
  });
  // A tab that was asleep has missed the others' announcements.
  onWindow('focus', () => void props.doc.askPort((port) => port.sync()));

  const id = createMemo(() => props.doc.status().id);
  createEffect(() => history.replaceState(null, '', urlOf(props.doc.kind, id())));

  const splits = createMemo(() => props.doc.status().splits);
  const tellOfCopy = (): void => notify(t.split(props.doc.status().title), { lasting: true });
  createEffect(on(splits, tellOfCopy, { defer: true }));

  // Firefox puts this question to the user, so it comes once, when there is work to keep.
  createEffect(() => {
    if (!props.doc.status().canUndo || recall('askedToPersist')) return;
    if (remember('askedToPersist', 'yes')) void askForPersistence();
  });
}
