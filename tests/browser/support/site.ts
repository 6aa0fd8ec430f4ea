import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import { serve } from '../../../bin/serve.js';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

/** Serves a build on a free port. `stop` may be called more than once. */
export async function startSite(folder = DIST) {
  const { server, url } = await serve(folder, 0);
  const stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return { url, stop };
}

/** Turns a build into the next one: every script has a new name, and the old names are gone. */
export function redeploy(folder) {
  const scripts = readdirSync(join(folder, '_astro')).filter((name) => name.endsWith('.js'));
  const next = (name) => name.replace(/\.js$/, '.next.js');
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|html)$/.test(file)) continue;
    const path = join(folder, file);
    let text = readFileSync(path, 'utf8').replaceAll('"revision":"', '"revision":"next-');
    for (const name of scripts) text = text.replaceAll(name, next(name));
    writeFileSync(path, text);
    if (file.startsWith('_astro')) renameSync(path, next(path));
  }
}

export const test = base.extend<{
  siteFolder: string;
  site: Awaited<ReturnType<typeof startSite>>;
}>({
  siteFolder: [DIST, { option: true }],
  /** The built site, on a server of this test's own. */
  site: async ({ siteFolder }, use) => {
    const site = await startSite(siteFolder);
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
});
