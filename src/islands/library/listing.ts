import { createEffect, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { Result } from '../../domain/result';
import { region } from '../../i18n/language';
import { LIBRARY_CHANNEL } from '../../worker/documents/constants';
import type { Problem } from '../../worker/documents/problems';
import type { Listing } from '../../worker/documents/listing';
import { engine, engineDeaths } from '../engine/engine';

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
  return listing;
}

export function formatMoment(moment: number): string {
  return new Date(moment).toLocaleString(region(), { dateStyle: 'medium', timeStyle: 'short' });
}
