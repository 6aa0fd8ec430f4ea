import {
  button,
  chooseFromMore,
  expect,
  expectSaved,
  exported,
  openFile,
  test,
} from '../support/test';
import { create, expectRound, expectStandings, fixture, openTournament } from './support';

test('six names, a round of taps, the table, the file, and back on the round being played', async ({
  page,
}) => {
  await create(page, ['Ana', 'Bruno', 'Cleo', 'Dani', 'Eva', 'Fran']);
  await button(page, 'Ana wins').dblclick();
  await button(page.getByRole('group', { name: 'Bruno – Dani' }), 'Draw').click();

  await button(page, 'Next round').click();
  await expect(page.getByText('Finish round 1 first: Cleo – Fran has no result.')).toBeVisible();
  await button(page, 'Go to round 1').click();
  await button(page, 'Cleo wins').click();
  await button(page, 'Fran wins').click();
  await expectStandings(page, [
    '1 Ana 3',
    '1 Fran 3',
    '3 Bruno 1',
    '3 Dani 1',
    '5 Cleo 0',
    '5 Eva 0',
  ]);
  await expect(page.getByRole('table', { name: 'Standings' })).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Rules')).toBeHidden();
  expect(await exported(page)).toMatch(
    /^6\n1\nAna\n(.+\n){5}1 5 3 0\n2 4 1 1\n3 6 0 3\n(\d \d\n){12}$/,
  );

  await expectSaved(page);
  await page.reload();
  await expectRound(page, 2);
  await page.keyboard.press('ArrowLeft');
  await expect(button(page, 'Fran wins')).toHaveAttribute('aria-pressed', 'true');

  await page.getByRole('rowheader', { name: 'Fran' }).click();
  const matches = page.getByRole('dialog').getByRole('listitem');
  await expect(matches).toHaveCount(5);
  await expect(matches.last()).toHaveText(/Cleo.*Fran.*Round 1 · Fran wins/);
  await page.keyboard.press('Escape');
  await chooseFromMore(page, 'Same players again');
  await expect(page.getByLabel('Names, one on each line')).toHaveValue(
    'Ana\nBruno\nCleo\nDani\nEva\nFran',
  );
});

test('the box counts the names, refuses a repeated one, and says when it is a league', async ({
  page,
}) => {
  await page.goto('tournaments/');
  const box = page.getByLabel('Names, one on each line');
  await box.fill('Ana\n\nBruno\nAna');
  await expect(page.getByRole('status').filter({ hasText: '3 participants' })).toContainText(
    'League',
  );
  await button(page, 'Create tournament').click();
  await expect(page.getByRole('alert')).toContainText('Line 4: “Ana” is there twice');

  await box.fill('Ana, Bruno, Cleo');
  await expect(page.getByText('Read as: Ana · Bruno · Cleo')).toBeVisible();
  await page.reload();
  await expect(box).toHaveValue('Ana, Bruno, Cleo');
  await button(page, 'Create tournament').click();
  await expect(page.getByRole('status').filter({ hasText: 'this is a league' })).toBeVisible();
  await expect(page.getByText('Ana rests')).toBeVisible();

  await button(page, 'Participants').click();
  await page.getByRole('radio', { name: 'Add or remove' }).check();
  await box.fill('Ana\nCleo');
  await button(page, 'Draw up the schedule again').click();
  await expectStandings(page, ['1 Ana 0', '1 Cleo 0']);
});

test('a file keeps its bytes and its rules, and can become a league', async ({ page }) => {
  const file = fixture('classic.txt');
  await openTournament(page, file);
  const table = ['1 Óscar 4', '2 Nuria 3', '3 Marta 1', '4 Teo 0'];
  await expectStandings(page, table);
  expect(await exported(page)).toBe(file.content);

  await openFile(page, { name: 'bad.txt', content: file.content.replace('3 4 1 1', '3 4 2 1') });
  await expect(page.getByRole('alert')).toContainText(
    'Line 8: Found “2 1”, but expected the result',
  );

  await page.getByLabel('Standings as of').selectOption('After round 1');
  await expectStandings(page, ['1 Nuria 3', '2 Óscar 1', '2 Marta 1', '4 Teo 0']);
  await page.getByLabel('Standings as of').selectOption('All results so far');
  await button(page, 'Previous round').click();
  await expect(page.getByRole('group', { name: 'Teo – Nuria' })).toBeVisible();
  await button(page, 'Nuria wins').click();
  await expect(page.getByRole('alert')).toContainText('corrected but not cleared');

  await chooseFromMore(page, 'Turn into a league');
  await expect(button(page, 'Rules')).toBeVisible();
  await expectStandings(page, table);
  expect(await exported(page)).toMatch(/^recreo tournament 2\n/);
  await button(page, 'Undo').click();
  await expect(button(page, 'Rules')).toBeHidden();
});
