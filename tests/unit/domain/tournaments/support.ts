import * as fc from 'fast-check';
import { scoringOf, TIE_BREAKS } from '../../../../src/domain/tournaments/constants';
import { documentType } from '../../../../src/domain/tournaments/document-type';
import type { MatchResult } from '../../../../src/domain/tournaments/match-result';
import { LEAGUE } from '../../../../src/domain/tournaments/stages/round-robin/round-robin';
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
export function serve(state: Tournament, id = 'doc') {
  const changes = [];
  const inverses = [];
  const listeners = [];
  function make(change) {
    const inverse = documentType.apply(state, change);
    changes.push(change);
    for (const listener of listeners) listener('edit');
    return inverse;
  }
  const document = {
    id,
    state,
    title: 'Cup',
    commit: (change) => inverses.push(make(change)),
    refresh() {},
    subscribe: (listener) => listeners.push(listener),
  };
  const undo = () => inverses.length > 0 && make(inverses.pop());
  return { state, document, api: createService(document), changes, inverses, undo };
}

/** The page's words for the exports, in short. */
export function captionsOf(api) {
  const caption = ({ id, home, away, round }) => [
    id,
    { home: home.name ?? '?', away: away.name ?? '?', description: `Round ${round + 1}` },
  ];
  return {
    stages: Object.fromEntries(api.overview().stages.map(({ id, kind }) => [id, kind])),
    matches: Object.fromEntries(api.matches().map(caption)),
  };
}

/** What a tournament is, whatever its ids. */
export const textOf = (state) => documentType.write(state, 'Cup');

/** The matches of the first stage, round by round, with their sides as positions in the list of names. */
export function roundsOf({ participants, stages: [stage] }) {
  const at = (slot) => participants.findIndex(({ id }) => id === slot.id);
  const rounds = Array.from({ length: stage.roundCount }, () => []);
  for (const { round, home, away, result, booking } of stage.matches)
    rounds[round].push({ home: at(home), away: at(away), result, booking });
  return rounds;
}

/** The service for a tournament of one table, with matches and participants by position and sides by name. */
function oneTable({ api, state }) {
  const idOf = ({ round, match }) =>
    api.round(0, round).round === round ? (api.round(0, round).matches[match]?.id ?? -1) : -1;
  const participant = (index) => state.participants[index]?.id ?? -1;
  const named = (view) => view && { ...view, home: view.home.name, away: view.away.name };
  const nameOf = ({ name }) => name;
  function round(index) {
    const view = api.round(0, index);
    return {
      ...view,
      matches: view.matches.map(named),
      missing: named(view.missing),
      resting: view.resting.map(nameOf),
    };
  }
  return {
    round,
    matches: () => api.matches().map(named),
    overview: () => api.overview().stages[0],
    standings: (lastRound?) => api.tables(0, lastRound)[0].rows,
    explanations: () =>
      api.explanations(0, 0).map((tie) =>
        tie.sharing
          ? { sharing: tie.sharing.map(nameOf) }
          : {
              above: tie.above.name,
              below: tie.below.name,
              comparisons: tie.comparisons.map((each) => ({
                ...each,
                among: each.among?.map(nameOf),
              })),
            },
      ),
    positions: () => api.positions(0, 0),
    crossTable: (...square) => api.crossTable(0, 0, ...square),
    race: () => api.race(0, 0).race,
    setResult: (match, result) => api.editMatch(match.id ?? idOf(match), { result }),
    setBooking: (match, booking) => api.editMatch(idOf(match), { booking }),
    fillDates: (plan) => api.fillDates(0, plan),
    setLineup: (text, isConfirmed?) => api.setLineup(text, undefined, isConfirmed),
    rename: (index, name) => api.editParticipant(participant(index), { name }),
    withdraw: (index, withdrawal?) => api.editParticipant(participant(index), { withdrawal }),
    addAdjustment: (adjustment) =>
      api.addAdjustment(0, { ...adjustment, participant: participant(adjustment.participant) }),
    removeAdjustment: (index) => api.removeAdjustment(0, state.stages[0].adjustments[index]),
    configure: ({ points, ...rules }, legs?, isConfirmed?) =>
      api.configure(0, { ...rules, ...points, legs }, isConfirmed),
    turnIntoLeague: api.turnIntoLeague,
    resultsCsv: (language) =>
      api.resultsCsv({ language, hasDecimalComma: language === 'es' }, captionsOf(api)),
    standingsCsv: (language) =>
      api.standingsCsv({ language, hasDecimalComma: language === 'es' }, captionsOf(api)),
    calendar: () => api.calendar(captionsOf(api)),
  };
}

export function open(state: Tournament) {
  const served = serve(state);
  const service = oneTable(served);

  /** Enters the score of the first unplayed meeting of two participants, whoever is at home. */
  function play(one: string, scored: number, conceded: number, other: string) {
    const match = service
      .matches()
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
  return { ...served, service, play, table };
}

export function start(count: number, { scores = false, legs = 1 } = {}) {
  const cup = open(valueOf(documentType.create({ names: names(count).join('\n'), scores })).state);
  if (legs > 1) valueOf(cup.service.configure({}, legs));
  return cup;
}

export const league = (count: number, legs = 1) => start(count, { scores: true, legs });

export const anyResult = fc.oneof(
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
export const awkwardText = fc.oneof(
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
    'match: tie 1',
    'Stage : knockout',
    '?',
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
      results: fc.constantFrom('scores', 'outcomes'),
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

const GOALS = scoringOf('scores');

export const groups = (count, more = {}) => ({ ...LEAGUE, groups: count, ...more });
export const knockout = (more = {}) => ({
  kind: 'knockout',
  rules: GOALS,
  legs: 1,
  singleFinal: true,
  playOffs: 'none',
  ...more,
});
export const doubleElimination = (more = {}) => ({
  kind: 'double-elimination',
  rules: GOALS,
  secondFinal: true,
  ...more,
});
export const fedBy = (last, first = 1, stage = 0) => ({ feed: { stage, first, last } });

/** An event whose participants are called by their seeds, from "1", unless a list is given. */
export function event(entrants: number | string, ...stages) {
  const list =
    typeof entrants === 'string'
      ? entrants
      : Array.from({ length: entrants }, (_, seed) => seed + 1).join('\n');
  const served = serve(valueOf(documentType.create({ names: list, scores: true, stages })).state);
  const { api } = served;
  const playable = (stage?) =>
    api
      .matches()
      .filter(
        (match) =>
          match.state === 'ready' &&
          match.result.kind === 'unplayed' &&
          match.stage === (stage ?? match.stage),
      );
  const find = (one, other) =>
    api
      .matches()
      .findLast(
        ({ home, away }) => [home.name, away.name].sort().join() === [one, other].sort().join(),
      );

  /** Plays until nothing is left. By default the better seed wins, by more the further apart they are. */
  function playOut(
    stage?,
    resultOf = ({ home, away }) =>
      score(Math.max(0, away.id - home.id), Math.max(0, home.id - away.id)),
  ) {
    for (let ready = playable(stage); ready.length > 0; ready = playable(stage)) {
      for (const match of ready) valueOf(api.editMatch(match.id, { result: resultOf(match) }));
    }
  }
  function enter(one, scored, conceded, other) {
    const match = find(one, other);
    return api.editMatch(match.id, {
      result: match.home.name === one ? score(scored, conceded) : score(conceded, scored),
    });
  }
  const places = () =>
    api.overview().finalPlaces?.[0].places.map(({ place, name }) => `${place}:${name}`);
  return { ...served, playable, find, playOut, enter, places };
}
