import { createEffect, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { Result } from '../../domain/result';
import { region } from '../../i18n/language';
import { LIBRARY_CHANNEL } from '../../worker/constants';
import type { Problem } from '../../worker/problems';
import type { Listing } from '../../worker/storage/store';
import { engine, engineDeaths } from '../engine/engine';
import { reconnectWhile } from './reconnect';

const RETRY_MS = 3_000;

/** The library's contents, following every tab's writes. */
export function createListing(): Accessor<Result<Listing, Problem> | undefined> {
  const [listing, setListing] = createSignal<Result<Listing, Problem>>();
  const refresh = (): void => void engine.run((api) => api.library.list()).then(setListing);
  const channel = new BroadcastChannel(LIBRARY_CHANNEL);
  channel.onmessage = refresh;
  onCleanup(() => channel.close());
  createEffect(() => {
    engineDeaths();
    refresh();
  });
  const problem = (): Problem | undefined => {
    const result = listing();
    return result?.ok === false ? result.problem : undefined;
  };
  // Keep asking while storage fails, because no event says when it works again.
  createEffect(() => {
    if (!problem()) return;
    const timer = setTimeout(refresh, RETRY_MS);
    onCleanup(() => clearTimeout(timer));
  });
  reconnectWhile(() => problem()?.code === 'storage-unavailable');
  return listing;
}

export function formatMoment(moment: number): string {
  return new Date(moment).toLocaleString(region(), { dateStyle: 'medium', timeStyle: 'short' });
}
