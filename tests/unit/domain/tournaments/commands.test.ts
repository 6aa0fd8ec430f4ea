import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/tournaments/document-type';
import { stateOf } from './import/support';
import {
  anyCup,
  AWAY,
  DRAW,
  HOME,
  league,
  names,
  open,
  roundsOf,
  score,
  SEEDED,
  start,
  valueOf,
} from './support';

const create = (list: string[], scores = false) =>
  documentType.create({ names: list.join('\n'), scores });
const UNPLAYED = { kind: 'unplayed' } as const;

function playRound(service, round: number) {
  for (const match of service.round(round).matches) valueOf(service.setResult(match, HOME));
}

describe('a new tournament', () => {
  test.each([
    [2, false, undefined],
    [10, false, undefined],
    [5, false, 'odd'],
    [12, false, 'many'],
    [128, false, 'many'],
    [4, true, 'scores'],
  ])('%i names, scores %s: league because of %s', (count, scores, reason) => {
    const { state, notices } = valueOf(create(names(count), scores));
    expect(state.stages[0].policy).toBe(reason ? 'league' : 'classic');
    expect(notices).toEqual(reason ? [{ code: 'league', reason }] : []);
  });

  test('names that only look alike are two participants, with a notice', () => {
    expect(valueOf(create(['Ana Paz', 'ana  paz'])).notices).toEqual([
      { code: 'similar-names', name: 'ana  paz', other: 'Ana Paz' },
    ]);
  });

  test.each([
    [['Ana', ' '], { code: 'too-few', count: 1 }],
    [['Ana Paz', '', ' Ana Paz'], { code: 'repeated-name', line: 3 }],
    [['Ana', 'x'.repeat(81)], { code: 'too-long', line: 2 }],
    [names(129), { code: 'too-many', limit: 128 }],
    [names(1_001), { code: 'too-many', limit: 1_000, line: 1_001 }],
  ])('refuses bad names, case %#', (list, problem) => {
    expect(create(list)).toMatchObject({ ok: false, problem });
  });
});

describe('classic rounds', () => {
  test('a round waits for the one before, and names the missing match', () => {
    const { service } = start(4);
    service.setResult({ round: 0, match: 0 }, HOME);
    expect(service.setResult({ round: 1, match: 0 }, HOME)).toEqual({
      ok: false,
      problem: { code: 'round-locked', round: 1, home: 'B', away: 'D' },
    });
    expect(service.round(2).missing).toMatchObject({ round: 0, home: 'B', away: 'D' });
  });

  test('a result can always be corrected, but cleared only while no later round has one', () => {
    const { service } = start(4);
    const early = { round: 0, match: 0 };
    playRound(service, 0);
    service.setResult({ round: 1, match: 1 }, DRAW);
    expect(service.setResult(early, AWAY).ok).toBe(true);
    expect(service.setResult(early, UNPLAYED)).toMatchObject({
      problem: { code: 'later-results' },
    });
    service.setResult({ round: 1, match: 1 }, UNPLAYED);
    expect(service.setResult(early, UNPLAYED).ok).toBe(true);
  });

  test('turning into a league keeps pairings and results, and lifts the limits', () => {
    const { service, state } = start(4);
    playRound(service, 0);
    const rounds = roundsOf(state);
    const last = { round: 2, match: 0 };
    expect(service.setResult(last, score(1, 0))).toMatchObject({
      problem: { code: 'league-only' },
    });
    service.turnIntoLeague();
    expect([state.stages[0].policy, roundsOf(state)]).toEqual(['league', rounds]);
    expect(service.setResult(last, score(1, 0)).ok).toBe(true);
  });
});

describe('the round being played', () => {
  test('moves on as rounds are completed, and stays on the last', () => {
    const { service } = start(4);
    const seen = [0, 1, 2].map((round) => {
      playRound(service, round);
      return service.overview().currentRound;
    });
    expect(seen).toEqual([1, 2, 2]);
  });

  test.each(['void', 'award'] as const)('is not held up by a withdrawal (%s)', (withdrawal) => {
    const { service } = league(6);
    service.withdraw(2, withdrawal);
    for (const match of service.round(0).matches) {
      if (match.home !== 'C' && match.away !== 'C') valueOf(service.setResult(match, HOME));
    }
    expect(service.round(0).complete).toBe(true);
    expect(service.overview().currentRound).toBe(1);
  });

  test('ignores a match left behind or brought forward, until nothing else remains', () => {
    const { service } = league(6);
    playRound(service, 0);
    playRound(service, 1);
    service.setResult({ round: 0, match: 0 }, UNPLAYED);
    service.setResult({ round: 1, match: 0 }, { kind: 'postponed' });
    service.setResult({ round: 4, match: 0 }, HOME);
    expect(service.overview().currentRound).toBe(2);
    for (const round of [2, 3, 4]) playRound(service, round);
    expect(service.overview().currentRound).toBe(0);
  });
});

describe('reshaping', () => {
  test('participants change until they have a result; names change at any time', () => {
    const { service, state } = start(4);
    expect(valueOf(service.setLineup('A\nB\nC\nD\nE\nF'))).toEqual([]);
    expect(roundsOf(state)).toEqual(roundsOf(start(6).state));
    expect(valueOf(service.setLineup('A\nB\nC'))).toEqual([{ code: 'league', reason: 'odd' }]);
    playRound(service, 0);
    expect(service.setLineup('A\nB')).toMatchObject({
      problem: { code: 'has-results', name: 'C' },
    });
    expect(service.rename(0, 'B')).toMatchObject({ problem: { code: 'repeated-name' } });
    service.rename(1, ' Bea ');
    expect(service.round(0).matches[0].home).toBe('Bea');
  });

  test('a classic tournament is paired by its rule after one name leaves and another comes last', () => {
    const { service, state } = start(4);
    valueOf(service.setLineup('A\nC\nD\nZ'));
    expect(roundsOf(state)).toEqual(roundsOf(start(4).state));
  });

  test('a classic tournament keeps its participants after the first result', () => {
    const { service } = start(4);
    playRound(service, 0);
    expect(service.setLineup('A\nB\nC\nD\nE\nF')).toMatchObject({
      problem: { code: 'already-started' },
    });
  });

  test('adjustments follow their participant into a new line-up, and losing a booking is asked about', () => {
    const { service, state, changes } = league(4);
    for (const participant of [0, 3])
      service.addAdjustment({ participant, points: 1, round: 2, reason: 'Bonus' });
    service.setBooking({ round: 0, match: 0 }, { place: 'Gym' });
    expect(service.setLineup('D\nB')).toMatchObject({
      problem: { code: 'would-lose', bookings: 1 },
    });
    expect(changes).toHaveLength(3);
    valueOf(service.setLineup('D\nB', true));
    expect(state.stages[0].adjustments).toEqual([
      { participant: 3, points: 1, round: 2, reason: 'Bonus' },
    ]);
  });

  describe('an imported home-and-away list', () => {
    const pairs = ['A,B', 'C,D', 'A,C', 'B,D', 'A,D', 'B,C'];
    const rows = [...pairs, ...pairs.map((pair) => [...pair].reverse().join(''))].map(
      (pair, at) => `${(at >> 1) + 1},2027-01-${10 + at},${pair},`,
    );
    const imported = async () => open(await stateOf('Round,Date,Home,Away,Score', ...rows));
    const listed = (service) =>
      service.matches().map(({ home, away, date }) => `${home}-${away} ${date}`);

    test('keeps every fixture and booking when one name is swapped', async () => {
      const { service } = await imported();
      const before = listed(service);
      valueOf(service.setLineup('A\nB\nZ\nD'));
      expect(listed(service)).toEqual(before.map((line) => line.replace('C', 'Z')));
    });

    test('gives a newcomer both legs, and the others keep their dates', async () => {
      const { service } = await imported();
      const before = listed(service);
      expect(valueOf(service.setLineup('A\nB\nC\nD\nE'))).toEqual([{ code: 'unbooked-matches' }]);
      expect(listed(service).filter((line) => !line.includes('E'))).toEqual(before);
      expect(new Set(listed(service)).size).toBe(20);
    });

    test('asks before a leg goes with its dates', async () => {
      const { service } = await imported();
      expect(service.configure({}, 1)).toMatchObject({
        problem: { code: 'would-lose', results: 0, bookings: 6 },
      });
      valueOf(service.configure({}, 1, true));
      expect(listed(service)).toHaveLength(6);
    });
  });

  test('a list of names applies only what was changed in it, over edits made elsewhere', () => {
    const { api, state } = league(3);
    const shown = state.participants;
    api.editParticipant(0, { name: 'Ana' });
    api.setLineup('Ana\nB\nC\nElsewhere');
    valueOf(api.setLineup('A\nB\nC\nHere', shown));
    expect(state.participants.map(({ name }) => name)).toEqual([
      'Ana',
      'B',
      'C',
      'Here',
      'Elsewhere',
    ]);
  });

  test('a form is one change, and a request for what is already so is none', () => {
    const { api, changes } = league(4);
    const edit = { result: { kind: 'postponed' }, booking: { date: '2027-01-09', place: 'Gym' } };
    for (let times = 0; times < 2; times++) valueOf(api.editMatch(0, edit));
    valueOf(api.configure(0, { win: 3, legs: 1 }));
    valueOf(api.editParticipant(0, { name: 'A' }));
    valueOf(api.setLineup('A\nB\nC\nD\n'));
    expect(changes).toHaveLength(1);
  });

  test('a leg can be added in mid-season, and dropped only while it has no result', () => {
    const { service, table } = league(4);
    playRound(service, 0);
    const before = table();
    service.configure({}, 3);
    expect(table()).toEqual(before);
    playRound(service, 3);
    expect(service.configure({}, 2).ok).toBe(true);
    expect(service.configure({}, 1)).toMatchObject({ problem: { code: 'leg-has-results' } });
  });
});

describe('dates in bulk', () => {
  const plan = {
    firstRound: 1,
    date: '2028-02-22',
    daysBetweenRounds: 7,
    minutesBetweenMatches: 45,
  };
  const bookings = (state) =>
    roundsOf(state).map((round) =>
      round.map(({ booking }) =>
        [booking?.date, booking?.time, booking?.place].filter(Boolean).join(' '),
      ),
    );

  test('step by round and by match, over a leap day and midnight', () => {
    const { service, state } = league(4);
    valueOf(service.fillDates({ ...plan, time: '23:30', place: 'Gym' }));
    expect(bookings(state)).toEqual([
      ['', ''],
      ['2028-02-22 23:30 Gym', '2028-02-23 00:15 Gym'],
      ['2028-02-29 23:30 Gym', '2028-03-01 00:15 Gym'],
    ]);
  });

  test('leave the matches that were played on their own dates', () => {
    const { service, state } = league(4);
    service.setBooking({ round: 1, match: 0 }, { date: '2028-01-01' });
    service.setResult({ round: 1, match: 0 }, HOME);
    valueOf(service.fillDates(plan));
    expect(bookings(state)[1]).toEqual(['2028-01-01', '2028-02-22']);
  });

  test.each([
    [20, 'Gym', '09:00 09:20 09:40 10:00 10:20 10:40'],
    [0, 'Gym', '09:00 10:00 11:00 12:00 13:00 14:00'],
    [0, '', '09:00 09:00 10:00 10:00 11:00 11:00'],
  ])(
    'with no days between rounds, %i minutes and the place %j, nothing clashes',
    (minutesBetweenMatches, place, times) => {
      const { service } = league(4);
      valueOf(
        service.fillDates({
          ...plan,
          firstRound: 0,
          daysBetweenRounds: 0,
          time: '09:00',
          minutesBetweenMatches,
          place,
        }),
      );
      expect(
        service
          .matches()
          .map(({ time }) => time)
          .join(' '),
      ).toBe(times);
    },
  );

  test('keep each time and place when none is given', () => {
    const { service, state } = league(4);
    service.setBooking({ round: 1, match: 0 }, { time: '10:00', place: 'Yard' });
    valueOf(service.fillDates({ ...plan, time: '', place: '' }));
    expect(bookings(state)[1]).toEqual(['2028-02-22 10:00 Yard', '2028-02-22']);
  });

  test.each([
    { date: '' },
    { date: '2027-02-29' },
    { date: '9999-12-30' },
    { daysBetweenRounds: NaN },
  ])('refuse %o', (change) => {
    expect(league(4).service.fillDates({ ...plan, ...change })).toMatchObject({
      problem: { code: 'bad-date' },
    });
  });
});

test.each([
  ['setResult', [{ round: 0, match: 0 }, score(1000, 0)]],
  ['setResult', [{ round: 0, match: 0 }, score(1.5, 0)]],
  ['configure', [{ points: { win: 1, draw: 2, loss: 0 } }]],
  ['configure', [{ points: { win: 1, draw: 0.333, loss: 0 } }]],
  ['addAdjustment', [{ participant: 0, points: 0, round: 0, reason: 'None' }]],
  ['configure', [{}, 5]],
])('%s refuses a number out of bounds, case %#', (method, args) => {
  const { service, changes } = league(4);
  expect(service[method](...args)).toMatchObject({ problem: { code: 'bad-number' } });
  expect(changes).toEqual([]);
});

test('stored changes replay to the same state, and their inverses undo them all', async () => {
  await fc.assert(
    fc.property(anyCup, ({ state, initial, changes, inverses }) => {
      const replayed = documentType.restore(structuredClone(documentType.snapshot(initial))).state;
      for (const change of changes) documentType.apply(replayed, structuredClone(change));
      expect(replayed).toEqual(state);
      for (const inverse of inverses.toReversed()) documentType.apply(replayed, inverse);
      expect(replayed).toEqual(initial);
    }),
    SEEDED,
  );
});

test('a snapshot that has lost a chunk is not restored', () => {
  const chunks = documentType.snapshot(league(50).state);
  expect(() => documentType.restore(chunks.slice(1))).toThrow();
  expect(() => documentType.restore(chunks.slice(0, -1))).toThrow();
});
