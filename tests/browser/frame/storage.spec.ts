import { partsOf } from '../aliens/support';
import {
  downloaded,
  expect,
  expectSaved,
  idOf,
  openDocument,
  openFile,
  test,
} from '../support/test';
import * as support from './support';

const { choices, choicesIn, choose, chooseAndSave, CUP, devtools, engineOf, ROSTER } = support;

async function openRoster(page) {
  await page.goto('./');
  await openDocument(page, ROSTER);
}

async function expectWarning(page, cause) {
  await expect(page.getByRole('alert')).toContainText(cause);
  await expect(page.getByText('Saved', { exact: true })).toHaveCount(0);
}

test('a full disk warns, keeps the work, offers it as a file, and recovers', async ({ page }) => {
  await page.goto('./');
  await devtools(page, 'Storage.overrideQuotaForOrigin', { quotaSize: 1 });
  await openFile(page, ROSTER);
  await choose(page, 'Ash');
  await expectWarning(page, 'no room left');
  const copy = page.getByRole('button', { name: 'Download a copy' });
  expect(choicesIn(String((await downloaded(page, () => copy.click())).bytes))).toEqual([1, 0, 0]);

  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.getByRole('link', { name: 'Levels' }).click();
  await asked;

  await devtools(page, 'Storage.overrideQuotaForOrigin');
  await expectSaved(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  expect(await choices(page)).toEqual([1, 0, 0]);
});

test('a cleared site says so, and the open document can be kept, or edited', async ({ page }) => {
  await openRoster(page);
  await chooseAndSave(page, 'Ash');
  const clear = () => devtools(page, 'Storage.clearDataForOrigin', { storageTypes: 'indexeddb' });
  await clear();
  await expectWarning(page, 'no longer on this device');
  await page.getByRole('button', { name: 'Keep it' }).click();
  await expectSaved(page);
  await clear();
  await expectWarning(page, 'no longer on this device');
  await chooseAndSave(page, 'Bolt');
  await page.reload();
  expect(await choices(page)).toEqual([1, 1, 0]);
});

test('a worker whose connection never comes back hands its work to a new one', async ({ page }) => {
  await openRoster(page);
  const id = idOf(page);
  await chooseAndSave(page, 'Ash');
  await engineOf(page).evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
    };
  });
  await choose(page, 'Bolt');
  await expectWarning(page, 'storage is not available');
  await expectSaved(page);
  await page.reload();
  expect([idOf(page), await choices(page)]).toEqual([id, [1, 1, 0]]);
});

test('persistence is asked for until granted, and until then a backup is suggested', async ({
  page,
}) => {
  let [asked, isGranted] = [0, false];
  await page.exposeFunction('answerPersist', () => (asked++, isGranted));
  await page.addInitScript(() => (navigator.storage.persist = () => window.answerPersist()));
  const reminder = page.getByText('No backup', { exact: true });
  await openRoster(page);
  await expect(reminder).toBeHidden();
  const before = asked;
  await chooseAndSave(page, 'Ash');
  await expect(reminder).toBeVisible();
  expect(asked).toBe(before + 1);

  await page.reload();
  await expect(reminder).toBeVisible();
  isGranted = true;
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect(reminder).toBeHidden();
});

test('with no IndexedDB, a file still opens in its tool and can be exported', async ({ page }) => {
  await page.route('**/engine.worker*', async (route) => {
    const response = await route.fetch();
    const denial = `indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };`;
    await route.fulfill({ response, body: denial + (await response.text()) });
  });
  await page.goto('./');
  await openFile(page, ROSTER);
  await choose(page, 'Crag');
  await expectWarning(page, 'storage is not available');
  expect(await choices(page)).toEqual([0, 0, 1]);
});

test('damaged records are named, and the other documents still open', async ({ page }) => {
  await page.goto('./');
  await openDocument(page, CUP);
  const cup = { id: idOf(page), url: page.url() };
  await openDocument(page, ROSTER);
  await page.evaluate(async (id) => {
    const request = indexedDB.open('recreo');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(['documents', 'chunks'], 'readwrite');
    transaction.objectStore('documents').put('rubbish', 'unreadable');
    transaction.objectStore('chunks').put('rubbish', [id, 0]);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, cup.id);

  await page.goto(cup.url);
  await expect(page.getByRole('alert')).toContainText('damaged');
  const library = await support.openLibrary(page);
  await expect(library).toContainText('A damaged document');
  await library.getByRole('link', { name: 'Trio' }).click();
  await expect(partsOf(page).names).toHaveText(['Ash', 'Bolt', 'Crag']);
});

test('a worker that dies in mid-call is reported and replaced', async ({ page, pageErrors }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.latestWorker = this;
      }
    };
  });
  await openRoster(page);
  await chooseAndSave(page, 'Ash');
  // The worker takes the next call and never answers it.
  await engineOf(page).evaluate(() => void (MessagePort.prototype.postMessage = () => undefined));
  await partsOf(page).search.fill('o');
  await page.evaluate(() => window.latestWorker.terminate());

  await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
  await chooseAndSave(page, 'Bolt');
  expect(await choices(page)).toEqual([1, 1, 0]);
  const rejections = pageErrors.splice(0);
  expect(rejections.length).toBeGreaterThan(0);
  expect(rejections.filter((error) => !error.includes('WorkerDied'))).toEqual([]);
});

test('an old tab gives way to a schema upgrade and keeps its work', async ({ page, context }) => {
  await openRoster(page);
  const newer = await context.newPage();
  await newer.goto('licences.txt');
  const version = await newer.evaluate(async () => {
    const request = indexedDB.open('recreo', 99);
    await new Promise((resolve) => (request.onsuccess = resolve));
    return request.result.version;
  });
  expect(version).toBe(99);
  await choose(page, 'Ash');
  await expectWarning(page, 'A newer Recreo');
  expect(await choices(page)).toEqual([1, 0, 0]);
});
