import { expect, expectSaved, goOffline, idOf, openFile, test } from '../support/test';
import { button, cellsOf, drag, levelBody, load, openMaker } from './maker';

test.use({ serviceWorkers: 'allow' });

test('offline, a level is built from the list, drawn, won, and kept', async ({ page, site }) => {
  await goOffline(page, site);
  await openMaker(page);
  await load(page, 'Ground', 5);
  await load(page, 'Mario', 1, 'Runner');
  await load(page, 'Coin', 1, 'Lucky');
  await load(page, 'Castle');

  await cellsOf(page, 2, 4);
  await button(page, 'Add row').click();
  await cellsOf(page, 3, 4);
  await button(page, 'Add column').click();
  const at = await cellsOf(page, 3, 5);
  await drag(page, at(3, 1), at(3, 5));
  for (const column of [1, 3, 5]) await page.mouse.click(...at(2, column));
  const built = '-----/M-o-F/XXXXX/[names]/2 1 Runner/2 3 Lucky';
  expect(await levelBody(page)).toBe(built);

  await button(page, 'Play').click();
  await page.keyboard.down('ArrowRight');
  await expect(page.getByText('You won')).toBeVisible();
  await page.keyboard.up('ArrowRight');
  await button(page, 'Edit').first().click();
  await expect(button(page, 'Play')).toBeFocused();

  await button(page, 'See the matrix').click();
  const nodes = page.getByRole('region', { name: 'Data structures' }).locator('svg .node');
  await expect(nodes.filter({ hasText: 'Lucky' })).toBeVisible();

  await expectSaved(page);
  await page.reload();
  await expectSaved(page);
  const kept = await levelBody(page);
  expect(kept.split('/[run]/')).toEqual([built, expect.stringContaining('physics')]);

  const id = idOf(page);
  await openFile(page, { name: 'broken.txt', content: 'recreo level 1\n[board]\nM-F\nXZX\n' });
  await expect(page.getByRole('alert')).toContainText('Line 4: found “Z” in column 2');
  expect([idOf(page), await levelBody(page)]).toEqual([id, kept]);
});
