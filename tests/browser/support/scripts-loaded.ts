import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './site';

/** Bytes of gzipped script before first use. The worker that reads files loads later. */
export const BUDGETS = { home: 40_000, tool: 150_000 };

/** The gzipped size of each script that a page and its workers load, inline ones included. */
export async function scriptsLoaded(page, path, ready) {
  const sizes = new Map();
  const note = (request) => {
    const { pathname } = new URL(request.url());
    if (!pathname.endsWith('.js')) return;
    sizes.set(pathname, gzipSync(readFileSync(join(DIST, pathname)), { level: 9 }).length);
  };
  page.on('request', note);
  await page.goto(path);
  await ready();
  await page.waitForLoadState('networkidle');
  page.off('request', note);
  const inline = await page.locator('script:not([src])').allTextContents();
  return sizes.set('inline', gzipSync(inline.join('')).length);
}

export const totalOf = (sizes) => [...sizes.values()].reduce((sum, size) => sum + size);
