import { createSignal } from 'solid-js';
import type { Kind } from '../../domain/constants';
import { t } from '../../i18n/frame';
import { language } from '../../i18n/language';
import { pathOf, type PageName } from '../../i18n/routes';
import { recall, remember } from '../ui/preferences';
import { clearNotices, notify } from '../ui/toasts';

export const idInUrl = (): string | null => new URLSearchParams(location.search).get('id');

function requestInUrl(): { readonly id: string | null; readonly isExample: boolean } {
  return { id: idInUrl(), isExample: new URLSearchParams(location.search).has('example') };
}

/**
 * The document that the page should show. Setting a new object reopens it, even with the same id.
 */
const [request, setRequest] = createSignal(requestInUrl());

export { request };

/** Waits for the open document's writes, and says whether all of it is stored. */
let settle: (() => Promise<boolean>) | undefined;
let leavingIsAgreed = false;

export function guardLeaving(guard: typeof settle): void {
  settle = guard;
  leavingIsAgreed = false;
}

export function isLeavingAgreed(): boolean {
  return leavingIsAgreed;
}

/** Leaving a page ends its worker, so it waits for the save, and asks if that failed. */
export async function mayLeave(): Promise<boolean> {
  return !settle || (await settle()) || confirm(t.leaveUnsaved);
}

export function urlOf(kind: Kind, id?: string): string {
  return pathOf(language, kind) + (id === undefined ? '' : `?id=${encodeURIComponent(id)}`);
}

export function isPageOf(page: PageName): boolean {
  return document.documentElement.dataset.page === page;
}

/** Goes to another page, where `notice` is shown. The caller has checked `mayLeave`. */
export function leaveFor(url: string, notice = '', replace = false): void {
  if (notice) remember('notice', notice, 'sessionStorage');
  leavingIsAgreed = true;
  if (replace) location.replace(url);
  else location.assign(url);
}

export function showCarriedNotice(): void {
  const carried = recall('notice', 'sessionStorage');
  if (!carried) return;
  remember('notice', '', 'sessionStorage');
  notify(carried, { lasting: true });
}

/** Shows a document of this page's tool, or with no id its first screen, without a page load. */
export function show(kind: Kind, id?: string, replace = false): void {
  if (!replace) clearNotices();
  history[replace ? 'replaceState' : 'pushState'](null, '', urlOf(kind, id));
  followUrl();
}

export function followUrl(): void {
  setRequest(requestInUrl());
}
