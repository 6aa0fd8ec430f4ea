import { expect, openDocument, test } from '../support/test';

/** The page as the browser's own Print finds it. */
async function printed(page) {
  await page.emulateMedia({ media: 'print' });
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  return page.getByRole('article');
}

test('a roster prints every row, not only those on screen', async ({ page }) => {
  const content = Array.from({ length: 120 }, (_, at) => `Alien ${at};1;2;3;4;0;0;0\n`).join('');
  await page.goto('./');
  await openDocument(page, { name: 'Many.txt', content });
  const sheet = await printed(page);
  await expect(sheet.getByRole('rowheader')).toHaveCount(120);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('a level prints whole, in strips', async ({ page }) => {
  const content = `recreo level 1\n[board]\nM${'-'.repeat(98)}F\n${'X'.repeat(100)}\n`;
  await page.goto('./');
  await openDocument(page, { name: 'Long.txt', content });
  const sheet = await printed(page);
  await expect(sheet.locator('> svg')).toHaveCount(3);
  await expect(sheet.locator('path[fill*="80-castle"]')).toHaveAttribute('d', /^M304 0/);
});
