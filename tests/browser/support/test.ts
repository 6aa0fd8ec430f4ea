import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { violationsOf } from './faults';
import { test as base } from './site';

export { expect };

export const test = base.extend<{ pageErrors: string[] }>({
  /** Any uncaught error or breach of the security policy fails the test, unless it removes it. */
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on('weberror', (event) => errors.push(String(event.error().stack)));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Gives "Open file" a path or `{ name, content }`, or a list of them. */
export async function openFile(page, files) {
  const payloadOf = (file) =>
    typeof file === 'string'
      ? file
      : { name: file.name, mimeType: 'text/plain', buffer: Buffer.from(file.content) };
  await page.locator('input[type=file]').setInputFiles([files].flat().map(payloadOf));
}

export function idOf(page) {
  return new URL(page.url()).searchParams.get('id');
}

/** Opens a good file, and waits until its document is showing and saved. */
export async function openDocument(page, file) {
  await page.locator('input[type=file]').waitFor({ state: 'attached' });
  // These pages open a document by themselves; let that finish first.
  if (/\/(aliens|levels|structures)\/$/.test(page.url())) await expectSaved(page);
  const before = idOf(page);
  await openFile(page, file);
  // A file that is exactly the open document leaves the page on it.
  const copyOffer = button(page, /^(Open a copy|Abrir una copia)$/);
  const hasOpened = async () =>
    ![null, before].includes(idOf(page)) || (await copyOffer.isVisible());
  await expect.poll(hasOpened, { intervals: [50], timeout: 60_000 }).toBe(true);
  await expectSaved(page);
}

export async function expectSaved(page) {
  await expect(page.getByRole('status').filter({ hasText: /^(Saved|Guardado)$/ })).toBeVisible();
}

/** The name and bytes of the file that `action` downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** The text that "Export" downloads. */
export async function exported(page) {
  const press = () => button(page, /^(Export|Exportar)$/).click();
  return (await downloaded(page, press)).bytes.toString('utf8');
}

export async function chooseFromMore(page, item) {
  await page.getByRole('button', { name: /^(More|Más)$/ }).click();
  await page.getByRole('button', { name: item, exact: true }).click();
}

/** For a passing state that the tours of `screens/` do not reach. */
export async function expectAccessible(page) {
  expect(await violationsOf(page)).toEqual([]);
}

/** Visits the home page once, then stops the server. Needs `serviceWorkers: 'allow'`. */
export async function goOffline(page, site) {
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await site.stop();
}
