import { layoutFaults } from '../support/faults';
import {
  button,
  chooseFromMore,
  downloaded,
  expect,
  expectAccessible,
  exported,
  test,
} from '../support/test';
import { adjust, create, expectRound, expectStandings, fixture, openTournament } from './support';

test('scores by keyboard, then a postponement, a sanction, a withdrawal and new rules', async ({
  page,
}) => {
  await create(page, ['Owls', 'Foxes', 'Bees', 'Moles'], { scores: true });
  await page.getByLabel('Score of Owls').focus();
  await page.keyboard.type('12\n10\n1\n1\n');
  await expect(page.getByRole('region', { name: 'Round 1' })).toBeFocused();
  const columns = ['Name', 'P', 'F', 'Pts'];
  await expectStandings(
    page,
    ['Owls 1 12 3', 'Foxes 1 1 1', 'Bees 1 1 1', 'Moles 1 10 0'],
    columns,
  );
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Score of Moles')).toHaveValue('');
  await button(page, 'Redo').click();
  await expect(page.getByLabel('Score of Moles')).toHaveValue('10');

  await button(page, 'Options for Foxes – Bees').click();
  await page.getByRole('radio', { name: 'Postponed' }).check();
  await button(page, 'Save').click();
  await button(page, 'Go to round 2').click();
  await expectRound(page, 2);

  await adjust(page, 'Owls', 1);
  await button(page, 'Participants').click();
  await page.getByLabel('Name of participant 2').fill('Wolves');
  await page.keyboard.press('Tab');
  await page.getByLabel('Status of Bees').selectOption('award');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectStandings(page, ['1 Owls 5', '2 Wolves 3', '3 Moles 3', '4 Bees 0']);

  await button(page, 'Explain ties').click();
  await expect(page.getByRole('region', { name: 'Wolves is above Moles' })).toContainText(
    'Score difference decides',
  );
  await page.keyboard.press('Escape');

  await button(page, 'Rules').click();
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await button(page, 'Chess 1·½·0').click();
  await button(page, 'Move up: Scored').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  const text = await exported(page);
  expect(text).toContain('legs: 2\nresults: scores\npoints: 1 0.5 0\n');
  expect(text).toContain('tie-breaks: scored difference head-to-head-points');
});

test('the cross table, the chart, and a title race worked out in its own worker', async ({
  page,
}) => {
  await openTournament(page, fixture('results.csv'));
  await page.getByRole('radio', { name: 'Cross table' }).check();
  await expect(page.getByRole('row', { name: /^Zorros/ }).getByRole('img')).toHaveText([
    '1–2',
    '3–0',
  ]);

  await page.getByRole('radio', { name: 'Positions' }).check();
  await page.getByLabel('Follow').selectOption('Zorros');
  await expect(page.getByText('Zorros, round by round: 4, 2')).toBeVisible();

  const started = page.waitForEvent('worker', (worker) => worker.url().includes('race.worker'));
  await page.getByRole('radio', { name: 'Title race' }).check();
  const worker = await started;
  const runners = page.getByRole('group', { name: 'Title race' }).getByRole('listitem');
  await expect(runners).toHaveText([
    /Búhos.*At least joint first/,
    /Zorros.*Out/,
    /Tejones.*Out/,
    /Abejas.*Can be joint first/,
  ]);
  await button(page, 'See how: Abejas').click();
  await expect(page.getByRole('dialog')).toContainText('Abejas beats Búhos');
  await page.keyboard.press('Escape');

  await page.getByLabel('Score of Búhos').focus();
  await page.keyboard.type('0\n0');
  await expect(runners.first()).toContainText('Clinched');
  await Promise.all([
    worker.waitForEvent('close'),
    page.getByRole('radio', { name: 'Table', exact: true }).check(),
  ]);
  await expect(page.getByText('Champion: Búhos')).toBeVisible();
});

test('dates in bulk reach the calendar and the printed schedule; the table is shared as a picture', async ({
  page,
}) => {
  await create(page, ['Owls', 'Foxes', 'Bees']);
  await button(page, 'Dates').click();
  await page.getByLabel('Start date').fill('2027-01-09');
  await page.getByLabel('Time (optional)').fill('10:30');
  await button(page, 'Fill in dates').click();
  await expect(page.getByText('10:30')).toBeVisible();

  const calendar = await downloaded(page, () => chooseFromMore(page, 'Dated matches as iCalendar'));
  expect(calendar.bytes.toString().match(/(?<=DTSTART:)\w+/g)).toEqual([
    '20270109T103000',
    '20270116T103000',
    '20270123T103000',
  ]);
  const results = await downloaded(page, () => chooseFromMore(page, 'Results as CSV'));
  expect(results.bytes.toString()).toMatch(
    /^\uFEFFRound,.*\r\n1,2027-01-09,10:30,,Foxes,Bees,,,\r\n/,
  );
  const picture = await downloaded(page, () => button(page, 'Share table').click());
  expect([picture.name, picture.bytes.toString('latin1', 1, 4)]).toEqual([
    'My tournament standings.png',
    'PNG',
  ]);

  await button(page, 'Print').click();
  await expect(page.getByRole('heading', { name: /^Round 3 .*23 Jan 2027 · 10:30/ })).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Back').press('Enter');
  await expect(button(page, 'Print')).toBeFocused();
});

test('a long table keeps its columns in line, and its last row can be reached', async ({
  page,
}) => {
  await create(
    page,
    Array.from({ length: 60 }, (_, at) => `Team ${at + 1}`),
    { scores: true },
  );
  await page.getByLabel('Score of Team 1', { exact: true }).focus();
  await page.keyboard.type('0\n125\n');
  const table = page.getByRole('table', { name: 'Standings' });
  const last = table.getByRole('row').last();
  await last.scrollIntoViewIfNeeded();
  await expect(last.getByRole('rowheader')).toHaveText('Team 1');
  await expect(table.getByRole('columnheader', { name: 'Pts' })).toBeInViewport();

  const edges = (row) => [...row.cells].map((cell) => cell.getBoundingClientRect().left);
  expect(await last.evaluate(edges)).toEqual(await table.getByRole('row').first().evaluate(edges));
  expect(await page.evaluate(layoutFaults)).toEqual([]);
});

test('a title race that is stopped says undecided, and can be taken up again', async ({
  page,
  context,
}) => {
  await openTournament(page, fixture('results.csv'));
  // The first worker never gets its script, so the search is sure to be running.
  const held = new Promise(
    (resolve) => void context.route('**/race.worker*', resolve, { times: 1 }),
  );
  await page.getByRole('radio', { name: 'Title race' }).check();
  await held;
  await button(page, 'Stop').click();
  await expect(page.getByText('Undecided', { exact: true })).toHaveCount(4);
  await button(page, 'Search for longer').click();
  await expect(page.getByText('Out of the race')).toHaveCount(2);
});
