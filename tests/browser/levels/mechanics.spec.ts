import { button, expect, test } from '../support/test';
import { board, cellsOf, choose, levelBody, openMaker } from './maker';

test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

test('objects from the groups are placed, turned, set and named by touch', async ({ page }) => {
  await openMaker(page, '------/M----F/X----X');
  await expect(page.getByRole('radio', { name: 'Spring' })).toBeHidden();
  await button(page, 'More objects').tap();
  await choose(page, 'Moving ledge');
  const at = await cellsOf(page, 3, 6);
  await page.touchscreen.tap(...at(3, 2));
  await page.getByLabel('Cells').selectOption('3');

  await choose(page, 'Dangers');
  await choose(page, 'Cannon');
  await page.touchscreen.tap(...at(1, 6));
  await choose(page, 'Places');
  await choose(page, 'Sign');
  await page.touchscreen.tap(...at(1, 2));
  await page.getByLabel('Name of this object').fill('All aboard');
  await choose(page, 'Dangers');
  await choose(page, 'Cannon');
  await page.touchscreen.tap(...at(1, 6));
  await expect(page.getByLabel('Direction')).toHaveValue('left');
  expect(await levelBody(page)).toBe(
    '-i---C/M----F/X~---X/[names]/1 2 All aboard/[settings]/1 6 direction=left/3 2 distance=3',
  );

  await button(page, 'Play').tap();
  await expect(page.getByText('All aboard')).toBeVisible();
});

test('a try from any cell continues from its checkpoint, and sets no record', async ({ page }) => {
  await openMaker(page, 'M#F--r!-^/XXXXXXXXX');
  await choose(page, 'Play from here');
  await page.touchscreen.tap(...(await cellsOf(page, 2, 9))(1, 5));
  await expect(button(page, 'Restart')).toBeVisible();
  await page.keyboard.down('ArrowRight');
  await expect(page.getByText('You touched the spikes.')).toBeVisible();
  await page.keyboard.up('ArrowRight');
  await expect(page.getByRole('definition').filter({ hasText: 'Red key' })).toBeVisible();
  await page.keyboard.down('ArrowLeft');
  await button(page, 'Continue').tap();
  await expect(page.getByText('Only a run from the start')).toBeVisible();
  await page.keyboard.up('ArrowLeft');
  await button(page, 'Edit').tap();
  expect(await levelBody(page)).not.toContain('[run]');
});

test('a tower has cells for a finger, and its floor stays in view as the board gets more room', async ({
  page,
}) => {
  await openMaker(page);
  await button(page, 'A tower').tap();
  await expect(page.getByText('40 rows × 14 columns', { exact: true })).toBeVisible();
  await button(page, 'Hide the list').tap();
  await expect(button(page, 'Show the list')).toBeVisible();
  const edge = board(page).locator('> :first-child');
  await expect.poll(async () => (await edge.boundingBox()).height).toBeGreaterThan(600);
  const { x, y, width, height } = await edge.boundingBox();
  expect(width / 14).toBe(32);
  await page.touchscreen.tap(x + 16, y + height - 16);
  await expect(page.getByText('Row 40, column 1: Ground')).toBeVisible();
});
