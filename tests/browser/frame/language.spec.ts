import { expect, expectAccessible, idOf, openDocument, test } from '../support/test';
import { CUP, openLibrary } from './support';

test.describe('with a Spanish browser', () => {
  test.use({ locale: 'es-AR' });

  test('the first visit is in Spanish, and a choice of English is remembered', async ({ page }) => {
    await page.goto('./');
    await expect(page.getByLabel('Abrir archivo')).toBeAttached();
    await page.getByRole('link', { name: 'English' }).click();
    await expect(page.getByLabel('Open file')).toBeAttached();
    await page.goto('./');
    await expect(page.getByLabel('Open file')).toBeAttached();
  });

  test('only the home page redirects, and switching keeps the document', async ({ page }) => {
    await page.goto('tournaments/');
    await openDocument(page, CUP);
    const id = idOf(page);
    await page.getByRole('link', { name: 'Español' }).click();
    await expect(page).toHaveURL(`es/tournaments/?id=${id}`);
    await expect(page.getByRole('button', { name: 'Exportar' })).toBeVisible();
  });
});

for (const [home, colorScheme, width] of [
  ['./', 'light', 1366],
  ['es/', 'dark', 390],
]) {
  test(`the frame is accessible at ${home}, ${colorScheme}, ${width} wide`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto(home);
    await openDocument(page, CUP);
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toContainText('Ctrl+Z');
    await expectAccessible(page);

    await page.goto(home);
    await expect(page.getByRole('link', { name: 'Cup' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: /^Instal/ }).click();
    await expect(page.getByRole('dialog')).toContainText('Safari');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect((await openLibrary(page)).getByRole('link')).toHaveCount(1);
    await expectAccessible(page);
  });
}
