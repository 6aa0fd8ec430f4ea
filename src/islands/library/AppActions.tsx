import { FolderOpen } from 'lucide';
import { onMount, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { isCancellation, WorkerDied } from '../engine/bridge';
import { leaveKeysToInputMethod, onWindow } from '../ui/events';
import { recoverLostFocus } from '../ui/focus';
import { Icon } from '../ui/Icon';
import { remember } from '../ui/preferences';
import { guardSecondTaps } from '../ui/second-tap';
import { refuse } from '../ui/toasts';
import { acceptIncoming, openFiles } from './incoming';
import { LibraryButton } from './LibraryButton';
import { leaveFor, mayLeave, showCarriedNotice } from './navigation';
import { prepareOffline } from './offline';
import { redirectToPreferredLanguage } from './preferred-language';
import { isOpening } from './progress';
import { StatusBar } from './StatusBar';

/** Shows an error that nothing else handled. */
function showFailure(error: unknown): void {
  if (error instanceof WorkerDied) refuse(t.workerDied);
  else if (error instanceof Error && !isCancellation(error)) refuse(t.unexpected(error.message));
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (link?.origin !== location.origin || link.download || event.defaultPrevented) return;
  if (link.hreflang) {
    remember('language', link.hreflang);
    link.search = location.search;
    link.hash = location.hash;
  }
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void mayLeave().then((may) => may && leaveFor(link.href));
}

/** What every page has: opening files, the library, messages and the offline state. */
export default function AppActions(): JSX.Element {
  return (
    <Show when={!redirectToPreferredLanguage()}>
      <Actions />
    </Show>
  );
}

function Actions(): JSX.Element {
  onWindow('unhandledrejection', (event) => showFailure(event.reason));
  // Test for a line number: a worker's exception has one but no Error, and a ResizeObserver's
  // harmless warning has neither.
  onWindow('error', ({ lineno, message }) => lineno > 0 && showFailure(new Error(message)));
  onWindow('click', followLink);
  // A page restored from the back-forward cache has missed other tabs' writes.
  onWindow('pageshow', (event) => event.persisted && location.reload());
  recoverLostFocus(document.body);
  guardSecondTaps();
  leaveKeysToInputMethod();
  acceptIncoming();
  prepareOffline();
  onMount(showCarriedNotice);

  function pick(input: HTMLInputElement): void {
    void openFiles(input.files ?? []);
    // Clear the input, or choosing the same file again would fire no change event.
    input.value = '';
  }

  return (
    <>
      <label class="rail-item">
        <Icon of={FolderOpen} />
        <span>{t.openFile}</span>
        <input
          type="file"
          multiple
          class="covering"
          onChange={(event) => pick(event.currentTarget)}
        />
      </label>
      <LibraryButton />
      <Show when={isOpening()}>
        <progress class="page-progress" aria-label={t.opening} />
      </Show>
      <StatusBar />
    </>
  );
}
