import { partsOf } from '../aliens/support';
import { expect, expectSaved, idOf, openDocument, test } from '../support/test';
import * as support from './support';

const { choices, chooseAndSave, engineOf, openInNewTab, openLibrary, ROSTER } = support;

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await openDocument(page, ROSTER);
});

const chosenCell = (page, name) => partsOf(page).cellsOf(name).nth(6);

/** What this tab writes from now on goes unheard, as when the other is asleep. */
const silence = (page) =>
  engineOf(page).evaluate(() => void (BroadcastChannel.prototype.postMessage = () => undefined));

test('two tabs edit in turn, and each follows the other', async ({ page, context }) => {
  const other = await openInNewTab(context, page.url());
  await chooseAndSave(page, 'Ash');
  await expect(chosenCell(other, 'Ash')).toHaveText('1');
  await chooseAndSave(other, 'Bolt');
  await expect(chosenCell(page, 'Bolt')).toHaveText('1');
  expect(idOf(other)).toBe(idOf(page));
  expect(await choices(page)).toEqual([1, 1, 0]);
});

test('two tabs edit the same revision, and both versions are kept', async ({ page, context }) => {
  const other = await openInNewTab(context, page.url());
  await silence(page);
  await chooseAndSave(page, 'Ash');
  await chooseAndSave(other, 'Bolt');
  await expect(other.getByRole('status').filter({ hasText: 'Both versions' })).toContainText(
    'Trio (2)',
  );
  for (const tab of [page, other]) await tab.reload();
  expect([await choices(page), await choices(other)]).toEqual([
    [1, 0, 0],
    [0, 1, 0],
  ]);
});

test('an older tab catches up when it regains focus', async ({ page, context }) => {
  const older = await openInNewTab(context, page.url());
  await silence(page);
  await chooseAndSave(page, 'Ash');
  await older.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(chosenCell(older, 'Ash')).toHaveText('1');
  await chooseAndSave(older, 'Crag');
  expect(idOf(older)).toBe(idOf(page));
  expect(await choices(older)).toEqual([1, 0, 1]);
});

test('a document that another tab deleted says so, and an edit restores it', async ({
  page,
  context,
}) => {
  const other = await openInNewTab(context, page.url());
  const library = await openLibrary(other);
  await library.getByRole('button', { name: 'Actions for Trio' }).click();
  await library.getByRole('button', { name: 'Delete' }).click();
  await expect(library.getByRole('link')).toHaveCount(0);
  await expect(page.getByRole('alert')).toContainText('is in the bin');
  await expect(page.getByText('Saved', { exact: true })).toHaveCount(0);
  await chooseAndSave(page, 'Ash');
  await expect(library.getByRole('link')).toContainText('Trio');
  await expectSaved(page);
});
