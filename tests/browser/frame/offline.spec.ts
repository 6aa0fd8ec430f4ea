import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from '../../../scripts/launch/browser.js';
import { DIST, redeploy, startSite } from '../support/site';
import {
  button,
  expect,
  expectAccessible,
  expectSaved,
  goOffline,
  openDocument,
  test,
} from '../support/test';
import { choices, chooseAndSave, CUP, LEVEL, openInNewTab, ROSTER } from './support';

test.use({ serviceWorkers: 'allow' });

async function expectDrawing(page) {
  await button(page, 'Inside').click();
  await expect(page.locator('svg .node').filter({ hasText: 'Crag' }).first()).toBeVisible();
}

test('every route works offline, with or without its slash, and so does the share sheet', async ({
  page,
  site,
}) => {
  await goOffline(page, site);
  for (const route of ['tournaments', 'aliens/', 'levels?x=1', 'es', 'es/levels/', 'es/aliens']) {
    await page.goto(route);
    await expect(page.getByText(/^(Ready offline|Listo sin conexión)$/)).toBeVisible();
  }

  await page.goto('./');
  await page.evaluate(async ({ name, content }) => {
    const { share_target: target } = await (await fetch('manifest.webmanifest')).json();
    const { action, method, enctype } = target;
    const form = Object.assign(document.createElement('form'), { action, method, enctype });
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], name));
    const field = { type: 'file', name: target.params.files[0].name, files: transfer.files };
    form.append(Object.assign(document.createElement('input'), field));
    document.body.appendChild(form).submit();
  }, CUP);
  await expect(page.getByLabel('Document title')).toHaveValue('Cup');
});

test('a first visit finishes when the signal returns, and a cleared cache is refilled', async ({
  page,
  context,
  site,
}) => {
  await context.route('**/licences.txt*', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('Online only')).toBeVisible();
  await context.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Ready offline')).toBeVisible();

  const clearCaches = async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  };
  await page.evaluate(clearCaches);
  await page.reload();
  await expect(page.getByText('Ready offline')).toBeVisible();
  await site.stop();
  await page.goto('es/levels/');
  await expectSaved(page);

  await page.evaluate(clearCaches);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('Solo en línea')).toBeVisible();
});

test('a new version waits, keeps the data, and leaves an old tab working', async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  const site = await startSite(folder);
  await page.goto(site.url);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await openDocument(page, ROSTER);
  const old = await openInNewTab(context, page.url());
  await chooseAndSave(page, 'Ash');

  const game = await context.newPage();
  await game.goto(site.url);
  await openDocument(game, LEVEL);
  await button(game, 'Play').click();

  redeploy(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isNext = (tab) => tab.evaluate(() => document.body.innerHTML.includes('.next.js'));
  const update = page.getByRole('button', { name: 'Update' });
  // Every script is fetched again first.
  await expect(update).toBeVisible({ timeout: 60_000 });
  await expectAccessible(page);
  await site.stop();

  const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
  await expect.poll(() => game.evaluate(isWaiting)).toBe(true);
  await expect(game.getByText('A new version'), 'not during a game').toHaveCount(0);
  await button(game, 'Edit').first().click();
  await expect(game.getByText('A new version')).toBeVisible();
  await game.close();

  expect(await isNext(page)).toBe(false);
  await Promise.all([page.waitForEvent('load'), update.click()]);
  await expectSaved(page);
  expect([await isNext(page), await isNext(old)]).toEqual([true, false]);
  expect(await choices(page)).toEqual([1, 0, 0]);

  await expectDrawing(old);
  await chooseAndSave(old, 'Bolt');
  expect(await choices(old)).toEqual([1, 1, 0]);
});

test('a build under a base path works offline', async ({ page }, info) => {
  const folder = info.outputPath('site');
  const build = ['build', '--silent', '--base', '/school/recreo', '--outDir', folder];
  await promisify(execFile)(process.execPath, ['node_modules/astro/bin/astro.mjs', ...build]);
  const site = await startSite(folder);
  const outside = [];
  page.on(
    'request',
    (request) => request.url().startsWith(site.url) || outside.push(request.url()),
  );
  await page.goto(site.url);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await site.stop();
  await openDocument(page, ROSTER);
  await expect(page).toHaveURL(/\/school\/recreo\/aliens\/\?id=/);
  await expectDrawing(page);
  expect(outside).toEqual([]);
});

test('Chromium finds the app installable', async ({ site }, info) => {
  // A private window is never installable, so this one has a profile.
  const profile = await chromium.launchPersistentContext(
    info.outputPath('profile'),
    LAUNCH_OPTIONS,
  );
  const page = await profile.newPage();
  await page.goto(site.url);
  const session = await profile.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  const { errors, data } = await session.send('Page.getAppManifest');
  await profile.close();
  expect([...installabilityErrors, ...errors]).toEqual([]);
  expect(JSON.parse(data).icons.map((icon) => icon.purpose)).toContain('maskable');
});

test('the security policy keeps the page from any other origin', async ({ page, pageErrors }) => {
  const other = await startSite();
  await page.goto('./');
  const reached = await page.evaluate(
    (url) => fetch(url, { mode: 'no-cors' }).then(Boolean, () => false),
    other.url,
  );
  await other.stop();
  expect(reached).toBe(false);
  expect(pageErrors.splice(0).join()).toContain('Content Security Policy');
});
