import { layoutFaults } from '../support/faults';
import { button, chooseFromMore, downloaded, expect, exported, test } from '../support/test';
import {
  adjust,
  create,
  expectRound,
  expectStandings,
  fixture,
  openTournament,
  standings,
} from './support';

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

test('the cross table, the chart, and a title race worked out in its own worker, stopped and taken up again', async ({
  page,
  context,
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

  // The first worker never gets its script, so the search is sure to be running.
  const held = new Promise((resolve) => void context.route('**/race.worker*', resolve));
  await page.getByRole('radio', { name: 'Title race' }).check();
  // The file lacks one pairing, and nothing is worked out until that is settled.
  await button(page, 'The season is finished').click();
  await held;
  await button(page, 'Stop').click();
  await expect(page.getByText('Undecided', { exact: true })).toHaveCount(4);
  await context.unroute('**/race.worker*');
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('race.worker'));
  await button(page, 'Search for longer').click();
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
  await page.keyboard.type('0\n0\n');
  await expect(runners.first()).toContainText('First');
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
  expect(results.bytes.toString()).toMatch(/^\uFEFFRound,.*\r\n1,2027-01-09,10:30,,Foxes,Bees,,,,/);
  const picture = await downloaded(page, () => button(page, 'Share table').click());
  expect([picture.name, picture.bytes.toString('latin1', 1, 4)]).toEqual([
    'My tournament standings.png',
    'PNG',
  ]);

  await button(page, 'Participants').click();
  await page.getByLabel('Status of Bees').selectOption('award');
  await page.keyboard.press('Escape');
  await button(page, 'Next round').click();
  await button(page, 'Owls wins').click();
  await button(page, 'Print').click();
  await page.getByLabel('Leave results blank').check();
  await expect(page.getByRole('article').getByText('Bees forfeits · By withdrawal')).toHaveCount(2);
  await expect(page.getByRole('heading', { name: /^Round 3 .*23 Jan 2027 · 10:30/ })).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });
  await button(page, 'Back').press('Enter');
  await expect(button(page, 'Print')).toBeFocused();
  await button(page, 'Print').click();
  await expect(page.getByRole('article')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('table', { name: 'Standings' })).toBeVisible();
});

test('a long table keeps its columns in line, and its last row can be reached', async ({
  page,
}) => {
  await create(
    page,
    Array.from({ length: 34 }, (_, at) => `Team ${at + 1}`),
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

test('a score is saved when it is finished, read as meant, and kept as a draft until then', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await create(page, ['Wolverhampton Wanderers', 'Foxes', 'Bees', 'Moles'], { scores: true });
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  const scroller = page.getByRole('group', { name: 'Table', exact: true });
  expect(await scroller.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  const [foxes, bees] = ['Foxes', 'Bees'].map((name) => page.getByLabel(`Score of ${name}`));
  const scored = () =>
    standings(page, ['Name', 'F']).then((rows) =>
      rows.filter((row) => /^(Foxes|Bees)/.test(row)).sort(),
    );
  await foxes.fill('21-4');
  await foxes.press('Enter');
  await expect.poll(scored).toEqual(['Bees 4', 'Foxes 21']);

  await foxes.press('End');
  await foxes.press('Backspace');
  await expect(page.getByText('Editing…')).toBeVisible();
  await foxes.press('Escape');
  await expect(foxes).toHaveValue('21');
  await bees.fill('0.5');
  await bees.press('Enter');
  await expect(page.getByRole('alert')).toContainText('“Score of Bees” needs a whole number');
  expect(await scored()).toEqual(['Bees 4', 'Foxes 21']);
  await bees.fill('３');
  await bees.press('Enter');
  await expect.poll(scored).toEqual(['Bees 3', 'Foxes 21']);

  await page.getByLabel('Score of Moles').fill('7');
  await button(page, 'Next round').click();
  await expect(page.getByLabel('Score of Moles')).toHaveValue('');
  await button(page, 'Previous round').click();
  await expect(page.getByLabel('Score of Moles')).toHaveValue('7');

  await foxes.focus();
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel('Score of Foxes').fill('9');
  await other.keyboard.press('Enter');
  await expect(foxes).toHaveValue('9');
});

test('a form keeps what another tab changed meanwhile, and is one step of undo', async ({
  page,
  context,
}) => {
  await create(page, ['Owls', 'Foxes', 'Bees'], { scores: true });
  await button(page, 'Rules').click();
  await button(page, 'Save').click();
  await expect(button(page, 'Undo')).toBeDisabled();

  await button(page, 'Options for Foxes – Bees').click();
  await page.getByRole('radio', { name: 'Postponed' }).check();
  await page.getByLabel('Date', { exact: true }).fill('2027-01-09');
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Options for Foxes – Bees').click();
  await other.getByLabel('Place').fill('Gym');
  await button(other, 'Save').click();
  await expect(page.getByLabel('Place')).toHaveValue('Gym');
  await button(page, 'Save').click();
  expect(await exported(page)).toContain('Foxes | postponed | Bees | 2027-01-09 |  | Gym');
  await button(page, 'Undo').click();
  expect(await exported(page)).toContain('Foxes | v | Bees |  |  | Gym');
});
