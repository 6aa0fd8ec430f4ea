import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../src/domain/tournaments/document-type';
import {
  matchesIn,
  openSheet,
  placesIn,
  sidesIn,
  tablesIn,
} from '../unit/domain/tournaments/import/support';
import { captionsOf, roundsOf, serve, textOf, valueOf } from '../unit/domain/tournaments/support';

const samples = process.env.RECREO_SAMPLES;

async function sample(path) {
  const read = await openSheet(readFileSync(`${samples}/${path}`), undefined, path.split('/')[1]);
  expect(read.problem).toBeUndefined();
  expect(textOf(valueOf(documentType.read(textOf(read.state))).state)).toBe(textOf(read.state));
  return read;
}
const sheet = async (name) => (await sample(`sheets/${name}`)).state;
const kinds = (state) => matchesIn(state).map(({ result }) => result.kind);
const rowsOf = (state) => serve(state).api.tables(0)[0].rows;
const winners = (state) => placesIn(state).map(([first]) => first);

describe.skipIf(!samples)('sheets', () => {
  test.each([
    ['visitor-first.csv', ['Larks 6', 'Moles 0'], 'Larks'],
    ['points-twice.csv', ['Larks 3', 'Moles 0'], 'Larks'],
    ['white-black.csv', ['Ines 4', 'Bruno 1'], 'Ines'],
    ['season-so-far.csv', ['Larks 3', 'Newts 1', 'Wrens 1', 'Moles 0']],
    ['unplayed-flag.csv', ['Alondras 3', 'Tritones 1', 'Grillos 1', 'Topos 0']],
    ['unplayed-status.csv', ['Alondras 3', 'Tritones 1', 'Grillos 1', 'Topos 0']],
    ['to-be-announced.csv', ['Larks 3', 'Moles 0']],
    [
      'cross-home-away.csv',
      ['Alder Town 13', 'Cove United 10', 'Brigg Rovers 8', 'Dunmore 1'],
      'Alder Town',
    ],
    ['football.txt', ['Larks 3', 'Moles 0'], 'Larks'],
  ])('%s', async (name, table, champion) => {
    const { state, question } = await sample(`sheets/${name}`);
    expect([tablesIn(state), placesIn(state)?.[0][0], question]).toEqual([
      [table],
      champion,
      undefined,
    ]);
  });

  test.each([
    ['one-heading-two-cells.csv', ['score', 'unplayed']],
    ['na-score.csv', ['score', 'unplayed']],
    ['cancelled-star.csv', ['score', 'cancelled']],
    ['postponed-comment.csv', ['score', 'postponed']],
    ['no-score-column.csv', ['unplayed', 'unplayed']],
  ])('%s', async (name, results) => {
    const state = await sheet(name);
    expect(kinds(state)).toEqual(results);
    expect(matchesIn(state).every(({ booking }) => booking.date)).toBe(true);
    expect(rowsOf(state)[0]).toMatchObject({
      name: state.participants[0].name,
      points: results[0] === 'score' ? 3 : 0,
    });
  });

  test.each([
    ['two-divisions.csv', ['Larks', 'Newts']],
    ['two-stages.csv', ['Larks', 'Moles']],
    ['two-seasons.csv', ['Larks', 'Moles']],
    ['extra-time.json', ['Larks']],
  ])('%s', async (name, expected) => {
    expect(winners(await sheet(name))).toEqual(expected);
  });

  test.each(['merged-cells.csv', 'other-headings.csv', 'round-titles.csv'])('%s', async (name) => {
    const state = await sheet(name);
    expect(state.participants.map((each) => each.name)).toContain('Atlético Peñón');
    expect([state.participants.length, roundsOf(state).map(({ length }) => length)]).toEqual([
      6,
      [3, 3, 3, 3, 3],
    ]);
    expect(
      matchesIn(state).every(
        ({ booking }) => booking.date && !!booking.place === name.startsWith('other'),
      ),
    ).toBe(true);
  });

  test.each([
    ['sets-and-points.csv', ['Lynx 6-4', 'Bison 5-4', 'Storks 3-6']],
    ['sets-winner-loser.csv', ['Gulls 6-1', 'Crabs 5-3', 'Terns 2-4', 'Seals 1-6']],
  ])('%s', async (file, sets) => {
    expect(
      rowsOf(await sheet(file)).map(
        ({ name, scored, conceded }) => `${name} ${scored}-${conceded}`,
      ),
    ).toEqual(sets);
  });

  test.each([
    ['entrants-chat.txt', ['Lucía', 'Mateo', 'Irene', 'Bruno']],
    ['entrants-cells.tsv', ['Ada Finch', 'Ben Okoro', 'Cleo Marsh']],
  ])('%s, opened or pasted', async (file, expected) => {
    const names = readFileSync(`${samples}/sheets/${file}`, 'utf8');
    for (const state of [
      await sheet(file),
      valueOf(documentType.create({ names, scores: false })).state,
    ]) {
      expect(state.participants.map(({ name }) => name)).toEqual(expected);
    }
  });

  test('rounds, rests, sides to come, zones, old encodings and codes', async () => {
    expect(sidesIn(await sheet('day-as-round.csv'))).toEqual([
      'Alondras-Topos',
      'Topos-Grillos',
      'Grillos-Alondras',
    ]);
    const libre = await sheet('libre.csv');
    expect([libre.participants.length, roundsOf(libre).map(({ length }) => length)]).toEqual([
      5,
      [2, 2, 2, 2, 2],
    ]);
    expect(sidesIn(await sheet('to-be-announced.csv'))[1]).toBe('?-?');
    const { api } = serve(await sheet('time-zones.json'));
    expect((await api.calendar(captionsOf(api))).match(/(?<=DTSTART:\d+T)\w+/g)).toEqual([
      '190000Z',
      '120000Z',
    ]);
    const roster = await openSheet(readFileSync(`${samples}/aliens/no-endurance.csv`));
    expect(roster).toMatchObject({
      question: { table: 'roster' },
      problem: { code: 'column-missing', column: 'endurance' },
    });
    expect((await sample('sheets/mac-roman.csv')).notices[0].code).toBe('not-utf-8');
    expect((await sample('sheets/eight-columns.csv')).question).toMatchObject({
      table: 'results',
      outcome: { ok: true },
    });
  });
});

describe.skipIf(!samples)('events', () => {
  const event = async (name) => {
    const { state, question } = await sample(`events/${name}.json`);
    expect(question).toBeUndefined();
    return state;
  };

  test('the 2022 World Cup', async () => {
    const state = await event('worldcup-2022');
    expect(state.stages).toMatchObject([{ groups: 8, roundCount: 3 }, { kind: 'knockout' }]);
    expect(placesIn(state)[0].slice(0, 4)).toEqual(['Argentina', 'France', 'Croatia', 'Morocco']);
    expect(tablesIn(state)[4]).toEqual(['Japan 6', 'Spain 4', 'Germany 4', 'Costa Rica 3']);
  });

  test('the 2018 World Cup and Euro 2020', async () => {
    const state = await event('worldcup-2018');
    expect(winners(state)).toEqual(['France']);
    expect(sidesIn(state)).toContain('Belgium-Japan');
    expect(winners(await event('euro-2020'))).toEqual(['Italy']);
  });

  test('a league with play-offs', async () => {
    const state = await event('en.2-2022-23');
    expect(
      rowsOf(state)
        .slice(0, 5)
        .map(({ played, points }) => [played, points]),
    ).toEqual([101, 91, 80, 75, 70].map((points) => [46, points]));
    expect(placesIn(state)[0].slice(0, 4)).toEqual([
      'Burnley FC',
      'Sheffield United FC',
      'Luton Town FC',
      'Coventry City FC',
    ]);
  });

  test('a season whose last sides are not known', async () => {
    const state = await event('au.1-2024-25');
    expect([state.participants.length, placesIn(state), sidesIn(state).at(-1)]).toEqual([
      13,
      undefined,
      '?-?',
    ]);
    expect(state.stages[1].matches).toHaveLength(7);
  });
});
