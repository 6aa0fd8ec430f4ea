import { gzipSync } from 'node:zlib';
import {
  button,
  chooseFromMore,
  expect,
  exported,
  idOf,
  openDocument,
  test,
} from '../support/test';
import { CUP, LEVEL, openLibrary, ROSTER } from './support';

test('a link opens as a new document on a clean profile, in its own language', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./');
  await openDocument(page, CUP);
  await chooseFromMore(page, 'Share a link');
  await page.getByRole('button', { name: 'Link for this computer' }).click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await browser.newPage({ locale: 'es-MX', serviceWorkers: 'block' });
  await friend.goto(link.slice(0, -9));
  await expect(friend.getByRole('alert')).toContainText('El enlace está cortado');
  await friend.goto(link);
  await expect(friend).toHaveURL(/\/es\/tournaments\/\?id=\w+$/);
  await expect(friend.getByLabel('Título del documento')).toHaveValue('Cup');
  expect(await exported(friend)).toBe(CUP.content);
  expect(idOf(friend)).not.toBe(idOf(page));
  await friend.close();
});

test('a link that expands past the limit is refused', async ({ page }) => {
  await page.goto(`./#recreo1=${gzipSync(Buffer.alloc(60_000_000, 'x')).toString('base64url')}`);
  await expect(page.getByRole('alert')).toContainText('larger than the limit of 50 MB');
});

test('a document arrives by drop, by paste and through the paste box', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByLabel('Open file')).toBeAttached();
  await page.evaluate(({ name, content }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, CUP);
  await expect(page.getByLabel('Document title')).toHaveValue('Cup');

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, LEVEL.content);
  await expect(page.getByLabel('Document title')).toHaveValue('Hill');

  await (await openLibrary(page)).getByRole('button', { name: 'Paste text' }).click();
  await page.getByLabel('Paste the text').fill(CUP.content.replace('Owls', 'Bats'));
  await button(page, 'Open').dblclick();
  await expect(page.getByLabel('Document title')).toHaveValue('Pasted text');

  await (await openLibrary(page)).getByRole('button', { name: 'Paste text' }).click();
  await expect(page.locator('dialog a[href*="?id="]')).toHaveCount(3);
  const link = `https://example.org/#recreo1=${gzipSync(`Sent\n${CUP.content.replace('Owls', 'Hares')}`).toString('base64url')}`;
  await page.getByLabel('Paste the text').fill(`Here is our cup:\n${link}. See you!`);
  await button(page, 'Open').click();
  await expect(page.getByLabel('Document title')).toHaveValue('Sent');
});

test('files that are dropped together all open, and a bad one among them is named', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByLabel('Open file')).toBeAttached();
  await page.evaluate(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, content } of files) dataTransfer.items.add(new File([content], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [LEVEL, { name: 'Diary.txt', content: 'Dear diary' }, ROSTER, CUP],
  );
  await expect(page.getByLabel('Document title')).toHaveValue('Cup');
  await expect(page.getByText(/“Diary.txt” was not opened.* 3 files were opened/)).toBeVisible();
  await expect((await openLibrary(page)).getByRole('link')).toHaveCount(3);
});

test('a file arrives through "Open with"', async ({ page }) => {
  await page.addInitScript(({ name, content }) => {
    const files = location.search ? [] : [{ getFile: async () => new File([content], name) }];
    const value = { setConsumer: (consume) => consume({ files }) };
    Object.defineProperty(window, 'launchQueue', { value });
  }, CUP);
  await page.goto('./');
  await expect(page.getByLabel('Document title')).toHaveValue('Cup');
});

test('an installed iOS app exports through the share sheet', async ({ page }) => {
  await page.addInitScript(() => {
    const share = async ({ files: [file] }) =>
      void (window.shared = [file.name, await file.text()]);
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
  });
  await page.goto('./');
  await openDocument(page, CUP);
  await page.getByRole('button', { name: 'Export' }).click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([CUP.name, CUP.content]);
});

test('an address for a document that is elsewhere explains itself', async ({ page }) => {
  await page.goto('levels/?id=unknown');
  await expect(page.getByRole('alert')).toContainText('not on this device');
  await openDocument(page, CUP);
  await page.goto(`aliens/?id=${idOf(page)}`);
  await expect(page).toHaveURL(/\/tournaments\/\?id=/);
});
