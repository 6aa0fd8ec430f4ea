import { createSignal, onMount } from 'solid-js';
import { SHARED_CACHE } from '../../worker/documents/constants';
import { isTyping, onWindow } from '../ui/events';
import type * as Opening from './opening';

declare global {
  interface Window {
    /** Delivers the files of "Open with", where the system has it. */
    readonly launchQueue?: {
      setConsumer(consume: (launch: { files: readonly FileSystemFileHandle[] }) => void): void;
    };
  }
}

const hasLink = (): boolean => location.hash.startsWith('#recreo');

/** While true, a tool waits for the link's document instead of opening one of its own. */
const [isLinkPending, setIsLinkPending] = createSignal(hasLink());

export { isLinkPending };

function opening(): Promise<typeof Opening> {
  return import('./opening');
}

export async function openFirst(files: ArrayLike<File> | null | undefined): Promise<void> {
  const file = files?.[0];
  if (file) await (await opening()).openFile(file);
}

async function takeLink(): Promise<void> {
  if (!hasLink()) return;
  const fragment = location.hash;
  // A reload must not open the same link as a second document.
  history.replaceState(null, '', location.pathname + location.search);
  try {
    await (await opening()).openLink(fragment);
  } finally {
    setIsLinkPending(false);
  }
}

async function takeShared(): Promise<void> {
  if (location.search !== '?shared') return;
  history.replaceState(null, '', location.pathname);
  const response = await caches.match('/shared', { cacheName: SHARED_CACHE });
  const form = await response?.formData();
  await caches.delete(SHARED_CACHE);
  const [file, text] = [form?.get('file'), form?.get('text')];
  if (file instanceof File) await openFirst([file]);
  else if (typeof text === 'string') await (await opening()).openText(text);
}

/** Every way in besides the file picker: drop, paste, a link, "Open with" and the share sheet. */
export function acceptIncoming(): void {
  onWindow('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  onWindow('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void openFirst(event.dataTransfer.files);
  });
  onWindow('paste', (event) => {
    if (event.defaultPrevented || isTyping(event)) return;
    const text = event.clipboardData?.getData('text/plain');
    if (event.clipboardData?.files.length) void openFirst(event.clipboardData.files);
    else if (text) void opening().then(({ openText }) => openText(text));
  });
  onWindow('hashchange', () => void takeLink());
  onMount(() => {
    void takeLink();
    void takeShared();
    window.launchQueue?.setConsumer(({ files }) => {
      void files[0]?.getFile().then((file) => openFirst([file]));
    });
  });
}
