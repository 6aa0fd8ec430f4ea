import { button, test as base, expect, expectSaved, exported, openFile } from '../support/test';

const TABLET = {
  viewport: { width: 820, height: 1180 },
  hasTouch: true,
  serviceWorkers: 'allow',
} as const;

export const test = base.extend<{
  tablets: (count: number) => Promise<import('@playwright/test').Page[]>;
}>({
  /** Separate profiles that have each visited once. The site is then gone. */
  tablets: async ({ browser, site, pageErrors }, use) => {
    const contexts = [];
    await use(async (count) => {
      async function visit() {
        const context = await browser.newContext({ ...TABLET, baseURL: site.url });
        contexts.push(context);
        context.on('weberror', (event) => pageErrors.push(String(event.error().stack)));
        const page = await context.newPage();
        await page.goto('./');
        await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
        return page;
      }
      const pages = await Promise.all(Array.from({ length: count }, visit));
      await site.stop();
      return pages;
    });
    for (const context of contexts) await context.close();
  },
});

export const send = async (page, name) => ({ name, content: await exported(page) });

/** Opens files that have come back, and accepts the offer to combine them. */
export async function offerToCombine(page, files, notice) {
  await openFile(page, files);
  await expect(page.getByRole('status').filter({ hasText: notice })).toBeVisible();
  await button(page, 'Combine').tap();
  return page.getByRole('dialog', { name: 'Combine', exact: true });
}

export async function combine(dialog) {
  await button(dialog, 'Combine').tap();
  await expect(dialog).toBeHidden();
  await expectSaved(dialog.page());
}
