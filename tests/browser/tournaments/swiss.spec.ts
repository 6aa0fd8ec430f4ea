import {
  button,
  chooseFromMore,
  downloaded,
  expect,
  expectSaved,
  openDocument,
  test,
} from '../support/test';
import { expectRound, expectStandings, fixture, openTournament, typeNames } from './support';

const PLAYERS = [
  'Name\tRating\tCategory',
  'Eva\t1100\tU10',
  'Ana\t1500\tU12',
  'Ben\t1400\tU10',
  'Cleo\t1300\tU12',
  'Dan\t1200\tU10',
  'Finn\t1000\tU12',
];

async function createSwiss(page, names: string[], rounds?: number) {
  await page.goto('tournaments/');
  await typeNames(page, names);
  await page.getByRole('radio', { name: /^Swiss/ }).check();
  if (rounds) await page.getByRole('spinbutton', { name: 'Rounds' }).fill(String(rounds));
  await button(page, 'Create tournament').click();
  await expectSaved(page);
}

const pairings = (page) => page.getByRole('table', { name: 'Pairings', exact: true });

async function expectBoards(page, rows: string[]) {
  const read = () =>
    pairings(page).evaluate((table) => {
      const headings = [...table.tHead.rows[0].cells].map((cell) => cell.textContent);
      const columns = ['Board', 'White', 'Black'].map((heading) => headings.indexOf(heading));
      return [...table.tBodies[0].rows].map((row) =>
        columns.map((at) => row.cells[at].textContent).join(' '),
      );
    });
  await expect.poll(read).toEqual(rows);
}

async function pair(page, round: number) {
  await button(page, 'Pair next round').click();
  await expectRound(page, round);
  await expect(pairings(page).getByRole('button', { pressed: true })).toHaveCount(0);
}

/** Types a key for each board, from the first. */
async function enter(page, keys: string) {
  await pairings(page).getByRole('button').first().focus();
  for (const key of keys) await page.keyboard.press(key);
  await expect(pairings(page).getByRole('button', { pressed: true })).toHaveCount(keys.length);
}

test('a championship is run from a pasted list to its champion and its TRF', async ({ page }) => {
  await createSwiss(page, PLAYERS);
  await pair(page, 1);
  await expectBoards(page, ['1 Ana Dan', '2 Eva Ben', '3 Cleo Finn']);
  await button(page, 'Pair next round').click();
  await expect(page.getByRole('alert')).toContainText('Round 1 still needs 3 results.');
  await enter(page, '15+');
  await expect(button(page, 'Pair next round')).toBeFocused();

  await button(page, 'Participants').click();
  await page.getByLabel('Finn in round 2').selectOption('Has left');
  await button(page, 'Add a player').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Gil');
  await button(page, 'Add').click();
  await expect(page.getByLabel('Gil in round 2')).toBeVisible();
  await button(page.getByRole('dialog'), 'Close this window').click();
  await pair(page, 2);
  await expectBoards(page, ['1 Cleo Ana', '2 Ben Gil', '3 Dan Eva']);
  await button(page, 'Why this opponent?').nth(1).click();
  await expect(page.getByRole('dialog')).toContainText('Ben had ½ point and was left over');
  await page.keyboard.press('Escape');
  await enter(page, '011');

  await button(page, 'Previous round').click();
  await button(page, '1–0: Eva wins').click();
  await button(page, 'Next round').click();
  await expectBoards(page, ['1 Cleo Ana', '2 Ben Gil', '3 Dan Eva']);
  await expectSaved(page);
  await page.reload();
  await pair(page, 3);
  await enter(page, '111');
  await expect(page.getByText('Champion: Ana')).toBeVisible();
  await page.getByRole('radio', { name: 'Categories' }).check();
  await expect(page.getByRole('table', { name: 'U10' }).getByRole('rowheader')).toHaveCount(3);

  const { name, bytes } = await downloaded(page, () => chooseFromMore(page, 'Export as TRF'));
  await openDocument(page, { name, content: bytes.toString() });
  await expect(page.getByText('Champion: Ana')).toBeVisible();
  await button(page, 'Why this opponent?').first().click();
  await expect(page.getByRole('dialog')).toContainText('This pairing came from a file.');
});

test.describe('while the pairing worker has not answered', () => {
  test.use({ serviceWorkers: 'block' });

  test('there is progress, and cancelling pairs nothing', async ({ page }) => {
    await openTournament(page, fixture('school-open.trf'));
    await expectStandings(page, ['2.5', '2.5', '2', '1.5', '1', '0'], ['Pts']);
    await page.route('**/pairing.worker*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    );
    await button(page, 'Pair next round').click();
    await expect(page.getByRole('progressbar', { name: 'Pairing round 4' })).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(page.getByRole('progressbar', { name: 'Pairing round 4' })).toBeHidden();
    await expect(page.getByText('Not paired yet')).toBeVisible();
    await page.unrouteAll();
    await button(page, 'Pair next round').click();
    await expect(pairings(page)).toBeVisible();
  });
});

test('when no pairing exists it says why, and a round made by hand warns of each swap', async ({
  page,
}) => {
  await createSwiss(page, ['Ana', 'Ben'], 3);
  await pair(page, 1);
  await enter(page, '1');
  await button(page, 'Pair next round').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Ana has no opponent left.');
  await button(dialog, 'Pair by hand').click();
  await expectBoards(page, ['1 Ben Ana']);

  await button(page, 'Change').click();
  await button(page, 'Swap players').click();
  await dialog.getByRole('combobox', { name: 'This player' }).selectOption('Ana (Board 1)');
  await dialog.getByRole('combobox', { name: 'Changes places with' }).selectOption('Ben (Board 1)');
  await expect(dialog).toContainText('Ana and Ben met in round 1.');
  await button(dialog, 'Swap').click();
  await expectBoards(page, ['1 Ana Ben']);

  await button(page, 'Change').click();
  await button(page, 'Unpair round').click();
  await button(page, 'Pair next round').click();
  await button(dialog, 'End the event after round 1').click();
  await expect(page.getByText('Champion: Ana')).toBeVisible();
});
