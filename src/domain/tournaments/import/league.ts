import { defined } from '../../defined';
import { groupedBy } from '../../grouped-by';
import { commonest } from '../../tables/sheet';
import { excerpt } from '../../text/lines';
import { tidyName } from '../../text/names';
import { leagueRules, MAX_LEGS, scoringOf, type Scoring, type Sport } from '../constants';
import { booked, inRoundOrder, participantSlot, type Match } from '../match';
import { setsWon, type MatchResult } from '../match-result';
import type { TournamentNotice } from '../reports';
import { LEAGUE } from '../stages/round-robin/round-robin';
import type { RoundRobin } from '../stages/stage';
import type { Fixture } from './fields';
import { roundNumber } from './labels';

/** Builds a round robin from its matches as given, whether or not everyone meets. */

/** Of a played match whose side is written as "Winner SF1", which only the whole event can resolve. */
export interface AwaitingResult {
  readonly id: number;
  readonly line: number;
  /** Undefined if the sheet leaves open whose it is. */
  readonly result: MatchResult | undefined;
}

export interface StageBuilding {
  readonly id: number;
  readonly name: string | undefined;
  /** Enters the name if it is new. */
  readonly idOf: (name: string) => number;
  readonly newMatchId: () => number;
  readonly notices: TournamentNotice[];
  readonly awaiting: AwaitingResult[];
}

/** The sport whose sets end at this many points. */
const SPORT_OF_TARGET: Readonly<Record<number, Sport>> = {
  11: 'table-tennis',
  21: 'badminton',
  25: 'volleyball',
};

export function scoringFor(fixtures: readonly Fixture[]): Scoring {
  const results = fixtures.map(({ result }) => result);
  const inSets = results.flatMap((result) => (result.kind === 'sets' ? [result.sets] : []));
  if (inSets.length === 0) {
    const has = (kind: string): boolean => results.some((result) => result.kind === kind);
    return scoringOf(has('outcome') && !has('score') ? 'outcomes' : 'scores');
  }
  const target = commonest(inSets.flat().map(({ home, away }) => Math.max(home, away))) ?? 0;
  const toWin = commonest(inSets.map(setsWon).map(({ home, away }) => Math.max(home, away))) ?? 0;
  return {
    ...scoringOf('sets'),
    sport: SPORT_OF_TARGET[target] ?? 'tennis',
    bestOf: toWin > 2 ? 5 : 3,
  };
}

/** A new round starts whenever someone would play twice. */
function inferRounds(fixtures: readonly Fixture[]): number[] {
  const playing = new Set<string>();
  let round = 0;
  return fixtures.map(({ home, away }) => {
    if (playing.has(home) || playing.has(away)) {
      playing.clear();
      round++;
    }
    playing.add(home).add(away);
    return round;
  });
}

/** The round of each match: by the number in its label, or else by the order of the labels, which name them. */
function roundsOf(
  groups: readonly (readonly Fixture[])[],
  notices: TournamentNotice[],
): { rounds: number[][]; roundNames?: RoundRobin['roundNames'] } {
  const labels = [
    ...new Set(
      groups
        .flat()
        .toSorted((one, other) => one.line - other.line)
        .map(({ round }) => round),
    ),
  ];
  const inferred = groups.map(inferRounds);
  const needed = 1 + Math.max(...inferred.map((rounds) => rounds.at(-1) ?? 0));
  // Where groups play on different days, a "matchday" is a day and not a round.
  const areDays = groups.length > 1 && labels.length > 2 * needed;
  if (areDays || labels.every((label) => !label)) {
    if (!areDays) notices.push({ code: 'rounds-inferred', rounds: needed });
    return { rounds: inferred };
  }
  const isNumbered = labels.every((label) => roundNumber(label) !== undefined);

  const rounds = new Map(
    labels.map((label, at) => [label, isNumbered ? defined(roundNumber(label)) - 1 : at]),
  );
  const names = [...rounds].flatMap(([label, round]) =>
    tidyName(label) && roundNumber(label) !== round + 1
      ? [[round, excerpt(tidyName(label))] as const]
      : [],
  );
  return {
    rounds: groups.map((fixtures) => fixtures.map(({ round }) => defined(rounds.get(round)))),
    roundNames: names.length > 0 ? Object.fromEntries(names) : undefined,
  };
}

/** The most times that two sides meet, which the other pairs are taken to be still due. */
function legsOf(fixtures: readonly Fixture[]): number {
  const meetings = groupedBy(fixtures, ({ home, away }) => [home, away].sort().join('\n'));
  return Math.min(
    MAX_LEGS,
    [...meetings.values()].reduce((most, { length }) => Math.max(most, length), 1),
  );
}

/** No two of the `groups` share a team. */
export function buildLeague(
  groups: readonly (readonly Fixture[])[],
  building: StageBuilding,
): RoundRobin {
  const { id, name, idOf, newMatchId, notices } = building;
  const entrants = groups.flatMap((fixtures, group) =>
    [...new Set(fixtures.flatMap(({ home, away }) => [idOf(home), idOf(away)]))].map((each) => ({
      slot: participantSlot(each),
      group,
    })),
  );
  const { rounds, roundNames } = roundsOf(groups, notices);
  const unordered = groups.flatMap((fixtures, group) =>
    fixtures.map(({ home, away, result, booking }, at): Match => {
      const sides = { home: participantSlot(idOf(home)), away: participantSlot(idOf(away)) };
      return booked<Match>(
        { id: 0, round: defined(rounds[group]?.[at]), ...sides, result },
        booking,
      );
    }),
  );
  const matches = inRoundOrder(unordered).map((match) => ({ ...match, id: newMatchId() }));
  return {
    ...LEAGUE,
    id,
    name,
    rules: leagueRules(scoringFor(groups.flat())),
    legs: legsOf(groups.flat()),
    groups: groups.length,
    fill: groups.length > 1 ? 'hand' : LEAGUE.fill,
    entrants,
    ...(roundNames && { roundNames }),
    roundCount: 1 + (matches.at(-1)?.round ?? 0),
    matches,
  };
}
