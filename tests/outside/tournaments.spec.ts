import { readFileSync } from 'node:fs';
import { button, expect, exported, test } from '../browser/support/test';
import { adjust, expectStandings, openTournament, standings } from '../browser/tournaments/support';

const samples = process.env.RECREO_SAMPLES;
test.skip(!samples, 'RECREO_SAMPLES is not set');

test('the four players stand as published, and export to the same bytes', async ({ page }) => {
  const path = `${samples}/tournaments/four-players.txt`;
  await openTournament(page, path);
  const rows = await standings(page, ['Name', 'Pts']);
  expect(rows.map((row) => row.replace(/ .* /, ' '))).toEqual([
    'Julian 4',
    'Juan 3',
    'Pablo 3',
    'Andres 1',
  ]);
  expect(await exported(page)).toBe(readFileSync(path, 'utf8'));
});

test('a file saved by Notepad keeps its accents', async ({ page }) => {
  await openTournament(page, `${samples}/tournaments/notepad-ansi.txt`);
  await expectStandings(page, [
    '1 Andrés López 3',
    '2 María Peña 1',
    '2 Lucía Güell 1',
    '4 Íñigo Ibáñez 0',
  ]);
});

const SEASONS = {
  'en.1-2011-12.json': async () => {},
  'en.1-2011-12.csv': async () => {},
  'es.1-2013-14.json': async (page) => {
    await button(page, 'Rules').click();
    await button(page, 'Head-to-head first').click();
    await button(page, 'Save').click();
  },
  'en.1-2023-24.json': async (page) => {
    await adjust(page, 'Everton FC', 8);
    await adjust(page, 'Nottingham Forest FC', 4);
  },
};

for (const [file, applyItsRules] of Object.entries(SEASONS)) {
  test(`${file} reproduces its published table`, async ({ page }) => {
    const text = readFileSync(
      `${samples}/leagues/${file.replace(/\.\w+$/, '.published.txt')}`,
      'utf8',
    );
    const published = [...text.matchAll(/^ ?(\d+)\.(.+?) +(38(?: +\d+){4}-\d+ +\d+)/gm)];
    expect(published).toHaveLength(20);

    await openTournament(page, `${samples}/leagues/${file}`);
    await applyItsRules(page);
    await expectStandings(
      page,
      published.map(([, rank, , record]) => `${rank} ${record.replace(/[ -]+/g, ' ')}`),
      ['#', 'P', 'W', 'D', 'L', 'F', 'A', 'Pts'],
    );
    // The two sources spell the clubs differently, but always share a word.
    for (const [index, name] of (await standings(page, ['Name'])).entries()) {
      expect(name).toMatch(new RegExp(published[index][2].match(/\p{L}{4,}/gu).join('|')));
    }
  });
}
