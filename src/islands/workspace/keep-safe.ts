import { createEffect, createMemo, on, onCleanup, type Accessor } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { guardLeaving, isLeavingAgreed, urlOf } from '../library/navigation';
import { askForPersistence } from '../library/persistence';
import { onWindow } from '../ui/events';
import { recall, remember } from '../ui/preferences';
import { notify } from '../ui/toasts';

/** The page's part in losing nothing: leaving, coming back, and carrying on as a copy. */
export function keepSafe(doc: Accessor<DocumentHandle>): void {
  guardLeaving(() => doc().settle());
  onCleanup(() => guardLeaving(undefined));

  onWindow('beforeunload', (event) => {
    if (!doc().isSaved() && !isLeavingAgreed()) event.preventDefault();
  });
  // A tab that was asleep has missed the others' announcements.
  onWindow('focus', () => void doc().askPort((port) => port.sync()));

  const id = createMemo(() => doc().status().id);
  createEffect(() => history.replaceState(null, '', urlOf(doc().kind, id())));

  const splits = createMemo(() => doc().status().splits);
  const tellOfCopy = (): void => notify(t.split(doc().status().title), { lasting: true });
  createEffect(on(splits, tellOfCopy, { defer: true }));

  // Firefox puts this question to the user, so it comes once, when there is work to keep.
  createEffect(() => {
    if (!doc().status().canUndo || recall('askedToPersist')) return;
    if (remember('askedToPersist', 'yes')) void askForPersistence();
  });
}
