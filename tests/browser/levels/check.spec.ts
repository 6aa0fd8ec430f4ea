import type { Page } from '@playwright/test';
import { expect, expectAccessible, exported, openDocument, test } from '../support/test';

const CLEARABLE = 'M-----F\nXXX-XXX';
const WALLED = '---#---\n---#---\nM--#--F\nXXXXXXX';
/** Only an enemy is in the way, so there is neither a run nor a proof. */
const GUARDED = '#######\nM-###-F\n#-###-#\n#--k--#\n#######';

async function open(page: Page, board: string) {
  await page.goto('levels/');
  await openDocument(page, { name: 'level.txt', content: `recreo level 1\n[board]\n${board}\n` });
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const verdict = (page: Page, start: RegExp) => page.getByRole('status').filter({ hasText: start });
const searches = (page: Page) => page.workers().filter((worker) => /search/.test(worker.url()));

test('the quiet check only shows a badge; asking keeps a run, which wins when watched', async ({
  page,
}) => {
  await open(page, CLEARABLE);
  await expect(page.getByText('Clearable')).toBeVisible();
  expect(await exported(page)).not.toContain('[run]');

  await press(page, 'Check level');
  await expect(verdict(page, /^Clearable/)).toContainText('reaches the castle');
  expect(await exported(page)).toContain('[run]\nphysics: 1\n');
  await expectAccessible(page);

  await press(page, 'Watch the run');
  await expect(page.getByText('That is how it is done')).toBeVisible();
});

test('an impossible level is shaded until the verdict is put away', async ({ page }) => {
  await open(page, WALLED);
  await expect(page.getByText('Impossible')).toBeVisible();
  const box = await page.locator('canvas').first().boundingBox();
  // The left half of the board, which the card does not cover.
  const picture = async () =>
    (await page.screenshot({ clip: { ...box, width: box.width / 2 } })).toString('base64');
  const plain = await picture();

  await press(page, 'Check level');
  await expect(verdict(page, /^Impossible/)).toContainText('shaded area');
  await expect.poll(async () => (await picture()) === plain).toBe(false);
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(verdict(page, /^Impossible/)).toHaveCount(0);
  await expect.poll(async () => (await picture()) === plain).toBe(true);
});

test('cancelling ends the search at once, and running out of time is undecided', async ({
  page,
}) => {
  await open(page, GUARDED);
  await press(page, 'Check level');
  const progress = page.getByRole('progressbar', { name: 'Progress of the check' });
  await expect.poll(() => progress.evaluate((bar) => bar.position)).toBeGreaterThan(0);
  expect(searches(page)).toHaveLength(1);
  await press(page, 'Cancel');
  await expect(progress).toHaveCount(0);
  await expect.poll(() => searches(page).length).toBe(0);

  await press(page, 'Check level');
  await expect(verdict(page, /^Undecided/)).toContainText('row 4, column 5', { timeout: 30_000 });
  await expectAccessible(page);
});

test('with no castle, the check says so', async ({ page }) => {
  await open(page, 'M--\nXXX');
  await press(page, 'Check level');
  await expect(page.getByRole('alert')).toContainText(/castle/i);
});
