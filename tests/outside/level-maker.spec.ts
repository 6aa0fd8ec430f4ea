import path from 'node:path';
import { levelBody } from '../browser/levels/maker';
import { button, expect, openDocument, test } from '../browser/support/test';

const samples = process.env.RECREO_SAMPLES;

test('a sample grid with no markers opens with its notices, and plays', async ({ page }) => {
  test.skip(!samples, 'RECREO_SAMPLES is not set');
  await page.goto('./');
  await openDocument(page, path.join(samples, 'levels/vglc-1-1.txt'));
  await expect(page.getByText('Approximated: < > [ ] → Wall.')).toBeVisible();
  await expect(page.getByText('no Mario, so one was put at row 13, column 1.')).toBeVisible();
  expect((await levelBody(page)).split('/')[12]).toMatch(/^M.{200}F$/);

  await button(page, 'Play').click();
  await page.keyboard.down('ArrowRight');
  await expect(page.getByText('You lost')).toBeVisible();
});
