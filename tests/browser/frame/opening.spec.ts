import { expect, expectSaved, openDocument, openFile, test } from '../support/test';
import { choices, chooseAndSave, CUP, LEVEL, openLibrary, ROSTER } from './support';

/** Keeps the file worker from starting, until the returned function is called. */
async function holdReading(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route('**/files.worker*', (route) => promise.then(() => route.continue()));
  return resolve;
}

/** Makes the file worker spin for ever, as a freak file might. */
function hangReading(page) {
  return page.route('**/files.worker*', async (route) => {
    const response = await route.fetch();
    const hang = 'Blob.prototype.arrayBuffer = () => { for (;;); };';
    await route.fulfill({ response, body: hang + (await response.text()) });
  });
}

test('cancelling a slow file keeps the open document, its undo and the library', async ({
  page,
}) => {
  await page.goto('./');
  await openDocument(page, ROSTER);
  await hangReading(page);
  await openFile(page, CUP);
  await chooseAndSave(page, 'Ash');

  const cancel = page.getByRole('button', { name: 'Cancel' });
  const notice = await cancel.boundingBox();
  const work = await page.locator('[class*=_split_]').first().boundingBox();
  expect(notice.y, 'a notice that stays is below the work').toBeGreaterThanOrEqual(
    work.y + work.height,
  );
  await cancel.click();
  await expect(page.getByText('Cancelled. Nothing has changed.')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await choices(page)).toEqual([0, 0, 0]);
  await expect((await openLibrary(page)).getByRole('link')).toHaveCount(1);
});

test('of two files chosen at once, both are kept and the later is shown', async ({ page }) => {
  await page.goto('./');
  await openDocument(page, CUP);
  const release = await holdReading(page);
  await openFile(page, ROSTER);
  await openFile(page, LEVEL);
  await release();
  await expect(page.getByLabel('Document title')).toHaveValue('Hill');
  await expect((await openLibrary(page)).getByRole('link')).toHaveCount(3);
});

test('a file chosen before a page has made its first document comes first', async ({ page }) => {
  let start;
  const started = new Promise((resolve) => (start = resolve));
  await page.route('**/engine.worker*', (route) => started.then(() => route.continue()));
  await page.goto('aliens/');
  await openFile(page, ROSTER);
  start();
  await expect(page.getByLabel('Document title')).toHaveValue('Trio');
  await expectSaved(page);
  await expect((await openLibrary(page)).getByRole('link')).toHaveCount(1);
});

test("a bad link's refusal outlasts the making of a page's first document", async ({ page }) => {
  await page.goto('levels/#recreo1=cut');
  await expectSaved(page);
  await expect(page.getByRole('alert')).toContainText('The link is cut off');
});
