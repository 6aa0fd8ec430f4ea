import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentType } from '../../../../../src/domain/tournaments/document-type';
import { knockout } from '../../../../../src/domain/tournaments/stages/elimination/knockout';
import {
  SWISS,
  suggestedRounds,
} from '../../../../../src/domain/tournaments/stages/swiss/constants';
import { pairRound } from '../../../../../src/domain/tournaments/stages/swiss/pairing/pair-round';
import { AWAY, HOME, valueOf } from '../support';
import { newSwiss, openSwiss } from './support';

const RATED = [
  'Name\tRating\tClub\tCategory',
  'D\t1500\tNorth\tU10',
  'B\t1700\tSouth\tU12',
  'C\t1500\tnorth\tU10',
  'A\t1900\tNorth\tU12',
  'F\t\t\t',
  'E\t\tSouth\tU10',
];

test.each([
  [2, 1],
  [4, 2],
  [8, 4],
  [41, 7],
  [1000, 11],
])('%i players are offered %i rounds', (players, rounds) => {
  expect(suggestedRounds(players)).toBe(rounds);
});

test('the start order is by rating, then name, until it is changed by hand or round 1 is paired', () => {
  const { swiss, service, order, id, pair, boards } = newSwiss(RATED);
  expect(order()).toBe('ABCDEF');
  valueOf(service.editParticipant(id('F'), { rating: 1800 }));
  expect(order()).toBe('AFBCDE');
  valueOf(swiss.move(id('E'), 0));
  expect(order()).toBe('EAFBCD');
  valueOf(swiss.configure({ startOrder: 'rating' }));
  pair();
  expect(boards()).toEqual(['A-C', 'D-F', 'B-E']);
  valueOf(service.editParticipant(id('E'), { rating: 2500 }));
  expect(order()).toBe('AFBCDE');
  expect(swiss.move(id('E'), 0).problem.code).toBe('swiss-started');
});

test('a round is paired only when every earlier result is in, and there is a champion only at the end', () => {
  const { swiss, service, pair, enter, play, last } = newSwiss('ABCDEF');
  pair();
  valueOf(service.editMatch(last().boards[0].match, { result: HOME }));
  expect(swiss.request().problem).toEqual({ code: 'swiss-results-missing', round: 1, count: 2 });
  enter();
  play('');
  expect(service.overview().finalPlaces).toBeUndefined();
  play('');
  expect(swiss.request().problem.code).toBe('swiss-all-paired');
  expect(service.overview().finalPlaces[0].places.map(({ name }) => name)).toEqual(
    swiss.tables().tables[0].rows.map(({ name }) => name),
  );
});

test('a pairing is refused if the event changed while it was being worked out', () => {
  const { swiss, id } = newSwiss('ABCD');
  const request = valueOf(swiss.request());
  valueOf(swiss.setPresence(id('A'), 0, 'zero'));
  expect(swiss.accept(request, valueOf(pairRound(request))).problem.code).toBe('swiss-changed');
});

test('correcting an old result changes the table, but no pairing and no reason', () => {
  const { swiss, service, play, boards } = newSwiss('ABCDEFGH');
  play('', '');
  const said = () =>
    swiss.round(1).boards.map(({ white, black }) => swiss.why(1, white.id, black.id));
  const before = [boards(1), said(), swiss.tables()];
  expect(valueOf(service.editMatch(swiss.round(0).boards[0].match, { result: AWAY }))).toEqual([]);
  expect([boards(1), said()]).toEqual(before.slice(0, 2));
  expect(swiss.tables()).not.toEqual(before[2]);
});

test('a round can be unpaired until it has a result, and its boards keep their bookings', () => {
  const { state, swiss, service, pair, last, undo } = newSwiss('ABCDE');
  const [first] = state.stages[0].matches;
  valueOf(service.editMatch(first.id, { booking: { time: '09:00' } }));
  pair();
  expect(last().boards[0]).toMatchObject({ match: first.id, time: '09:00' });
  valueOf(service.editMatch(first.id, { result: HOME }));
  expect(swiss.unpair().problem.code).toBe('swiss-has-result');
  undo();
  valueOf(swiss.unpair());
  expect(swiss.status().paired).toBe(0);
  expect(state.stages[0]).toMatchObject({ byes: [], pairings: [] });
  expect(state.stages[0].matches[0]).toMatchObject({
    id: first.id,
    home: { kind: 'unknown' },
    booking: { time: '09:00' },
  });
});

test('the absent are not paired, a latecomer goes in by rating, and a leaver keeps the game under way', () => {
  const { swiss, id, pair, enter, last, order, expectSaved } = newSwiss(RATED);
  valueOf(swiss.setPresence(id('B'), 0, 'half'));
  pair();
  expect(last().absent).toMatchObject([{ name: 'B', worth: 'half' }]);
  expect(last().byes).toMatchObject([{ name: 'F' }]);
  expect(swiss.setPresence(id('A'), 0, 'half').problem).toEqual({
    code: 'swiss-is-paired',
    name: 'A',
  });

  valueOf(swiss.setPresence(id('A'), 1, 'left'));
  expect(last().open).toBe(2);
  enter();
  valueOf(swiss.addPlayer({ name: 'L', rating: 1600 }));
  expect(order()).toBe('ABLCDEF');
  valueOf(swiss.setPresence(id('L'), 0, 'half'));
  pair();
  expect(last().absent).toMatchObject([{ name: 'A', worth: 'zero', points: 1 }]);
  const seats = last().boards.flatMap(({ white, black }) => [white, black]);
  expect(Object.fromEntries(seats.map(({ name, points }) => [name, points]))).toEqual({
    B: 0.5,
    L: 0.5,
    C: 0,
    D: 0,
    E: 1,
    F: 1,
  });
  expectSaved();
});

test('swapping two players names the rules that it breaks, and those boards then say only that', () => {
  const { swiss, id, play, pair, boards, expectSaved } = newSwiss('ABCDEFG');
  play('');
  expect(boards()).toEqual(['A-D', 'E-B', 'C-F']);
  pair();
  expect(boards()).toEqual(['E-A', 'G-C', 'B-D']);
  const rules = (...names) => valueOf(swiss.breaches(names.map(id))).map(({ rule }) => rule);
  expect(rules('A', 'B')).toEqual([
    'met',
    'prefers',
    'prefers',
    'scores',
    'met',
    'prefers',
    'prefers',
    'scores',
  ]);
  expect(rules('G', 'F')).toContain('second-bye');

  valueOf(swiss.reseat([id('A'), id('B')]));
  expect(boards()).toEqual(['E-B', 'G-C', 'A-D']);
  expect(swiss.why(1, id('E'), id('B'))).toEqual({ origin: 'hand' });
  expect(swiss.why(1, id('G'), id('C')).origin).toBe('rules');
  expect(swiss.why(1, id('F'))).toEqual({ origin: 'bye' });
  expectSaved();
});

test('a board with a result cannot be swapped', () => {
  const { swiss, id, play } = newSwiss('ABCD');
  play('');
  expect(swiss.reseat([id('A'), id('B')]).problem.code).toBe('swiss-has-result');
});

test('someone who arrives after the pairing plays whoever has the bye, or gets it', () => {
  const { swiss, id, pair, last, boards, expectSaved } = newSwiss('ABC');
  pair();
  for (const name of 'XY') valueOf(swiss.addPlayer({ name }));
  valueOf(swiss.reseat([id('X')]));
  expect([boards(), last().byes]).toEqual([['A-B', 'C-X'], []]);
  valueOf(swiss.reseat([id('Y')]));
  expect(last()).toMatchObject({ byes: [{ name: 'Y' }], absent: [] });
  expectSaved();
});

test('clubs are kept apart for the first rounds, however their names are typed', () => {
  expect(newSwiss(RATED).swiss.request().value.clubs).toBeUndefined();
  const { swiss, play, last, state } = newSwiss(RATED, { clubsApart: 1 });
  play('');
  const clubs = last().boards.map(
    ({ white, black }) =>
      [white, black].filter(({ id }) => /north/i.test(state.participants[id].club)).length,
  );
  expect(clubs).toEqual([1, 1, 1]);
  expect(swiss.why(0, last().boards[0].white.id, last().boards[0].black.id)).toMatchObject({
    natural: 'D',
    reason: { refusal: { rule: 'clubs' } },
  });
  expect(swiss.request().value.clubs).toBeUndefined();
});

test('when no pairing exists, the round can be paired by hand or the event ended', () => {
  const { swiss, service, play, last, undo } = newSwiss('ABCD', { rounds: 5 });
  play('', '', '');
  expect(pairRound(valueOf(swiss.request())).problem).toMatchObject({
    code: 'left-over',
    others: [],
  });
  valueOf(swiss.pairByHand());
  expect(last().boards.map(({ white, black }) => swiss.why(3, white.id, black.id))).toEqual([
    { origin: 'hand' },
    { origin: 'hand' },
  ]);
  undo();
  expect(swiss.configure({ rounds: 2 }).problem).toEqual({ code: 'swiss-rounds', least: 3 });
  valueOf(swiss.configure({ rounds: 3 }));
  expect(service.overview().finalPlaces[0].places).toHaveLength(4);
});

test('categories and clubs are ranked as in the whole table, and numbered afresh', () => {
  const { swiss, play } = newSwiss(RATED, { points: { win: 3, draw: 1, loss: 0 } });
  play('1=0');
  const tables = (by) =>
    swiss
      .tables(by)
      .tables.map(({ name, rows }) => [
        name,
        rows.map((row) => `${row.rank} ${row.name} ${row.points}`).join(', '),
      ]);
  expect(tables('category')).toEqual([
    ['U10', '1 E 1, 2 C 0, 2 D 0'],
    ['U12', '1 A 3, 2 B 1'],
    ['', '1 F 3'],
  ]);
  expect(tables('club').map(([name]) => name)).toEqual(['North', 'South', '']);
  expect(swiss.tables('category', undefined, [2, 4]).tables).toMatchObject([
    { name: 'U10', first: 3, total: 1, rows: [{ name: 'D' }] },
    { name: 'U12', first: 1, total: 4, rows: [{ name: 'A' }] },
  ]);
});

test('the standings go to a spreadsheet with their tie-breaks', async () => {
  const { service, play } = newSwiss(RATED);
  play('1=0', '');
  const rows = (
    await service.standingsCsv(
      { language: 'en', hasDecimalComma: false },
      { stages: {}, matches: {} },
      0,
    )
  )
    .trim()
    .split(/\r?\n/);
  expect(rows.slice(0, 2)).toEqual([
    'Rank,Name,Rating,Club,Category,Points,Buchholz Cut-1,Buchholz,Sonneborn-Berger,Wins',
    '1,A,1900,North,U12,1,0,0,0,1',
  ]);
});

test('a Swiss stage feeds a knockout, and waits for a stage that feeds it', () => {
  const feed = { stage: 0, first: 1, last: 4 };
  const { state, service, play, swiss, expectSaved } = newSwiss(
    'ABCDEFGH',
    {},
    { ...knockout.defaults, feed },
    { ...SWISS, feed: { ...feed, first: 5, last: 8 } },
  );
  const plate = () => openSwiss(state, 2);
  expect(plate().swiss.request().problem.code).toBe('swiss-entrants-unknown');
  play('1=10', '10=1', '=110', '1011');
  const ranked = swiss.tables().tables[0].rows.map(({ name }) => name);
  expect(service.entrants(1).map(({ name }) => name)).toEqual(ranked.slice(0, 4));
  expect(plate().order()).toBe(ranked.slice(4).join(''));
  plate().play('');
  expectSaved();
});

test('a tie that nothing separates holds up the next stage until the organiser settles it', () => {
  const feed = { stage: 0, first: 1, last: 3 };
  const { service, swiss, play, id, expectSaved } = newSwiss(
    'ABCD',
    { rounds: 1 },
    { ...knockout.defaults, feed },
  );
  play('');
  expect(
    service.overview().stages[0].blockingTies.map((tied) => tied.map(({ name }) => name).join('')),
  ).toEqual(['AD', 'BC']);
  for (const order of ['DA', 'BC'])
    valueOf(service.settleTie(0, { order: [...order].map(id), reason: 'Lots' }));
  expect(service.entrants(1).map(({ name }) => name)).toEqual(['D', 'A', 'B']);
  expect(swiss.tables().tables[0].rows[1]).toMatchObject({ rank: 2, name: 'A', ruling: 'Lots' });
  expectSaved();
});

test('a tie for a category’s prize is settled among all who are level, and can be shared again', () => {
  const list = ['Name\tCategory', 'A\tU9', 'B\tU9', 'C\tU11', 'D\tU11', 'E\tU11', 'F\tU9'];
  const { service, swiss, play } = newSwiss(list, { rounds: 1 });
  play('101');
  const ranks = () => swiss.tables('category').tables[0].rows.map(({ rank, name }) => rank + name);
  const order = swiss
    .tables('category')
    .prizeTie.map(({ id }) => id)
    .reverse();
  expect([order.length, ranks()]).toEqual([3, ['1A', '1B', '3F']]);
  valueOf(service.settleTie(0, { order, reason: 'Blitz' }));
  expect(ranks()).toEqual(['1B', '2A', '3F']);
  valueOf(service.unsettleTie(0, order));
  expect(ranks()).toEqual(['1A', '1B', '3F']);
});

test('the frozen file, which has every kind of line, opens and is written the same', () => {
  const text = readFileSync('tests/fixtures/tournaments/swiss-2.txt', 'utf8');
  const { state, title } = valueOf(documentType.read(text));
  expect(documentType.write(state, title)).toBe(text);
  const { swiss, id } = openSwiss(state);
  expect(swiss.why(1, id('Ben'), id('Ana'))).toMatchObject({
    natural: 'Cleo',
    reason: { refusal: { rule: 'met', round: 0 } },
  });
  expect(swiss.request().value).toMatchObject({
    absent: [2, 4],
    firstColour: 'white',
    points: { win: 3 },
  });
});

test('a player can be struck off or replaced until they have a board or a result', () => {
  const { service, swiss, id, pair, order, expectSaved } = newSwiss('ABCDE');
  valueOf(swiss.setPresence(id('E'), 1, 'half'));
  valueOf(service.setLineup('A\nB\nC\nD'));
  pair();
  expect(service.setLineup('A\nB\nC').problem.code).toBe('swiss-has-board');
  valueOf(service.setLineup('A\nB\nC\nZ'));
  expect(order()).toBe('ABCZ');
  expect(swiss.why(0, id('Z'), id('B'))).toEqual({ origin: 'hand' });
  expectSaved();
});

test('the text file keeps every reason, and refuses a round that seats someone twice', () => {
  const event = newSwiss('ABCDEFGHI', { rounds: 6 });
  event.play('1=10', '10=1', '=110', '1011');
  const text = event.expectSaved();
  expect(text).toMatch(
    /^why: round 4 \| \w \| \w \| higher \w+ \| scores [\d. ]+ \| colours [\w-]+ \| not \w \| because met \d$/m,
  );
  expect(text).toMatch(/\nround 5\n\nround 6\n\nend\n$/);
  expect(valueOf(documentType.read(text)).state.stages[0].pairings).toEqual(
    event.state.stages[0].pairings,
  );
  expect(
    documentType.read(text.replace('bye: round 1 | I', 'bye: round 1 | A')).problem,
  ).toMatchObject({ code: 'twice-in-round', name: 'A', round: 1 });
});
