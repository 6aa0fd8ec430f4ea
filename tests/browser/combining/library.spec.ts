import { CUP, LEVEL, openLibrary } from '../frame/support';
import { button, downloaded, expect, idOf, openDocument, openFile, test } from '../support/test';

test('the same file again goes to its document, from any page, and offers a copy', async ({
  page,
}) => {
  await page.goto('./');
  await openDocument(page, CUP);
  const id = idOf(page);
  await page.goto('./');
  await openFile(page, CUP);
  await expect(page.getByText('already in your Library')).toBeVisible();
  expect(idOf(page)).toBe(id);
  await button(page, 'Open a copy').click();
  await expect(page.getByLabel('Document title')).toHaveValue('Cup (2)');
});

test('the library is searched and filtered, and a row exports', async ({ page }) => {
  await page.goto('./');
  await openDocument(page, [LEVEL, CUP]);
  const library = await openLibrary(page);
  await library.getByLabel('Search').fill('OWLS');
  await expect(library.getByRole('link')).toHaveText([
    /^Cup1 of 1 played, won by Owls.*from “Cup.txt”$/,
  ]);
  await expect(library.getByRole('link').locator('img')).toBeVisible();
  await library.getByLabel('Search').fill('');
  await library.getByLabel('Kind of document').selectOption('Level');
  await expect(library.getByRole('link')).toHaveText([/^Hill/]);
  const file = await downloaded(page, () => button(library, 'Export Hill').click());
  expect([file.name, file.bytes.toString()]).toEqual(['Hill.txt', expect.stringContaining('M-oF')]);
});
