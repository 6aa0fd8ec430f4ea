import {
  button,
  downloaded,
  expect,
  exported,
  openDocument,
  openFile,
  test,
} from '../support/test';
import { chooseAndSave, CUP, devtools, LEVEL, openLibrary, ROSTER } from './support';

test('documents are renamed, duplicated, binned, restored and erased', async ({ page }) => {
  await page.goto('./');
  await openDocument(page, CUP);
  await page.getByLabel('Document title').fill('<b>Copa</b>');
  await page.keyboard.press('Enter');
  const library = (await openLibrary(page)).first();
  const titles = library.getByRole('link').locator('strong');
  const press = (name) => button(page, name).click();

  await press('Actions for <b>Copa</b>');
  await press('Duplicate');
  await press('Actions for <b>Copa</b> (2)');
  await press('Rename');
  await page.getByLabel('New name').fill(' ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('from 1 to 80 characters');
  await page.getByLabel('New name').fill('Spare');
  await page.keyboard.press('Enter');
  await expect(titles).toHaveText(['Spare', '<b>Copa</b>']);
  await expect(page.getByText('from 1 to 80 characters')).toBeHidden();

  for (const title of ['Spare', '<b>Copa</b>']) {
    await press(`Actions for ${title}`);
    await press('Delete');
  }
  await library.getByRole('radio', { name: 'Bin' }).check();
  page.once('dialog', (dialog) => dialog.accept());
  await press('Delete for ever: Spare');
  await expect(titles).toHaveText(['<b>Copa</b>']);
  await press('Restore');
  await library.getByRole('radio', { name: 'Documents' }).check();
  await expect(titles).toHaveText(['<b>Copa</b>']);
});

test('a backup brings every document back after a wipe, and only once', async ({ page }) => {
  const texts = new Map();
  await page.goto('./');
  for (const file of [CUP, LEVEL, ROSTER]) {
    await openDocument(page, file);
    if (file === ROSTER) await chooseAndSave(page, 'Ash');
    texts.set(page.url(), await exported(page));
  }
  const library = await openLibrary(page);
  const backUp = library.getByRole('button', { name: 'Back up everything' });
  const { name, bytes } = await downloaded(page, () => backUp.click());
  await expect(library).toContainText('Last backup: download started');
  await expect(page.getByText('No backup', { exact: true })).toBeHidden();

  await page.goto('./');
  await devtools(page, 'Storage.clearDataForOrigin', { storageTypes: 'all' });
  await page.reload();
  await openFile(page, { name, content: bytes });
  await expect(page.getByText('3 added, 0 back as a copy, 0 already here')).toBeVisible();
  await openFile(page, { name, content: bytes });
  await expect(page.getByText('0 added, 0 back as a copy, 3 already here')).toBeVisible();
  await expect(page.locator('a[href*="?id="]')).toHaveCount(3);
  for (const [url, text] of texts) {
    await page.goto(url);
    expect(await exported(page)).toBe(text);
  }
});
