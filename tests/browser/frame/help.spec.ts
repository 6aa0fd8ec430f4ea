import { button, chooseFromMore, downloaded, expect, openDocument, test } from '../support/test';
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

test('an app on the iOS home screen is not asked to install itself', async ({ page }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await page.goto('./');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Install the app' })).toHaveCount(0);
});

test('an older browser is told so in both languages, even if the app cannot start', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page.getByText('This browser is too old')).toBeHidden();
  await page.addInitScript(() => delete window.CompressionStream);
  await page.route('**/_astro/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export default () => () => {}' }),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText(/too old.*Safari 16\.4.*demasiado antiguo/s);
});

test('on this computer’s own address, "Share a link" offers the file', async ({ page }) => {
  await page.goto('tournaments/');
  await openDocument(page, CUP);
  await chooseFromMore(page, 'Share a link');
  const file = await downloaded(page, () => button(page, 'Download the file').click());
  expect(file.name).toBe('Cup.txt');
});
