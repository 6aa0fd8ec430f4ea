import { createSignal } from 'solid-js';

export interface Toast {
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => unknown };
  /** Stays until it is dismissed, for a notice that must be read. */
  readonly lasting?: boolean;
  /** Called if the user closes it without taking its action. */
  readonly onDismiss?: () => void;
}

const MOST_NOTICES = 8;
const READING_MS = { base: 4_000, perCharacter: 60 };

const [notices, setNotices] = createSignal<readonly Toast[]>([]);
const [refusal, setRefusal] = createSignal<Toast>();
const [hosts, setHosts] = createSignal<readonly HTMLElement[]>([]);

export { notices, refusal };

export function dismiss(toast: Toast | undefined): void {
  setNotices((shown) => shown.filter((other) => other !== toast));
  setRefusal((shown) => (shown === toast ? undefined : shown));
}

/** Shows a notice that the caller may later `dismiss`. It replaces the last passing one. */
export function showNotice(toast: Toast): void {
  const stays = (other: Toast): boolean => other.lasting === true && other.text !== toast.text;
  setNotices((shown) => [...shown.filter(stays), toast].slice(-MOST_NOTICES));
  if (toast.lasting) return;
  setTimeout(() => dismiss(toast), READING_MS.base + READING_MS.perCharacter * toast.text.length);
}

/** Tells the user something, in `role="status"`. */
export function notify(text: string, options: Omit<Toast, 'text'> = {}): void {
  showNotice({ text, ...options });
}

/** Says why something was not done, in `role="alert"`, until dismissed or the next edit. */
export function refuse(text: string): void {
  setRefusal({ text });
}

export function clearRefusal(): void {
  setRefusal(undefined);
}

export function clearPassingNotice(): void {
  setNotices((shown) => shown.filter((toast) => toast.lasting));
}

/**
 * Clears the messages when the user moves on to something else. An offer, such as an update, stays.
 */
export function clearNotices(): void {
  setNotices((shown) => shown.filter((toast) => toast.lasting && toast.action));
}

/** Shows messages at the end of `element`, a modal or a full screen, until the returned function is called. */
export function hostToasts(element: HTMLElement): () => void {
  setHosts((all) => [...all, element]);
  return () => setHosts((all) => all.filter((other) => other !== element));
}

export function toastHost(): HTMLElement | undefined {
  return hosts().at(-1);
}
