import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, exported, test } from '../support/test';
import { board, levelBody, openLevel, openMaker } from './maker';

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
  expect(await exported(page)).toContain('[run]\nphysics: 1\nby: computer\n');
  await expect(page.getByRole('list', { name: 'Advice' })).toContainText('Easy');

  await press(page, 'Watch the run');
  await expect(page.getByText('That is how it is done')).toBeVisible();
});

test('an impossible level is shaded until the verdict is put away, and a missing castle is asked for', async ({
  page,
}) => {
  await openMaker(page, WALLED);
  await expect(page.getByText('Impossible')).toBeVisible();
  const map = page.getByRole('img', { name: 'Map of the level' }).locator('canvas');
  const picture = () => map.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const plain = await picture();

  await press(page, 'Check level');
  await expect(verdict(page, /^Impossible/)).toContainText('shaded area');
  await expect.poll(async () => (await picture()) === plain).toBe(false);
  await press(page, 'Show me where');
  await expect(page.getByRole('img', { name: 'Row 3, column 3: marked' })).toBeVisible();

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

test('the verdict says why, and "Fix it" is previewed, applied and undone in one step', async ({
  page,
}) => {
  const locked = '#######/M-R-r-F/XXXXXXX';
  await openMaker(page, locked);
  await press(page, 'Check level');
  await expect(verdict(page, /^Impossible/)).toContainText('The red key is behind the red door.');
  await press(page, 'Fix it');
  await page.getByRole('radio', { name: 'Clear 1 cell. Add red key' }).check();
  expect(await levelBody(page)).toBe(locked);

  await press(page, 'Apply');
  await expect(page.getByText('Clearable')).toBeVisible();
  expect(await levelBody(page)).toMatch(/^#######\/MrR---F\//);
  await press(page, 'Undo');
  expect((await levelBody(page)).split('/[run]')[0]).toBe(locked);
});
