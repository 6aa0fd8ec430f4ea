import { cacheNames } from 'workbox-core';
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { SHARED_CACHE } from '../worker/documents/constants';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const ASSETS = `${scope}_astro/`;
/** The scripts of earlier versions, for tabs that are still running one. */
const RETIRED_CACHE = `recreo-retired-${scope}`;

const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);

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

self.addEventListener('install', (event) => event.waitUntil(precache.install(event)));

self.addEventListener('activate', (event) => {
  // Claiming lets the page of the very first visit go offline without a reload.
  event.waitUntil(self.clients.claim());
  event.waitUntil(retireOldAssets().then(() => precache.activate(event)));
});

self.addEventListener('message', (event) => {
  if (event.data === 'activate') event.waitUntil(self.skipWaiting());
  if (event.data === 'loaded') event.waitUntil(dropRetiredAssets());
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
