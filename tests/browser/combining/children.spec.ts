import { partsOf } from '../aliens/support';
import { ROSTER } from '../frame/support';
import { cellsOf, choose, drag, levelBody, openLevel } from '../levels/maker';
import { button, chooseFromMore, expect, expectSaved, openDocument } from '../support/test';
import { combine, offerToCombine, send, test } from './support';

const SKY = '--------';
const HILL = [SKY, SKY, 'M------F', 'XXXXXXXX'].join('/');

async function paint(page, tool, from, to = from) {
  await choose(page, tool);
  const cell = await cellsOf(page, 4, 8);
  await drag(page, cell(...from), cell(...to));
  await expect(button(page, 'Undo')).toBeEnabled();
  await expectSaved(page);
}

async function addAlien(page, name) {
  await button(page, 'Add alien').tap();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Save').tap();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a child takes a friend’s tower and one of two aliens, and gets an erased floor back', async ({
  tablets,
}) => {
  test.slow();
  const [child, friend] = await tablets(2);
  await openLevel(child, HILL);
  const level = child.url();
  await openDocument(friend, await send(child, 'Hill.txt'));
  await paint(child, 'Coin', [1, 2]);
  await paint(friend, 'Wall', [1, 5], [3, 5]);
  const tower = await offerToCombine(child, await send(friend, 'Hill.txt'), 'with 3 objects');
  await expect(tower.getByRole('img', { name: /The board/ })).toBeVisible();
  await expect(tower.getByRole('checkbox')).toHaveAccessibleName(/^Wall × 3/);
  await combine(tower);
  const combined = await levelBody(child);
  expect(combined).toMatch(/^-o--(\S)---\/----\1---\/M---\1--F\/X{8}$/);

  await openDocument(child, ROSTER);
  await openDocument(friend, await send(child, 'Trio.txt'));
  await addAlien(child, 'Mine');
  for (const name of ['Rayito', 'Zumbi']) await addAlien(friend, name);
  const aliens = await offerToCombine(child, await send(friend, 'Trio.txt'), 'with 2 aliens');
  await aliens.getByRole('checkbox', { name: 'Zumbi is new' }).tap();
  await combine(aliens);
  await expect(partsOf(child).names).toHaveText(['Ash', 'Bolt', 'Crag', 'Mine', 'Rayito']);

  await child.goto(level);
  await paint(child, 'Eraser', [4, 1], [4, 8]);
  const nextDay = await child.context().newPage();
  await child.close();
  await nextDay.goto(level);
  await chooseFromMore(nextDay, 'Earlier versions');
  await expect(nextDay.getByText('Ground × 8, at row 4')).toBeVisible();
  await button(nextDay, 'Go back to this version').tap();
  await expect(nextDay.getByRole('dialog')).toBeHidden();
  expect(await levelBody(nextDay)).toBe(combined);
});
