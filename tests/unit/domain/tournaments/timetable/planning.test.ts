import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SWISS } from '../../../../../src/domain/tournaments/stages/swiss/constants';
import { pairRound } from '../../../../../src/domain/tournaments/stages/swiss/pairing/pair-round';
import { plan } from '../../../../../src/domain/tournaments/timetable/plan';
import { doubleElimination, groups, knockout, SEEDED, textOf, valueOf } from '../support';
import { faultsOf, minutesOf, shortestFinish } from './checker';
import {
  anySettings,
  anyShape,
  courtsOf,
  planned,
  seatsOf,
  settings,
  SPORTS_DAY,
  sportsDay,
  stepsOf,
} from './support';

const finishOf = (cup) => minutesOf(cup.summary().finish.time);

describe('a fresh plan', () => {
  test('has no clash, whatever the shape, the settings and the results', async () => {
    const anyEvent = fc
      .integer({ min: 6, max: 9 })
      .chain((count) => fc.tuple(fc.constant(count), anyShape, anySettings(count), fc.nat()));
    await fc.assert(
      fc.property(anyEvent, ([count, shape, timetable, seed]) => {
        const cup = planned(count, shape, timetable);
        expect(faultsOf(cup.state, seed)).toEqual([]);
        const { clashing, leftOut } = cup.summary();
        expect(clashing).toBe(0);
        expect(cup.rows().filter(({ time }) => !time)).toHaveLength(leftOut);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  }, 60_000);

  test('the checker does see each kind of clash', () => {
    const cup = sportsDay({ rest: 12, hasReferees: true });
    const [first, second] = cup.rows();
    const again = cup
      .rows()
      .findLast(({ home, away }) => [home.id, away.id].includes(first.home.id));
    const cases = [
      [second.id, { place: first.place }, 'court taken'],
      [again.id, { time: '09:12' }, 'no rest'],
      [cup.rows().at(-1).id, { time: '09:36' }, 'not known'],
      [first.id, { time: '08:00' }, 'out of hours'],
      [first.id, { referee: second.home.id }, 'referee busy'],
    ];
    for (const [id, booking, fault] of cases) {
      valueOf(cup.service.move(id, booking));
      expect(faultsOf(cup.state).join()).toContain(fault);
      expect(cup.summary().clashing).toBeGreaterThan(0);
      cup.undo();
    }
    expect(faultsOf(cup.state)).toEqual([]);
  });

  test('a small one is as short as an exhaustive search finds, and the bound is no later', async () => {
    const small = fc.constantFrom(
      [3, groups(1)],
      [4, groups(1)],
      [3, groups(1, { legs: 2 })],
      [6, groups(2)],
      [6, knockout({ playOffs: 'third' })],
      [8, knockout()],
      [4, doubleElimination({ secondFinal: false })],
    );
    await fc.assert(
      fc.property(
        small.chain(([count, stage]) =>
          fc.tuple(fc.constant(count), fc.constant(stage), anySettings(count, 3)),
        ),
        ([count, stage, timetable]) => {
          const cup = planned(count, [stage], timetable);
          const shortest = shortestFinish(cup.state);
          expect(cup.summary().leftOut).toBe(0);
          expect(finishOf(cup)).toBe(shortest);
          expect(minutesOf(cup.summary().earliest.time)).toBeLessThanOrEqual(shortest);
        },
      ),
      { ...SEEDED, numRuns: 40 },
    );
  }, 60_000);

  test.each([
    [5, 2],
    [6, 2],
    [7, 3],
    [8, 3],
    [9, 4],
    [10, 4],
    [11, 4],
    [12, 5],
    [16, 7],
  ])('a league of %i on %i courts wastes no turn', (count, courts) => {
    const cup = planned(count, [groups(1)], settings(courts, 10));
    expect(finishOf(cup)).toBe(9 * 60 + 10 * Math.ceil((count * (count - 1)) / 2 / courts));
    expect(cup.summary().earliest).toEqual(cup.summary().finish);
  });

  test('five teams on one court never play twice running, and wait one or two matches', () => {
    const cup = planned(5, [groups(1)], settings(1, 10));
    expect(new Set(stepsOf(cup.rows()).flat())).toEqual(new Set([20, 30]));
    expect(cup.summary()).toMatchObject({ twiceRunning: 0, finish: { time: '10:40' } });
  });

  test("the sports day's 24 group matches fit 8 turns with nobody twice running", () => {
    const cup = sportsDay();
    const inGroups = cup.rows().filter(({ stage }) => stage === 0);
    expect(inGroups).toHaveLength(24);
    expect(inGroups.at(-1).time).toBe('10:24');
    expect(new Set(stepsOf(inGroups).flat())).toEqual(new Set([24, 36]));
    expect(cup.summary()).toMatchObject({
      matches: 31,
      finish: { time: '11:24' },
      earliest: { time: '11:24' },
    });
    expect(cup.rows().at(-1)).toMatchObject({ time: '11:12', place: 'Court 1' });
  });

  test('the final has the first court, and a rest that is no whole turn costs only its minutes', () => {
    const cup = planned(4, [knockout({ playOffs: 'third' })], settings(2, 20, { rest: 5 }));
    expect(
      cup.rows().map(({ time, tie }) => `${time} ${tie.label.best}-${tie.label.worst}`),
    ).toEqual(['09:00 1-4', '09:00 1-4', '09:25 1-2', '09:25 3-4']);
  });

  test('is the same each time, reports progress, and is one step of undo', () => {
    const cup = planned(16, SPORTS_DAY);
    const before = textOf(cup.state);
    const shares = [];
    const request = { kind: 'plan', timetable: settings(3, 12) };
    const first = valueOf(plan(cup.state, request, (share) => shares.push(share)));
    expect(textOf(cup.state)).toBe(before);
    expect(shares).toEqual(shares.toSorted((one, other) => one - other));
    expect(shares[0]).toBeLessThan(0.5);
    expect(cup.run(request)).toEqual(first);
    cup.undo();
    expect(textOf(cup.state)).toBe(before);
  });

  test('a plan made before an edit is not taken', () => {
    const cup = planned(4, [groups(1)]);
    const made = valueOf(cup.ask({ kind: 'plan', timetable: settings(2, 10) }));
    valueOf(cup.enter('1', 2, 0, '2'));
    expect(cup.service.accept(made)).toBeUndefined();
    expect(cup.find('1', '2').winner).toBeDefined();
  });
});

describe('days and hours', () => {
  test('what one day cannot hold goes on the next', async () => {
    const days = [
      { date: '2027-05-08', from: '09:00', to: '10:00' },
      { date: '2027-05-09', from: '16:00' },
    ];
    const cup = planned(
      4,
      [groups(1)],
      settings(1, 20, { days, breaks: [{ day: 1, from: '16:20', to: '16:30' }] }),
    );
    expect(cup.rows().map(({ date, time }) => `${date.slice(8)} ${time}`)).toEqual([
      '08 09:00',
      '08 09:20',
      '08 09:40',
      '09 16:00',
      '09 16:30',
      '09 16:50',
    ]);
    expect(await cup.api.calendar({ matches: { [cup.rows()[0].id]: {} } })).toContain(
      'DTEND:20270508T092000',
    );
  });

  test.each([undefined, '2027-05-08'])(
    'an evening runs past midnight, in order (date: %s)',
    (date) => {
      const cup = planned(4, [groups(1)], settings(2, 45, { days: [{ date, from: '22:30' }] }));
      const next = date && '2027-05-09';
      expect(
        cup
          .rows()
          .map((row) => [row.date, row.time])
          .slice(3),
      ).toEqual([
        [date, '23:15'],
        [next, '00:00'],
        [next, '00:00'],
      ]);
      expect(cup.summary()).toMatchObject({ clashing: 0, finish: { date: next, time: '00:45' } });
      expect(cup.api.printedLists('courts', 0).bundles[0].matches.map(({ time }) => time)).toEqual([
        '22:30',
        '23:15',
        '00:00',
      ]);
    },
  );

  test('what cannot fit has no time, and says why', () => {
    const reasons = (cup) =>
      cup.summary().troubled.map(({ time, troubles }) => time ?? troubles[0].kind);
    const until = (to) => ({ days: [{ from: '09:00', to }] });
    expect(reasons(planned(8, [knockout()], settings(1, 10, until('09:50'))))).toEqual([
      'courts-full',
      'waits',
    ]);
    expect(reasons(planned(3, [groups(1)], settings(2, 10, until('09:20'))))).toEqual([
      'sides-busy',
    ]);
    const away = planned(3, [groups(1)], settings(2, 10, { absences: [{ participant: 2 }] }));
    expect(reasons(away)).toEqual(['never-there', 'never-there']);
    expect(away.summary().earliest).toBeUndefined();
    expect(away.run({ kind: 'plan' }).notices).toEqual([{ code: 'matches-left-out', count: 2 }]);
  });

  test.each([
    [{ days: [{ from: '09:00', to: '09:05' }] }, 'no-court-open'],
    [{ breaks: [{ from: '08:00' }] }, 'no-court-open'],
    [{ courts: [] }, 'timetable-limit'],
    [{ courts: courtsOf(65) }, 'timetable-limit'],
    [{ minutes: 0 }, 'timetable-limit'],
    [{ courts: [{ name: 'A' }, { name: ' A ' }] }, 'repeated-name'],
    [{ days: [{ from: '14:00', to: '09:00' }] }, 'backward-hours'],
    [{ days: [{ from: '09:00' }, { from: '09:00' }] }, 'undated-day'],
    [
      { days: ['2027-05-09', '2027-05-08'].map((date) => ({ date, from: '09:00' })) },
      'days-out-of-order',
    ],
    [{ days: [{ date: '2027-02-30', from: '09:00' }] }, 'bad-date'],
  ])('%j is refused as %s', (more, code) => {
    expect(
      planned(4, [groups(1)]).ask({ kind: 'plan', timetable: settings(2, 10, more) }).problem,
    ).toMatchObject({ code });
  });
});

test('a Swiss holds the boards of every round, each after the last, and pairing keeps them', () => {
  const chess = planned(
    9,
    [{ ...SWISS, rounds: 3 }],
    settings(3, 20, { rest: 5, hasReferees: true }),
  );
  const before = seatsOf(chess.rows());
  const timesOf = (wanted) => [
    ...new Set(
      chess
        .rows()
        .filter(({ round }) => round === wanted)
        .map(({ time }) => time),
    ),
  ];
  expect([0, 1, 2].map(timesOf)).toEqual([
    ['09:00', '09:20'],
    ['09:45', '10:05'],
    ['10:30', '10:50'],
  ]);
  const request = valueOf(chess.api.swiss.request(0));
  valueOf(chess.api.swiss.accept(0, request, valueOf(pairRound(request))));
  expect(seatsOf(chess.rows())).toEqual(before);
  expect(
    chess
      .rows()
      .slice(0, 3)
      .map(({ board, place }) => `${board} ${place}`),
  ).toEqual(['1 Court 1', '2 Court 2', '3 Court 3']);
  expect(chess.summary()).toMatchObject({ clashing: 0, vacancies: 0, earliest: { time: '11:10' } });
});

describe('pins', () => {
  test('a moved match changes places with the one that was there, and a new plan leaves it', () => {
    const cup = sportsDay();
    const [one, other] = [cup.rows()[0], cup.rows()[10]];
    valueOf(cup.service.move(one.id, { time: other.time, place: other.place }, other.id));
    const before = seatsOf([one, other]);
    expect(seatsOf(cup.rows())).toMatchObject({
      [one.id]: before[other.id],
      [other.id]: before[one.id],
    });
    cup.run({ kind: 'plan' });
    expect(cup.rows().filter(({ pinned }) => pinned)).toMatchObject([
      { id: one.id, time: other.time, place: other.place },
    ]);
    expect(faultsOf(cup.state)).toEqual([]);
  });

  test('a pin that leaves its feeders no room gives way, and says so', () => {
    const cup = sportsDay();
    valueOf(cup.service.move(cup.rows().at(-1).id, { time: '10:00' }));
    expect(cup.run({ kind: 'plan' }).notices).toEqual([{ code: 'pins-released', count: 1 }]);
    expect(cup.summary()).toMatchObject({ clashing: 0, leftOut: 0, finish: { time: '11:24' } });
  });
});

describe('referees', () => {
  const dutiesOf = (cup) =>
    cup.state.participants.map(
      ({ id }) => cup.rows().filter(({ referee }) => referee === id).length,
    );

  test.each([
    [5, 1],
    [7, 2],
    [9, 3],
    [12, 3],
  ])('%i teams on %i courts share them evenly', (count, courts) => {
    const cup = planned(count, [groups(1)], settings(courts, 10, { hasReferees: true }));
    expect(cup.rows().filter(({ referee }) => referee === undefined)).toEqual([]);
    expect(Math.max(...dutiesOf(cup)) - Math.min(...dutiesOf(cup))).toBeLessThanOrEqual(1);
    expect(faultsOf(cup.state)).toEqual([]);
  });

  test('a knockout gets them once it is known who rests, and no match moves for it', () => {
    const cup = sportsDay({ hasReferees: true });
    expect(cup.rows().at(-1).referee).toBeUndefined();
    cup.playUntil('10:36');
    expect(cup.summary().vacancies).toBeGreaterThan(0);
    expect(cup.run({ kind: 'mend', from: cup.summary().nextTurn }).moved).toEqual([]);
    expect(cup.rows().filter(({ referee }) => referee === undefined)).toEqual([]);
    expect(Math.max(...dutiesOf(cup)) - Math.min(...dutiesOf(cup))).toBeLessThanOrEqual(1);
    expect(faultsOf(cup.state)).toEqual([]);
  });

  test('whoever leaves the list takes their duties and absences with them', () => {
    const cup = planned(
      5,
      [groups(1)],
      settings(1, 10, { hasReferees: true, absences: [{ participant: 4, to: '09:10' }] }),
    );
    valueOf(cup.api.setLineup('1\n2\n3\n4', undefined, true));
    expect(cup.state.timetable.absences).toEqual([]);
    expect(cup.rows().map(({ referee }) => referee)).not.toContain(4);
  });
});
