import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { groups, SEEDED, textOf, valueOf } from '../support';
import { faultsOf, minutesOf } from './checker';
import {
  anyPeriod,
  anySettings,
  anyShape,
  courtsOf,
  planned,
  seatsOf,
  settings,
  sportsDay,
  timeAt,
} from './support';

/** The sports day after two turns. */
function underWay(more = {}) {
  const cup = sportsDay(more);
  cup.playUntil('09:24');
  return { ...cup, before: cup.rows(), from: cup.summary().nextTurn };
}

test('running late pushes back what has not started, on the same courts', () => {
  const { run, rows, before, from } = underWay();
  expect(from.time).toBe('09:24');
  expect(run({ kind: 'delay', minutes: 10, from }).moved).toHaveLength(25);
  const later = before.map((row) =>
    row.isPlayed ? row : { ...row, time: timeAt(minutesOf(row.time) + 10) },
  );
  expect(seatsOf(rows())).toEqual(seatsOf(later));
});

test.each([
  [{ kind: 'delay', minutes: 10, from: { time: '09:00' } }, '11:10', '11:40'],
  [{ kind: 'plan' }, '11:00', '11:30'],
])('a match with a length of its own keeps it, and the next waits: %o', (request, semi, final) => {
  const { rows, service, run, state } = sportsDay();
  const { id } = rows().at(-2);
  valueOf(service.move(id, { minutes: 30 }));
  run(request);
  expect([rows().find((row) => row.id === id), rows().at(-1), faultsOf(state)]).toMatchObject([
    { time: semi, minutes: 30 },
    { time: final },
    [],
  ]);
});

test('slack before a pinned final takes up a delay', () => {
  const { run, rows, service, before, from } = underWay();
  valueOf(service.move(before.at(-1).id, { time: '12:00' }));
  run({ kind: 'delay', minutes: 10, from });
  expect(rows().at(-1)).toMatchObject({ time: '12:00', pinned: true });
});

test.each([0, 10])(
  'team %i, late for its first match, costs a few moves and no time',
  (participant) => {
    const cup = sportsDay();
    const first = cup.rows().find(({ home, away }) => [home.id, away.id].includes(participant));
    const until = timeAt(minutesOf(first.time) + 5);
    const { moved } = cup.run({
      kind: 'absence',
      participant,
      until,
      from: cup.summary().nextTurn,
    });
    expect(moved).toContain(first.id);
    expect(moved.length).toBeLessThanOrEqual(3);
    expect(cup.summary()).toMatchObject({ leftOut: 0, finish: { time: '11:24' } });
    expect(faultsOf(cup.state)).toEqual([]);
  },
);

test('a closed court moves its own matches and the knockout, and leaves the other courts alone', () => {
  const { run, rows, state, summary, before, from } = underWay();
  run({ kind: 'closure', court: 2, from });
  const staying = before.filter(
    ({ isPlayed, place, stage }) => isPlayed || (place !== 'Court 3' && stage === 0),
  );
  expect(seatsOf(rows())).toMatchObject(seatsOf(staying));
  expect(rows().filter(({ isPlayed, place }) => !isPlayed && place === 'Court 3')).toEqual([]);
  // 18 group matches and four quarter-finals on two courts, then the semi-finals and the final.
  expect(summary()).toMatchObject({
    leftOut: 0,
    finish: { time: '12:00' },
    earliest: { time: '12:00' },
  });
  expect(faultsOf(state)).toEqual([]);
});

test('closing the last court is refused, and nothing changes', () => {
  const cup = planned(4, [groups(1)], settings(1, 10));
  expect(cup.ask({ kind: 'closure', court: 0, from: cup.summary().nextTurn }).problem).toEqual({
    code: 'no-court-open',
  });
});

test('a match under way stays, although it has no result yet', () => {
  const { run, rows, before } = underWay();
  run({ kind: 'plan', timetable: settings(2, 15), from: { time: '09:36' } });
  const begun = before.filter(({ time }) => time < '09:36');
  expect(seatsOf(rows())).toMatchObject(seatsOf(begun));
  expect(
    rows()
      .filter(({ time }) => time < '09:36')
      .map(({ minutes }) => minutes),
  ).toEqual(begun.map(() => 12));
});

test('bookings follow a renamed court and a new date, and nothing else moves', () => {
  const cup = sportsDay();
  const before = cup.rows();
  const timetable = settings(3, 12, {
    days: [{ date: '2027-05-08', from: '09:00' }],
    courts: courtsOf(3).with(0, { name: 'Gym' }),
  });
  expect(cup.run({ kind: 'mend', timetable }).moved).toEqual([]);
  expect(cup.rows()).toEqual(
    before.map((row) => ({
      ...row,
      date: '2027-05-08',
      place: row.place.replace('Court 1', 'Gym'),
    })),
  );
});

test('a newcomer is fitted in around the others', () => {
  const cup = planned(5, [groups(1)], settings(3, 10));
  const before = cup.rows();
  valueOf(cup.api.setLineup('1\n2\n3\n4\n5\n6'));
  expect(cup.summary().troubled.map(({ troubles }) => troubles[0].kind)).toEqual(
    Array(5).fill('unplanned'),
  );
  cup.run({ kind: 'mend', from: cup.summary().nextTurn });
  expect(seatsOf(cup.rows())).toMatchObject(seatsOf(before));
  expect(cup.summary()).toMatchObject({ leftOut: 0, finish: { time: '09:50' } });
});

test('removing the timetable keeps only the times of what was played', () => {
  const { service, api, undo, state } = underWay({ hasReferees: true });
  const before = textOf(state);
  valueOf(service.remove());
  expect(
    api
      .matches()
      .filter(({ time }) => time)
      .map(({ minutes }) => minutes),
  ).toEqual(Array(6).fill(12));
  undo();
  expect(textOf(state)).toBe(before);
});

test('no run of mishaps leaves a clash, changes a length, or moves a match that was played', async () => {
  const anyTime = anyPeriod.map(({ to }) => to);
  const anyMishap = fc.oneof(
    fc.record({ kind: fc.constant('delay'), minutes: fc.integer({ min: 1, max: 40 }) }),
    fc.record({
      kind: fc.constant('closure'),
      court: fc.constant(0),
      until: fc.option(anyTime, { nil: undefined }),
    }),
    fc.record({ kind: fc.constant('absence'), participant: fc.nat(6), until: anyTime }),
    fc.record({ kind: fc.constantFrom('mend', 'plan'), dragged: fc.nat(), to: anyTime }),
  );
  const anyStep = fc.tuple(fc.nat(3), anyMishap);
  await fc.assert(
    fc.property(
      anyShape,
      anySettings(7),
      fc.array(anyStep, { minLength: 2, maxLength: 3 }),
      (shape, timetable, steps) => {
        const cup = planned(7, shape, timetable);
        for (const [turns, { dragged, to, ...mishap }] of steps) {
          cup.playUntil(
            cup
              .summary()
              .starts.slice(0, turns + 1)
              .at(-1)?.time,
          );
          const from = cup.summary().nextTurn;
          const open = cup.rows().filter(({ isPlayed, time }) => !isPlayed && time);
          if (to && open.length > 0)
            valueOf(cup.service.move(open[dragged % open.length].id, { time: to }));
          const longer = open[(7 * turns) % open.length]?.id;
          if (turns > 0 && open.length > 0)
            valueOf(cup.service.move(longer, { minutes: 11 * turns }));
          const lengths = () =>
            cup.api.matches().map(({ minutes }) => minutes ?? timetable.minutes);
          const lengthsBefore = lengths();
          const played = seatsOf(cup.rows().filter(({ isPlayed }) => isPlayed));
          const made = cup.ask({ ...mishap, from });
          if (!made.ok) expect(['no-court-open', 'backward-hours']).toContain(made.problem.code);
          if (!made.ok) continue;
          valueOf(cup.service.accept(made.value));
          expect(seatsOf(cup.rows())).toMatchObject(played);
          expect([faultsOf(cup.state), lengths()]).toEqual([[], lengthsBefore]);
        }
      },
    ),
    { ...SEEDED, numRuns: 12 },
  );
}, 60_000);
