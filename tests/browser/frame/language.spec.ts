import { expect, idOf, openDocument, test } from '../support/test';
import { CUP } from './support';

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
