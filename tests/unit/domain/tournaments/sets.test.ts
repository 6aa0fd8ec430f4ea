import { expect, test } from 'vitest';
import { leagueRules, scoringOf } from '../../../../src/domain/tournaments/constants';
import { openSheet } from './import/support';
import { event, groups, open, valueOf } from './support';

const night = (count, rules = {}) =>
  event(count, groups(1, { rules: { ...leagueRules(scoringOf('sets')), ...rules } }));
const record = ({ name, won, scored, conceded, gamesWon, gamesLost }) =>
  `${name} ${won} ${scored}-${conceded} ${gamesWon}-${gamesLost}`;

test.each([
  '6-4 3-6 10-8',
  '6-4, 3-6, [10-8]',
  ' 6/4 3/6 10/8 ',
  '6–4;3–6;10–8',
  '６－４　３－６　１０－８',
  '6:4 3:6 (10:8)',
  '6 - 4  3 - 6  10 - 8',
])('%j is two sets to one, and the match tie-break counts as one game', (result) => {
  const { api } = night(2);
  expect(valueOf(api.editMatch(0, { result }))).toEqual([]);
  expect(api.tables(0)[0].rows.map(record)).toEqual(['1 1 2-1 10-10', '2 0 1-2 10-10']);
});

test('the points of a tie-break are no set', () => {
  const { api } = night(2);
  valueOf(api.editMatch(0, { result: '7-6(5) 7-6 (7-2)' }));
  expect(api.tables(0)[0].rows.map(record)[0]).toBe('1 1 2-0 14-12');
});

test.each(['6-4 3', '64 36', 'six', '6-4-3-6', '6-4 3-6.5'])('%j is refused', (result) => {
  expect(night(2).api.editMatch(0, { result })).toMatchObject({
    problem: { code: 'bad-score', found: result },
  });
});

test.each([
  ['tennis', 3, '7-5 6-7 7-6', undefined],
  ['tennis', 3, '6-5 6-0', 'impossible-set'],
  ['tennis', 3, '10-8 6-0', 'impossible-set'],
  ['tennis', 3, '7-3 6-0', 'impossible-set'],
  ['tennis', 3, '6-4', 'impossible-sets'],
  ['tennis', 3, '6-4 6-4 6-4', 'impossible-sets'],
  ['tennis', 1, '6-4', undefined],
  ['volleyball', 5, '25-23 20-25 28-26 0-25 15-13', undefined],
  ['volleyball', 3, '25-24 25-0', 'impossible-set'],
  ['table-tennis', 3, '11-9 14-12', undefined],
  ['table-tennis', 3, '11-9 14-11', 'impossible-set'],
  ['badminton', 3, '30-29 21-19', undefined],
  ['badminton', 3, '31-29 21-19', 'impossible-set'],
])('%s, best of %i: %s is kept, with the warning %s', (sport, bestOf, result, code) => {
  const { api } = night(2, { sport, bestOf });
  expect(valueOf(api.editMatch(0, { result }))[0]?.code).toBe(code);
  expect(api.matches()[0]).toMatchObject({ winner: 'home', isDoubtful: code !== undefined });
});

test('whoever retires loses, however far ahead', () => {
  const { api } = night(2);
  expect(valueOf(api.editMatch(0, { result: '6-0 5-0 home retires' }))).toEqual([]);
  expect(api.tables(0)[0].rows.map(record)).toEqual(['2 1 2-1 0-11', '1 0 1-2 11-0']);
});

test.each([
  ['game-difference', '1'],
  ['game-ratio', '2'],
])('%s puts %s first', (tieBreak, first) => {
  const { api, find } = night(4, { sport: 'volleyball', bestOf: 1, tieBreaks: [tieBreak] });
  api.editMatch(find('1', '4').id, { result: '25-15' });
  api.editMatch(find('2', '3').id, { result: '9-1' });
  expect(api.tables(0)[0].rows[0]).toMatchObject({ name: first, rank: 1 });
});

test('sets come back from the results as CSV', async () => {
  const { api, state } = night(2);
  api.editMatch(0, { result: '6-4 3-6 10-8' });
  const opened = (await openSheet(await open(state).service.resultsCsv('es'))).state;
  expect(open(opened).api.tables(0)[0].rows.map(record)).toEqual(api.tables(0)[0].rows.map(record));
});

test('head-to-head scored separates those whom the mini-table’s points and difference do not', () => {
  const { api, enter } = event(
    4,
    groups(1, {
      rules: {
        ...leagueRules(scoringOf('scores')),
        tieBreaks: [
          'head-to-head-points',
          'head-to-head-difference',
          'head-to-head-scored',
          'difference',
        ],
      },
    }),
  );
  for (const match of [
    ['3', 2, 2, '2'],
    ['3', 1, 1, '1'],
    ['2', 0, 0, '1'],
    ['1', 6, 0, '4'],
    ['2', 3, 0, '4'],
    ['3', 1, 0, '4'],
  ])
    enter(...match);
  expect(api.tables(0)[0].rows.map(({ name }) => name)).toEqual(['3', '2', '1', '4']);
});
