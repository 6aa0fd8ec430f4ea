import { scriptsLoaded, totalOf } from '../support/scripts-loaded';
import { expect, expectSaved, openDocument, test } from '../support/test';
import { CUP, LEVEL, ROSTER } from './support';

function expectWithin(sizes, budget) {
  expect([...sizes.keys()].join(), 'the worker is counted').toContain('engine.worker');
  expect(totalOf(sizes), JSON.stringify([...sizes])).toBeLessThanOrEqual(budget);
}

test('the home page loads at most 25 kB of script, recent work included', async ({ page }) => {
  await page.goto('./');
  await openDocument(page, CUP);
  const recent = page.getByRole('link', { name: 'Cup' });
  expectWithin(await scriptsLoaded(page, './', () => recent.waitFor()), 25_000);
});

for (const [tool, file] of Object.entries({ tournaments: CUP, aliens: ROSTER, levels: LEVEL })) {
  test(`${tool} loads at most 100 kB of script, and no Graphviz`, async ({ page }) => {
    await page.goto('./');
    await openDocument(page, file);
    expectWithin(await scriptsLoaded(page, page.url(), () => expectSaved(page)), 100_000);
  });
}
