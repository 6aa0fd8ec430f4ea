import { createSignal, lazy, onMount, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { isCancellation, WorkerDied } from '../engine/bridge';
import { onWindow } from '../ui/events';
import { Glyph } from '../ui/Glyph';
import { remember } from '../ui/preferences';
import { refuse } from '../ui/toasts';
import { ToastStack } from '../ui/ToastStack';
import { acceptIncoming, openFirst } from './incoming';
import { leaveFor, mayLeave, showCarriedNotice } from './navigation';
import { offline, prepareOffline } from './offline';
import { redirectToPreferredLanguage } from './preferred-language';
import { isOpening } from './progress';

const LibraryDialog = lazy(() => import('./LibraryDialog'));

/** The last resort: whatever nobody handled is shown, never lost in the console. */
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
  }
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  void mayLeave().then((may) => may && leaveFor(link.href));
}

/** The live part of the frame around every page: opening, the library, messages, offline. */
export default function AppActions(): JSX.Element {
  return (
    <Show when={!redirectToPreferredLanguage()}>
      <Actions />
    </Show>
  );
}

function Actions(): JSX.Element {
  const [isLibraryOpen, setIsLibraryOpen] = createSignal(false);

  onWindow('unhandledrejection', (event) => showFailure(event.reason));
  // A worker's exception arrives with a line but no Error; a ResizeObserver's warning has neither.
  onWindow('error', ({ lineno, message }) => lineno > 0 && showFailure(new Error(message)));
  onWindow('click', followLink);
  // A page restored from the back-forward cache has missed other tabs' writes.
  onWindow('pageshow', (event) => event.persisted && location.reload());
  acceptIncoming();
  prepareOffline();
  onMount(showCarriedNotice);

  function pick(input: HTMLInputElement): void {
    void openFirst(input.files);
    // Otherwise choosing the same file again would not be a change.
    input.value = '';
  }

  return (
    <>
      <label class="rail-item">
        <Glyph name="open" />
        <span>{t.openFile}</span>
        <input type="file" onChange={(event) => pick(event.currentTarget)} />
      </label>
      <button type="button" class="rail-item" onClick={() => setIsLibraryOpen(true)}>
        <Glyph name="library" />
        <span>{t.library}</span>
      </button>
      <p class="rail-sign" data-state={offline()} title={t.offline[offline()]}>
        <Glyph name={offline() === 'ready' ? 'ready' : 'cloud'} />
        <span>{t.offline[offline()]}</span>
      </p>
      <Show when={isOpening()}>
        <progress class="page-progress" aria-label={t.opening} />
      </Show>
      <Show when={isLibraryOpen()}>
        <LibraryDialog onClose={() => setIsLibraryOpen(false)} />
      </Show>
      <ToastStack />
    </>
  );
}
