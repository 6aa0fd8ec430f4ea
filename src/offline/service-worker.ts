import { cacheNames, copyResponse } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { SHARED_CACHE } from '../worker/constants';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const ASSETS = `${scope}_astro/`;
/** The scripts of earlier versions, for tabs that are still running one. */
const RETIRED_CACHE = `recreo-retired-${scope}`;

const PARALLEL_DOWNLOADS = 6;

const files = self.__WB_MANIFEST;
const precache = new PrecacheController();
precache.addToCacheList(files);

/** A controller fetches one file at a time, and there are hundreds, so several share the list. */
function install(event: ExtendableEvent): void {
  for (let share = 0; share < PARALLEL_DOWNLOADS; share++) {
    const controller = new PrecacheController();
    controller.addToCacheList(files.filter((_, index) => index % PARALLEL_DOWNLOADS === share));
    event.waitUntil(controller.install(event));
  }
}

/** Workbox drops old files on activation, and an old tab may not have loaded its lazy ones yet. */
async function retireOldAssets(): Promise<void> {
  const current = await caches.open(cacheNames.precache);
  const retired = await caches.open(RETIRED_CACHE);
  for (const request of await current.keys()) {
    if (!request.url.startsWith(ASSETS) || precache.getCacheKeyForURL(request.url)) continue;
    const response = await current.match(request);
    if (response) await retired.put(request, response);
  }
}

/** A page has just loaded on this version. If it is the only one, no old tab is left. */
async function dropRetiredAssets(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (tabs.length <= 1) await caches.delete(RETIRED_CACHE);
}

/** Fetches the files that are gone from the cache, as after "Clear cached data". */
async function refill(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !held.has(key));
  if (missing.length === 0) return;
  // If the site has moved on to another version, its files must not be stored as this one's.
  const { installing, waiting } = await self.registration.update();
  if (installing ?? waiting) throw new Error('This version is no longer served');
  for (const [url, key] of missing) {
    const response = await fetch(url, { cache: 'no-cache' });
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    // A page cannot be answered with a response that was redirected.
    await cache.put(key, response.redirected ? await copyResponse(response) : response);
  }
}

let refilling: Promise<void> | undefined;

/** Tells a page whether the whole app is in the cache. */
async function answerCheck(port: MessagePort): Promise<void> {
  refilling ??= refill().finally(() => (refilling = undefined));
  const [outcome] = await Promise.allSettled([refilling]);
  port.postMessage(outcome.status === 'fulfilled');
}

self.addEventListener('install', install);

self.addEventListener('activate', (event) => {
  // Claiming lets the page of the very first visit go offline without a reload.
  event.waitUntil(self.clients.claim());
  event.waitUntil(retireOldAssets().then(() => precache.activate(event)));
});

self.addEventListener('message', (event) => {
  if (event.data === 'activate') event.waitUntil(self.skipWaiting());
  if (event.data === 'loaded') event.waitUntil(dropRetiredAssets());
  // The check is the only message that expects an answer.
  if (event.ports[0]) event.waitUntil(answerCheck(event.ports[0]));
});

registerRoute(
  new PrecacheRoute(precache, {
    ignoreURLParametersMatching: [/.*/],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
  }),
);

registerRoute(
  ({ url }) => url.href.startsWith(ASSETS),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: RETIRED_CACHE })) ?? fetch(request),
);

// The system's share sheet posts here. The home page picks the form up and opens it.
registerRoute(
  `${scope}share`,
  async ({ request }) => {
    const cache = await caches.open(SHARED_CACHE);
    await cache.put('/shared', new Response(await request.formData()));
    return Response.redirect(`${scope}?shared`, 303);
  },
  'POST',
);
