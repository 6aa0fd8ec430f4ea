import { createEffect, createSignal, onCleanup } from 'solid-js';
import { t } from '../../i18n/frame';
import { BASE } from '../../i18n/routes';
import { dismiss, notices, notify, type Toast } from '../ui/toasts';
import { mayLeave } from './navigation';
import { isOpening } from './progress';

const CHECK_EVERY_MS = 60 * 60 * 1_000;
const QUIET_MS = 700;

const [offline, setOffline] = createSignal<'preparing' | 'ready' | 'unavailable'>('preparing');

export { offline };

/** Set during a game, with the offer that is waiting for its end. */
let held: { offer: Toast | undefined } | undefined;

function offer(toast: Toast): void {
  if (held) held.offer = toast;
  else notify(toast.text, toast);
}

/** Keeps the offer of a new version out of sight, until the returned function is called. */
export function holdUpdateOffer(): () => void {
  const hold = (held = { offer: notices().find(({ text }) => text === t.updateReady) });
  dismiss(hold.offer);
  return () => {
    held = undefined;
    if (hold.offer) offer(hold.offer);
  };
}

/** Only the tab that asked reloads: any other keeps the version that it is running. */
async function update(registration: ServiceWorkerRegistration): Promise<void> {
  if (!(await mayLeave())) return;
  const { waiting } = registration;
  if (!waiting) {
    location.reload();
    return;
  }
  waiting.addEventListener('statechange', () => {
    if (waiting.state === 'activated') location.reload();
  });
  waiting.postMessage('activate');
}

function watch(registration: ServiceWorkerRegistration): void {
  const review = (): void => {
    const { installing, waiting, active } = registration;
    if (active) setOffline('ready');
    else setOffline((installing ?? waiting) ? 'preparing' : 'unavailable');
    if (!active || !waiting) return;
    const action = { label: t.update, run: () => update(registration) };
    offer({ text: t.updateReady, action, lasting: true });
  };
  const follow = (): void => registration.installing?.addEventListener('statechange', review);
  registration.addEventListener('updatefound', follow);
  follow();
  review();
}

async function register(): Promise<void> {
  const [registered] = await Promise.allSettled([navigator.serviceWorker.register(`${BASE}sw.js`)]);
  // A browser that blocks service workers may answer with nothing instead of refusing.
  const registration = registered.status === 'fulfilled' ? registered.value : undefined;
  if (!registration) return void setOffline('unavailable');
  watch(registration);
  navigator.serviceWorker.controller?.postMessage('loaded');
  // The check fails whenever there is no signal, which is this app's normal state.
  setInterval(() => void Promise.allSettled([registration.update()]), CHECK_EVERY_MS);
}

/** Fetching the whole app would slow the page's own start, so it waits for a quiet moment. */
export function prepareOffline(): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return void setOffline('unavailable');
  if (navigator.serviceWorker.controller) setOffline('ready');
  let registering: Promise<void> | undefined;
  createEffect(() => {
    if (registering || isOpening()) return;
    const timer = setTimeout(() => void (registering = register()), QUIET_MS);
    onCleanup(() => clearTimeout(timer));
  });
}
