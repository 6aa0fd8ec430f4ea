import { createSignal, onMount } from 'solid-js';
import { isTyping, onWindow } from '../ui/events';
import { isPageOf } from './navigation';
import type * as Opening from './opening';

declare global {
  interface Window {
    /** Delivers the files of "Open with", where the system has it. */
    readonly launchQueue?: {
      setConsumer(consume: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
    };
  }
}

/** A link to play stays in the address of its own page, which reads it. */
const hasLink = (): boolean =>
  location.hash.startsWith('#recreo') || (/^#play\d/.test(location.hash) && !isPageOf('play'));

/** While true, a tool waits for the link's document instead of opening one of its own. */
const [isLinkPending, setIsLinkPending] = createSignal(hasLink());

export { isLinkPending };

/** A page loads this only when there is something to open or create. */
export function opening(): Promise<typeof Opening> {
  return import('./opening');
}

export async function openFiles(chosen: ArrayLike<File>): Promise<void> {
  // The browser empties its list once the event has ended.
  const files = Array.from(chosen);
  await (await opening()).openTogether(files);
}

async function openText(text: string): Promise<void> {
  await (await opening()).openText(text);
}

async function takeLink(): Promise<void> {
  if (!hasLink()) return;
  const fragment = location.hash;
  // A reload must not open the same link as a second document.
  history.replaceState(null, '', location.pathname + location.search);
  try {
    await (await opening()).openLink(fragment, { replace: true });
  } finally {
    setIsLinkPending(false);
  }
}

async function takeShared(): Promise<void> {
  if (location.search !== '?shared') return;
  history.replaceState(null, '', location.pathname);
  await (await opening()).openSharedForm();
}

/** Every way in besides the file picker: drop, paste, a link, "Open with" and the share sheet. */
export function acceptIncoming(): void {
  onWindow('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  onWindow('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFiles(event.dataTransfer.files);
  });
  onWindow('paste', (event) => {
    if (event.defaultPrevented || isTyping(event)) return;
    const text = event.clipboardData?.getData('text/plain');
    if (event.clipboardData?.files.length) void openFiles(event.clipboardData.files);
    else if (text) void openText(text);
  });
  onWindow('hashchange', () => void takeLink());
  onMount(() => {
    void takeLink();
    void takeShared();
    window.launchQueue?.setConsumer(({ files }) => {
      void Promise.all(files.map((handle) => handle.getFile())).then(openFiles);
    });
  });
}
