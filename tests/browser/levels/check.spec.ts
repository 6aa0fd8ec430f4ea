import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, exported, test } from '../support/test';
import { board, middleOf, openLevel, openMaker } from './maker';

const CLEARABLE = 'M-----F/XXX-XXX';
const WALLED = '---#---/---#---/M--#--F/XXXXXXX';
/** Only an enemy is in the way, so there is neither a run nor a proof, and the search is long. */
const GUARDED = '#######/M-###-F/#-###-#/#--k--#/#######';
/** Likewise, but every try soon ends. */
const CORNERED = '#####/F-k-M/#####';

const press = (page: Page, name: string) => button(page, name).click();
const verdict = (page: Page, start: RegExp) => page.getByRole('status').filter({ hasText: start });
const searches = (page: Page) => page.workers().filter((worker) => /search/.test(worker.url()));

test('the quiet check only shows a badge; asking keeps a run, which wins when watched', async ({
  page,
}) => {
  await openMaker(page, CLEARABLE);
  await expect(page.getByText('Clearable')).toBeVisible();
  expect(await exported(page)).not.toContain('[run]');

  await press(page, 'Check level');
  await expect(verdict(page, /^Clearable/)).toContainText('reaches the castle');
  expect(await exported(page)).toContain('[run]\nphysics: 1\n');

  // The verdict stays under its button when Inside takes half of the screen.
  await press(page, 'Inside');
  const offset = async () =>
    (await middleOf(button(page, 'Race the ghost')))[0] -
    (await middleOf(button(page, 'Check level')))[0];
  await expect(page.getByRole('region', { name: 'Data structures' })).toBeVisible();
  expect(Math.abs(await offset())).toBeLessThan(150);
  await press(page, 'Inside');

  await press(page, 'Watch the run');
  await expect(page.getByText('That is how it is done')).toBeVisible();
});

test('an impossible level is shaded until the verdict is put away, and a missing castle is asked for', async ({
  page,
}) => {
  await openMaker(page, WALLED);
  await expect(page.getByText('Impossible')).toBeVisible();
  const box = await page.locator('canvas').first().boundingBox();
  // The left half of the board, which the card does not cover.
  const picture = async () =>
    (await page.screenshot({ clip: { ...box, width: box.width / 2 } })).toString('base64');
  const plain = await picture();

  await press(page, 'Check level');
  await expect(verdict(page, /^Impossible/)).toContainText('shaded area');
  await expect.poll(async () => (await picture()) === plain).toBe(false);

  await page.keyboard.press('Escape');
  await expect(verdict(page, /^Impossible/)).toHaveCount(0);
  await expect.poll(async () => (await picture()) === plain).toBe(true);

  await board(page).press('End');
  await board(page).press('Delete');
  await press(page, 'Check level');
  await expect(page.getByRole('alert')).toContainText('The castle is not on the board');
});

test('cancelling or playing ends the search at once, and a fruitless one is undecided', async ({
  page,
}) => {
  await openMaker(page, GUARDED);
  await press(page, 'Check level');
  const progress = page.getByRole('progressbar', { name: 'Progress of the check' });
  await expect.poll(() => progress.evaluate((bar) => bar.position)).toBeGreaterThan(0);
  expect(searches(page)).toHaveLength(1);
  await expectAccessible(page);
  await press(page, 'Cancel');
  await expect(progress).toHaveCount(0);
  await expect.poll(() => searches(page).length).toBe(0);

  await press(page, 'Check level');
  await expect(progress).toBeVisible();
  await press(page, 'Play');
  await press(page, 'Edit');
  await expect(button(page, 'Check level')).toBeVisible();
  expect(await page.getByRole('button', { name: /^(Cancel|Hide the verdict)$/ }).count()).toBe(0);

  await openLevel(page, CORNERED);
  await press(page, 'Check level');
  await expect(verdict(page, /^Undecided/)).toContainText('row 2, column 4');
});
