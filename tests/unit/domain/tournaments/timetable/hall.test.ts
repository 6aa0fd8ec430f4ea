import { expect, test } from 'vitest';
import { event, groups, knockout, score, start, valueOf } from '../support';
import { newSwiss } from '../swiss/support';
import { planned, settings, sportsDay } from './support';

const kindsOf = async (api) => (await api.hall()).map(({ kind }) => kind);
const namesOf = ({ home, away }) => `${home.name}-${away.name}`;

test('each court shows what is on and what follows, and moves on with the results', async () => {
  const cup = sportsDay();
  const onFirstCourt = cup
    .rows()
    .filter(({ place }) => place === 'Court 1')
    .map(namesOf);
  const shown = async () => {
    const { now, next } = (await cup.api.hall())[0].courts[0];
    return [now, next].map(namesOf);
  };
  expect(await kindsOf(cup.api)).toEqual(['courts', 'tables', 'bracket']);
  expect(await shown()).toEqual(onFirstCourt.slice(0, 2));
  cup.playUntil('09:12');
  expect(await shown()).toEqual(onFirstCourt.slice(1, 3));
  cup.playUntil('10:36');
  expect(await kindsOf(cup.api)).toEqual(['courts', 'bracket']);
  cup.playOut();
  expect(await kindsOf(cup.api)).toEqual(['places', 'tables', 'bracket']);
});

test('a court that finishes early does not call a side that is still playing', async () => {
  const cup = planned(8, [groups(1)], settings(4, 40));
  valueOf(cup.api.editMatch(cup.rows()[0].id, { result: score(1, 0) }));
  const [first, ...others] = (await cup.api.hall())[0].courts;
  expect(first).toMatchObject({ now: undefined, next: { time: '09:40' } });
  expect(others.map(({ now }) => now.time)).toEqual(['09:00', '09:00', '09:00']);
});

test('with no timetable it shows the round, even of a classic tournament', async () => {
  expect(await start(6).api.hall()).toMatchObject([
    { kind: 'round', round: 0, matches: { length: 3 } },
    { kind: 'tables' },
  ]);
});

test('a long table is spread over pages with no row lost, and none holds more than 28', async () => {
  const rows = (await event(61, groups(1)).api.hall())
    .filter(({ kind }) => kind === 'tables')
    .map(({ columns }) => columns.flat().flatMap((table) => table.rows));
  expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(28);
  expect(new Set(rows.flat().map(({ side }) => side.name)).size).toBe(61);
});

test('a match for third place shares the page of the final, and a large bracket drops its finished branches', async () => {
  const [page, ...others] = await event(11, knockout({ playOffs: 'third' })).api.hall();
  expect([page.tree.nodes.length, others]).toEqual([11, []]);
  const large = event(64, knockout());
  expect(await large.api.hall()).toHaveLength(5);
  large.playOut();
  expect(await kindsOf(large.api)).toEqual(['places', 'bracket']);
});

test('a Swiss shows everyone their board while a round is on, and its tables between rounds', async () => {
  const chess = newSwiss('EDCBA', { rounds: 3 });
  expect(await kindsOf(chess.service)).toEqual(['all']);
  chess.pair();
  expect(await kindsOf(chess.service)).toEqual(['boards', 'seats', 'all', 'cross']);
  const [[seats]] = (await chess.service.hall())[1].columns;
  expect(seats.rows.map(({ name, board, part }) => `${name} ${board ?? part}`)).toEqual([
    'A 1',
    'B 2',
    'C 1',
    'D 2',
    'E bye',
  ]);
  chess.enter();
  valueOf(chess.service.editParticipant(chess.id('A'), { category: 'U10' }));
  expect(await kindsOf(chess.service)).toEqual(['all', 'category', 'cross']);
});
