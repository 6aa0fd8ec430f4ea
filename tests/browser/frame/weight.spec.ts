import { BUDGETS, scriptsLoaded, totalOf } from '../support/scripts-loaded';
import { expect, expectSaved, openDocument, test } from '../support/test';
import { CUP, LEVEL, ROSTER } from './support';

function expectWithin(sizes, budget) {
  expect([...sizes.keys()].join(), 'the worker is counted').toContain('engine.worker');
  expect.soft(totalOf(sizes), JSON.stringify([...sizes])).toBeLessThanOrEqual(budget);
}

test('each tool, and the home page with recent work, keeps to its script budget', async ({
  page,
}) => {
  await page.goto('./');
  for (const file of [CUP, ROSTER, LEVEL]) {
    await openDocument(page, file);
    expectWithin(await scriptsLoaded(page, page.url(), () => expectSaved(page)), BUDGETS.tool);
  }
  for (const route of ['structures/', 'structures/class/', 'levels/game/']) {
    await page.goto(route);
    await expectSaved(page);
    expectWithin(await scriptsLoaded(page, page.url(), () => expectSaved(page)), BUDGETS.tool);
  }
  const recent = page.getByRole('link', { name: /^Cup/ });
  expectWithin(await scriptsLoaded(page, './', () => recent.waitFor()), BUDGETS.home);
});

test('the licence notices cover the pages, the workers and the service worker', async ({
  request,
}) => {
  const notices = await (await request.get('licences.txt')).text();
  for (const name of ['solid-js', 'idb', 'papaparse', '@viz-js/viz', 'workbox-precaching']) {
    expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
});
