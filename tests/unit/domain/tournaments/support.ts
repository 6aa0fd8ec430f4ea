import * as fc from 'fast-check';
import { TIE_BREAKS } from '../../../../src/domain/tournaments/constants';
import { documentType } from '../../../../src/domain/tournaments/document-type';
import type { MatchResult } from '../../../../src/domain/tournaments/match-result';
import type { Tournament } from '../../../../src/domain/tournaments/tournament';
import { createService } from '../../../../src/worker/tournaments/service';

export const SEEDED = { seed: 20261225 };

export function valueOf<Value>(
  result: { ok: true; value: Value } | { ok: false; problem: unknown },
) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.problem)}`);
  return result.value;
}

export const names = (count: number) =>
  Array.from({ length: count }, (_, index) =>
    count > 26 ? `P${index}` : String.fromCharCode(65 + index),
  );

export const score = (home: number, away: number): MatchResult => ({ kind: 'score', home, away });
export const HOME: MatchResult = { kind: 'outcome', winner: 'home' };
export const DRAW: MatchResult = { kind: 'outcome', winner: 'draw' };
export const AWAY: MatchResult = { kind: 'outcome', winner: 'away' };

/** The real service over a state, with the changes and their inverses kept for inspection. */
export function open(state: Tournament) {
  const changes = [];
  const inverses = [];
  const service = createService({
    state,
    title: 'Cup',
    closed: new AbortController().signal,
    commit(change) {
      changes.push(change);
      inverses.push(documentType.apply(state, change));
    },
    rollBack() {},
    refresh() {},
    subscribe: () => () => {},
  });

  /** Enters the score of the first unplayed meeting of two participants, whoever is at home. */
  function play(one: string, scored: number, conceded: number, other: string) {
    const match = service
      .rounds(0, Infinity)
      .flatMap(({ matches }) => matches)
      .find(
        ({ home, away, result }) =>
          result.kind === 'unplayed' && [home, away].includes(one) && [home, away].includes(other),
      );
    valueOf(
      service.setResult(
        match,
        match.home === one ? score(scored, conceded) : score(conceded, scored),
      ),
    );
  }

  const table = (lastRound?: number) =>
    service
      .standings(lastRound)
      .map(({ rank, name, points }) => `${rank ?? '-'} ${name} ${points}`);
  return { state, service, changes, inverses, play, table };
}

export function start(count: number, { scores = false, legs = 1 } = {}) {
  const cup = open(valueOf(documentType.create({ names: names(count).join('\n'), scores })).state);
  if (legs > 1) valueOf(cup.service.configure({}, legs));
  return cup;
}

export const league = (count: number, legs = 1) => start(count, { scores: true, legs });

const anyResult = fc.oneof(
  fc.constantFrom<MatchResult>(HOME, DRAW, AWAY),
  fc.tuple(fc.nat(4), fc.nat(4)).map(([home, away]) => score(home, away)),
  fc.constantFrom<MatchResult>(
    { kind: 'unplayed' },
    { kind: 'postponed' },
    { kind: 'cancelled' },
    { kind: 'forfeit', by: 'home' },
    { kind: 'forfeit', by: 'away' },
    { kind: 'forfeit', by: 'both' },
  ),
);

/** Text that a format could take for its own syntax. */
const awkwardText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.string({
    unit: fc.constantFrom('|', '\\', ' ', ':', '"', ',', ';', '=', '-', "'", 'é', 'a'),
    maxLength: 6,
  }),
  fc.constantFrom(
    'a',
    'b',
    'end',
    'round 1',
    'title: x',
    '1 2',
    '7',
    'Home,Away,Score',
    '{"team1": 1}',
  ),
);

const anyId = fc.record({ round: fc.nat(4), match: fc.nat(2) });
const anyPoints = fc.constantFrom(
  { win: 3, draw: 1, loss: 0 },
  { win: 1, draw: 0.5, loss: 0 },
  { win: 3, draw: 2, loss: 1 },
  { win: 1, draw: 0, loss: 0 },
  { win: 0.3, draw: 0.2, loss: 0.1 },
  { win: 3, draw: 2, loss: 0 },
);
const call = (method: string, ...args: fc.Arbitrary<unknown>[]) =>
  fc.tuple(fc.constant(method), fc.tuple(...args));

/** Any request to the service, valid or not. */
const anyCall = fc.oneof(
  { weight: 12, arbitrary: call('setResult', anyId, anyResult) },
  call('rename', fc.nat(6), awkwardText),
  call('withdraw', fc.nat(12), fc.constantFrom('void', 'award', undefined)),
  call('configure', fc.constant({}), fc.nat(5)),
  call('turnIntoLeague'),
  call(
    'setLineup',
    fc.integer({ min: 1, max: 7 }).map((count) => names(count).join('\n')),
  ),
  call('removeAdjustment', fc.nat(1)),
  call(
    'addAdjustment',
    fc.record({
      participant: fc.nat(6),
      points: fc.constantFrom(-3, 0.5, 1),
      round: fc.nat(6),
      reason: awkwardText,
    }),
  ),
  call(
    'setBooking',
    anyId,
    fc.record({
      date: fc.constantFrom('', '2028-02-29', '2027-02-29'),
      time: fc.constantFrom('', '09:30'),
      place: awkwardText,
    }),
  ),
  call(
    'configure',
    fc.record({
      scores: fc.boolean(),
      points: anyPoints,
      forfeitScore: fc.nat(5),
      rankBy: fc.constantFrom('points', 'points-per-match'),
      tieBreaks: fc.shuffledSubarray([...TIE_BREAKS]),
    }),
  ),
);

/** Any small tournament that a user could reach. */
export const anyCup = fc
  .tuple(
    fc.integer({ min: 2, max: 6 }),
    fc.boolean(),
    fc.array(anyCall, { maxLength: 50, size: 'max' }),
  )
  .map(([count, scores, calls]) => {
    const cup = start(count, { scores });
    const initial = structuredClone(cup.state);
    for (const [method, args] of calls) cup.service[method](...args);
    return { ...cup, initial };
  });
