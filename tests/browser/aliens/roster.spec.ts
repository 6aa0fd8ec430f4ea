import {
  button,
  chooseFromMore,
  downloaded,
  expect,
  idOf,
  openDocument,
  openFile,
  test,
} from '../support/test';
import { visit } from './support';

const AWKWARD = ['__proto__', '=1+1', '<img src=x>', 'Ñandú', '👾'];
const adn = (names: string[]) => names.map((name) => `${name};1;2;3;4;0;0;0\n`).join('');

test('an alien is registered, edited, deleted and brought back; the table sorts and finds', async ({
  page,
}) => {
  const { table, names, press, pick, search, cellsOf, dial } = await visit(page);
  const name = page.getByRole('textbox', { name: 'Name' });
  await expect(names).toHaveCount(20);
  await press('Add alien');
  await name.fill('Ditto');
  await press('Save');
  await expect(page.getByRole('dialog')).toContainText('already an alien called “Ditto”');
  await name.fill('Zed');
  await page.getByRole('spinbutton', { name: 'Speed' }).fill('21');
  await press('Save');
  await expect(page.getByRole('dialog')).toContainText(/Speed.*1 to 20/);
  await page.getByRole('spinbutton', { name: 'Speed' }).fill('20');
  await press('Save');
  await expect(cellsOf('Zed')).toHaveText(['10', '10', '20', '10', '50', '0', '0', '0']);
  await expect(names.last()).toBeInViewport();

  await press('Wildmutt');
  await expect(dial).toHaveAttribute('aria-valuetext', 'Wildmutt');
  const emblem = await names.nth(1).locator('svg').innerHTML();
  await press('Edit');
  await name.fill('Rex');
  await press('Save');
  await expect(names.nth(1)).toHaveText('Rex');
  expect(await names.nth(1).locator('svg').innerHTML()).toBe(emblem);
  await button(page, 'Delete').dblclick();
  await expect(names.nth(1)).toHaveText('Diamondhead');
  await press('Bring back');
  await expect(table).toHaveAttribute('aria-rowcount', '22');
  await expect(names.nth(1)).toHaveText('Rex');

  for (const first of ['XLR8', 'Frankenstrike', 'Heatblast']) {
    await press('Spd: Speed');
    await expect(names.first()).toHaveText(first);
  }
  await search.fill('WILD');
  await expect(names).toHaveText(['Wildvine']);
  await search.fill('eye gúy');
  await search.press('Enter');
  await expect(dial).toHaveAttribute('aria-valuetext', 'Eye Guy');
  await search.fill('Upgarde');
  await page.getByRole('group', { name: 'Did you mean…' }).getByText('Upgrade').click();
  await expect(dial).toHaveAttribute('aria-valuetext', 'Upgrade');

  await search.fill('xlr9');
  await search.press('Enter');
  await expect(page.getByText('No alien is called “xlr9”.')).toBeVisible();
  await press('Add alien');
  await name.fill('xlr8');
  await expect(page.getByRole('dialog')).toContainText('There is already “XLR8”.');
  await press('Body 3');
  const design = page.getByRole('dialog').locator('svg[viewBox]').first();
  const designed = await design.innerHTML();
  await name.fill('XLR9');
  expect(await design.innerHTML()).toBe(designed);
  await press('Save');
  await expect(names).toHaveText(['XLR9']);
  await expect(page.getByText('No alien is called')).toBeHidden();

  await pick('Names');
  await expect(table.getByRole('columnheader')).toHaveText(['Name']);
});

test('an empty file gets the defaults, a bad one is refused, and a large roster scrolls', async ({
  page,
}) => {
  const { table, names, press } = await visit(page);
  const id = idOf(page);
  await openFile(page, { name: 'ADN.txt', content: adn(['Bo', 'Cy', 'Bo']) });
  await expect(page.getByRole('alert').filter({ hasText: 'Line 3' })).toContainText('“Bo”');
  expect(idOf(page)).toBe(id);
  await openDocument(page, { name: 'ADN.txt', content: '----------\n' });
  await expect(page.getByText('The roster was empty')).toBeVisible();
  await expect(names).toHaveCount(20);

  await chooseFromMore(page, 'Generate aliens');
  await press('10,000');
  await press('Generate');
  await expect(table).toHaveAttribute('aria-rowcount', '10021');
  await press('Spitter');
  for (let row = 22; row <= 45; row++) {
    await expect(table.locator(`[aria-rowindex="${row}"]`)).toBeAttached();
    await page.keyboard.press('ArrowDown');
  }
  await expect(table.locator('[aria-rowindex="45"]').getByRole('button')).toBeFocused();
  await table.locator('[aria-current]').hover();
  await page.mouse.wheel(0, 1_000_000);
  await expect(table.locator('[aria-rowindex="10021"]')).toBeInViewport();
  expect(await names.count()).toBeLessThan(100);
  await press('Undo');
  await expect(names).toHaveCount(20);
});

test('awkward names stay text in the page, the CSV and the drawing', async ({ page }) => {
  const { names, press, transformInto } = await visit(page);
  await openDocument(page, { name: 'ADN.txt', content: adn(AWKWARD) });
  await expect(page.getByText('The file had no tree, so the tree was rebuilt.')).toBeVisible();
  await expect(names).toHaveText(AWKWARD);
  const csv = await downloaded(page, () => chooseFromMore(page, 'Export as CSV'));
  expect(csv.bytes.toString()).toContain("\r\n'=1+1,1,2,3,4,10,0,0,0\r\n");

  await press('See the tree');
  const nodes = page.getByRole('region', { name: 'Data structures' }).locator('g.node');
  for (const name of AWKWARD) await expect(nodes.getByText(name, { exact: true })).toBeVisible();

  await transformInto('nandu');
  const topmost = () =>
    nodes.evaluateAll((all) =>
      all
        .filter((node) => /\d/.test(node.querySelector('text:last-of-type')?.textContent ?? ''))
        .toSorted((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map((node) => node.querySelector('text')?.textContent)
        .at(0),
    );
  await expect.poll(topmost).toBe('Ñandú');
});
