import { expect, openDocument, test } from '../support/test';
import { CUP } from './support';

test('a question mark lists the shortcuts', async ({ page }) => {
  await page.goto('tournaments/');
  await openDocument(page, CUP);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Ctrl+Z');
});

test('a browser with no install prompt is told the steps, those of iOS included', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Install the app' }).click();
  await expect(page.getByRole('dialog')).toContainText('Safari');
});
