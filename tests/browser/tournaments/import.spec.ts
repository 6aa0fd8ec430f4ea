import { openLibrary } from '../frame/support';
import {
  button,
  chooseFromMore,
  downloaded,
  expect,
  expectSaved,
  exported,
  openFile,
  test,
} from '../support/test';
import { expectStandings, fixture, openTournament } from './support';

const SHEET = {
  name: 'Liga.csv',
  content:
    'Datum;Gast;Heim;Ergebnis;Schiri\n01/02/2027;Bees;Owls;1:2;Ana\n08/02/2027;OWLS;Foxes;3:0;Ana\n',
};

test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

test('a sheet is checked and corrected by touch, checked again, and then remembered', async ({
  page,
}) => {
  await page.goto('./');
  await openFile(page, SHEET);
  const dialog = page.getByRole('dialog', { name: 'Check the columns' });
  await button(dialog, 'Cancel').tap();
  await expect(page.getByText('Cancelled. Nothing has changed.')).toBeVisible();

  await openFile(page, SHEET);
  const matches = dialog.getByRole('table', { name: 'The first matches' }).locator('tbody tr');
  await expect(matches).toHaveText(['Bees1-2Owls', 'Owls3-0Foxes']);
  await expect(dialog.getByRole('radio', { name: /1 February 2027/ })).toBeChecked();
  await dialog.getByLabel('Column 3, Heim').selectOption('Home');
  await expect(dialog.getByLabel('Column 2, Gast')).toHaveValue('away');
  await expect(matches).toHaveText(['Owls2-1Bees', 'Foxes0-3Owls']);
  await dialog.getByLabel('Column 2, Gast').selectOption('Leave out');
  await expect(dialog.getByRole('alert')).toContainText('Two columns must hold the sides');
  await expect(button(dialog, 'Open')).toBeDisabled();
  await dialog.getByLabel('Column 2, Gast').selectOption('Away');
  await button(dialog, 'Open').tap();
  await expectStandings(page, ['1 Owls 6', '2 Bees 0', '3 Foxes 0']);
  await expect(page.getByText('Left out: the column “Schiri”.')).toBeVisible();
  await expect(page.getByText('Champion')).toHaveCount(0);

  await button(page, 'Check the columns').tap();
  await dialog.getByLabel('Column 5, Schiri').selectOption('Place');
  await button(dialog, 'Open').tap();
  await expect(page.getByText('Ana').first()).toBeVisible();
  await button(page, 'The season is finished').tap();
  await expect(page.getByText('Champion: Owls')).toBeVisible();

  await openFile(page, {
    name: 'Next.csv',
    content: `${SHEET.content.split('\n')[0]}\n15/02/2027;Moles;Newts;0:1;Luis\n`,
  });
  await expectStandings(page, ['1 Newts 3', '2 Moles 0']);
  await expect((await openLibrary(page)).getByRole('link')).toHaveCount(2);
});

test('an event goes to Excel and comes back the same on another device', async ({
  page,
  browser,
  baseURL,
}) => {
  await openTournament(page, fixture('event-2.txt'));
  const { name, bytes } = await downloaded(page, () => chooseFromMore(page, 'Export as Excel'));
  expect(name).toMatch(/\.xlsx$/);
  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await other.goto('./');
  await openFile(other, { name, content: bytes });
  await expectSaved(other);
  expect(await exported(other)).toBe(await exported(page));
  await other.close();
});
