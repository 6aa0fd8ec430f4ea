import { createEffect, createSignal, onCleanup } from 'solid-js';
// The package's main file is compiled for ES5, at twice the size.
import { messageSW } from 'workbox-window/messageSW.js';
import { Workbox } from 'workbox-window/Workbox.js';
import { t } from '../../i18n/frame';
import { BASE } from '../../i18n/routes';
import { onWindow } from '../ui/events';
import { dismiss, showNotice, toastHost } from '../ui/toasts';
import { mayLeave } from './navigation';
import { isOpening } from './progress';

const UPDATE_EVERY_MS = 60 * 60 * 1_000;
/** A signal can come back without an `online` event, as when the Wi-Fi never dropped. */
const RETRY_EVERY_MS = 10_000;
const QUIET_MS = 700;

const [offline, setOffline] = createSignal<'preparing' | 'ready' | 'unavailable'>('preparing');
const [hasUpdate, setHasUpdate] = createSignal(false);
const [holds, setHolds] = createSignal(0);

export { offline };

/** Keeps the offer of a new version out of sight, until the returned function is called. */
export function holdUpdateOffer(): () => void {
  setHolds((count) => count + 1);
  return () => setHolds((count) => count - 1);
}

/** Only the tab that asked reloads: any other keeps the version that it is running. */
async function update(): Promise<void> {
  if (!(await mayLeave())) return;
  const { waiting } = await navigator.serviceWorker.ready;
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  if (waiting) waiting.postMessage('activate');
  else location.reload();
}

function offerUpdates(): void {
  createEffect(() => {
    // A reload would close the dialog or the full screen that the user is in.
    if (!hasUpdate() || holds() > 0 || toastHost()) return;
    const offer = {
      text: t.updateReady,
      action: { label: t.update, run: update },
      lasting: true,
      onDismiss: () => setHasUpdate(false),
    };
    showNotice(offer);
    onCleanup(() => dismiss(offer));
  });
}

/** The service worker answers once it has looked for every file, and fetched any that is missing. */
async function checkCache(worker: ServiceWorker): Promise<void> {
  const isWhole: unknown = await messageSW(worker, { type: 'check' });
  setOffline(isWhole === true ? 'ready' : 'unavailable');
}

function review({ installing, waiting, active }: ServiceWorkerRegistration): void {
  if (active && waiting) setHasUpdate(true);
  if (active) void checkCache(active);
  else setOffline((installing ?? waiting) ? 'preparing' : 'unavailable');
}

/** Installs the app, or looks for a new version. Failing is normal: there is often no signal. */
async function register(): Promise<void> {
  const workbox = new Workbox(`${BASE}sw.js`);
  const [attempt] = await Promise.allSettled([workbox.register()]);
  const registration = attempt.status === 'fulfilled' ? attempt.value : undefined;
  if (!registration) {
    if (!navigator.serviceWorker.controller) setOffline('unavailable');
    return;
  }
  for (const type of ['waiting', 'activated', 'redundant'] as const) {
    workbox.addEventListener(type, () => review(registration));
  }
  // Workbox does not report an installation that an earlier page began.
  registration.installing?.addEventListener('statechange', () => review(registration));
  review(registration);
  if (registration.active) await Promise.allSettled([workbox.update()]);
}

function keepRegistered(): void {
  void register();
  setInterval(() => void register(), UPDATE_EVERY_MS);
  setInterval(() => offline() === 'unavailable' && void register(), RETRY_EVERY_MS);
}

/** Call once for the page. */
export function prepareOffline(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return void setOffline('unavailable');
  const checkController = (): void => {
    const { controller } = navigator.serviceWorker;
    if (controller) void checkCache(controller);
  };
  navigator.serviceWorker.controller?.postMessage('loaded');
  checkController();
  onWindow('focus', checkController);
  onWindow('online', () => void register());
  offerUpdates();

  // Fetching the whole app would slow the page's own start, so it waits for a quiet moment.
  let hasStarted = false;
  createEffect(() => {
    if (hasStarted || isOpening()) return;
    const timer = setTimeout(() => {
      hasStarted = true;
      keepRegistered();
    }, QUIET_MS);
    onCleanup(() => clearTimeout(timer));
  });
}
