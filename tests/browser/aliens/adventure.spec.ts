import { readFileSync } from 'node:fs';
import {
  button,
  chooseFromMore,
  downloaded,
  expect,
  expectSaved,
  exported,
  openDocument,
  test,
} from '../support/test';
import { askToTheEnd, visit } from './support';

test.use({ reducedMotion: 'reduce' });

test('a battle is played by hand and by the watch, resumed after a reload, and won', async ({
  page,
}) => {
  const { press, cellsOf, table } = await visit(page);
  await press('Adventure');
  await expect(button(page, '2. Locked')).toBeDisabled();
  await press('Fight');
  await expect(table).toBeHidden();

  // The best of the squad, as the watch would pick, so that this first battle is always won.
  const slots = page.getByRole('group', { name: 'Squad' }).getByRole('button', { name: /: \d+$/ });
  await expect(slots).toHaveCount(5);
  const powers = (await slots.allInnerTexts()).map(Number);
  const best = slots.nth(powers.indexOf(Math.max(...powers)));
  const [name] = (await best.getAttribute('aria-label')).split(':');
  await best.click();
  const preview = page.getByText(`${name} hits for`);
  const damage = Number((await preview.innerText()).split(' ').at(-1));
  const health = page.getByRole('meter', { name: 'Tin Terror’s health' });
  const left = String(Number(await health.getAttribute('aria-valuenow')) - damage);
  await button(page, 'Go!').dblclick();
  await expect(page.getByRole('list', { name: 'Recharging' })).toHaveText(name);
  await expect(health).toHaveAttribute('aria-valuenow', left);

  await expectSaved(page);
  await page.reload();
  await press('Adventure');
  await expect(page.getByText('Turn 2 of 4')).toBeVisible();
  await expect(health).toHaveAttribute('aria-valuenow', left);
  await expect(button(page, `${name}: ready in 2 turns`)).toBeDisabled();
  await askToTheEnd(page, () => press('Ask the watch'));
  await expect(page.getByText('You won')).toBeVisible();
  await expect(page.getByText('Four Arms is unlocked!')).toBeVisible();

  await page.goBack();
  await expect(button(page, '1. Tin Terror: 3 stars')).toBeVisible();
  await expect(button(page, '2. Clamps: 0 stars')).toHaveAttribute('aria-pressed', 'true');
  await page.goBack();
  await expect(cellsOf(name).nth(6)).toHaveText('1');
});

test('a look is chosen and exported with the progress, and ADN.txt stays plain', async ({
  page,
}) => {
  const file = readFileSync('tests/fixtures/aliens/roster-1.txt', 'utf8');
  const { press } = await visit(page);
  await openDocument(page, { name: 'mine.txt', content: file });
  await press('Edit');
  await press('Eyes');
  await press('Eyes 2');
  await press('Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  const text = await exported(page);
  expect(text).toContain(`==========\nlook;Bo;Bo;eyes=1\n${file.split('==========\n')[1]}`);
  const adn = await downloaded(page, () => chooseFromMore(page, 'Export as plain ADN.txt'));
  expect(text).toContain(`recreo roster 1\n${adn.bytes}==========\n`);
  expect(adn.name).toBe('ADN.txt');
});

test('a duel goes on after a reload', async ({ page }) => {
  const { press } = await visit(page);
  await press('Duel');
  const tiles = page.getByRole('button').and(page.locator('[aria-pressed][aria-disabled]'));
  await tiles.first().click();
  await expect(tiles.first()).toHaveAttribute('data-side', '0');
  const pool = await tiles.allInnerTexts();
  await expectSaved(page);
  await page.reload();
  await press('Duel');
  await expect(tiles.first()).toHaveAttribute('data-side', '0');
  expect(await tiles.allInnerTexts()).toEqual(pool);
});

test('cards print nine to a sheet', async ({ page }) => {
  const { press } = await visit(page);
  await press('Cards');
  await expect(page.getByRole('region', { name: 'Cards' }).getByRole('listitem')).toHaveCount(20);
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});
