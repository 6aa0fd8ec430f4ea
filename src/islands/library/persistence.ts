import { createSignal, onCleanup, type Accessor } from 'solid-js';
import { LIBRARY_CHANNEL } from '../../worker/constants';
import type { Announcement } from '../../worker/storage/store';
import { engine } from '../engine/engine';
import { onWindow } from '../ui/events';
import { recall, remember } from '../ui/preferences';

const WEEK_MS = 7 * 24 * 60 * 60 * 1_000;

/**
 * The last backup. A page can tell whether a share sheet sent it, but not whether a download was
 * saved.
 */
interface LastBackup {
  readonly moment: number;
  readonly wasShared: boolean;
}

/** Whether the browser has agreed not to clear our storage. Undefined until it has answered. */
const [isPersistent, setIsPersistent] = createSignal<boolean>();

const [lastBackup, setLastBackup] = createSignal<LastBackup>({
  moment: Number(recall('lastBackup') ?? 0),
  wasShared: recall('lastBackupShared') === 'yes',
});

export { isPersistent, lastBackup };

export function noteBackup(wasShared: boolean): void {
  const { moment } = setLastBackup({ moment: Date.now(), wasShared });
  remember('lastBackup', String(moment));
  remember('lastBackupShared', wasShared ? 'yes' : 'no');
}

/** A browser that has no such storage, or that denies the question, has not agreed. */
async function askBrowser(question: 'persist' | 'persisted'): Promise<void> {
  const [answer] = await Promise.allSettled([
    'storage' in navigator && navigator.storage[question](),
  ]);
  const agrees = answer.status === 'fulfilled' && answer.value;
  setIsPersistent((agreed) => agreed === true || agrees);
}

export function askForPersistence(): void {
  if (!isPersistent()) void askBrowser('persist');
}

/**
 * Asks for persistent storage until it is granted: on installing, and after the first work that
 * each page stores. Returns whether to remind the user of backups meanwhile, and why.
 */
export function watchPersistence(): Accessor<'none' | 'old' | undefined> {
  const [lastEdit, setLastEdit] = createSignal(0);
  const noteEdit = ({ revision = 0, updated = 0 }: Announcement): void => {
    // A document that was never edited is an example, or came from a file that the user has.
    if (revision > 0) setLastEdit((latest) => Math.max(latest, updated));
  };
  let hasAsked = false;
  const channel = new BroadcastChannel(LIBRARY_CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<Announcement>): void => {
    noteEdit(data);
    // Only once a page, because Firefox puts the question to the user.
    if (!hasAsked) askForPersistence();
    hasAsked = true;
  };
  onCleanup(() => channel.close());
  onWindow('appinstalled', askForPersistence);
  void askBrowser('persisted');
  void engine
    .run((api) => api.library.list())
    .then((listing) => listing.ok && listing.value.entries.forEach(noteEdit));

  return () => {
    const { moment } = lastBackup();
    if (isPersistent() !== false || lastEdit() <= moment) return undefined;
    if (moment === 0) return 'none';
    return Date.now() - moment > WEEK_MS ? 'old' : undefined;
  };
}
