import { chromium, type Page } from '@playwright/test';
import { LAUNCH_OPTIONS } from '../../scripts/launch/browser.js';
import { startSite } from '../../tests/browser/support/site';
import { openDocument } from '../../tests/browser/support/test';

const site = await startSite();
const browser = await chromium.launch(LAUNCH_OPTIONS);

/** Runs `work` on a clean profile, with the document open if one is given. */
export async function withPage<Value>(
  content: string | undefined,
  work: (page: Page) => Promise<Value>,
): Promise<Value> {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({ baseURL: site.url, viewport, serviceWorkers: 'block' });
  // tsx wraps named functions in this helper, also those that are sent to the page.
  await page.addInitScript('globalThis.__name = (value) => value');
  await page.goto('./');
  if (content) await openDocument(page, { name: 'Bench.txt', content });
  try {
    return await work(page);
  } finally {
    await page.close();
  }
}

export async function finish(): Promise<void> {
  await browser.close();
  await site.stop();
}
