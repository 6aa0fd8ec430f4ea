import type { Loaded } from '../../document-type';
import type { Result } from '../../result';
import { contentLines, excerpt, type Line } from '../../text/lines';
import type { Expectation, TournamentNotice, TournamentProblem } from '../reports';
import { MAX_LEGS } from '../constants';
import { participantSlot, type Match } from '../match';
import { legsIn } from '../stages/round-robin/schedule';
import type { PlanOf, RoundRobin } from '../stages/stage';
import type { Pair } from '../table/table';
import { nameOf, type Tournament } from '../tournament';

export type Reading = Result<Loaded<Tournament, TournamentNotice>, TournamentProblem>;

export function unexpected(line: Line, expected: Expectation): TournamentProblem {
  return { code: 'unexpected', line: line.number, found: excerpt(line.text), expected };
}

export function onLine(
  line: number,
  problem: TournamentProblem | undefined,
): TournamentProblem | undefined {
  return problem && { ...problem, line };
}

/** Gives the lines that hold something, and then an empty one just past the last, for ever. */
export function lineReader(text: string): () => Line {
  const lines = contentLines(text);
  let last = 0;
  return () => {
    const line = lines.next().value;
    if (line) last = line.number;
    return line ?? { number: last + 1, text: '' };
  };
}

/** A league keeps a double fixture as given, but it is more often a slip, so it is pointed out. */
export function doubleFixtureNotices(tournament: Tournament): TournamentNotice[] {
  for (const { matches } of tournament.stages) {
    const lastRounds = new Map<number, number>();
    for (const { home, away, round } of matches) {
      for (const id of [home, away].flatMap((slot) => ('id' in slot ? [slot.id] : []))) {
        if (lastRounds.get(id) === round)
          return [{ code: 'plays-twice', name: nameOf(tournament, id), round: round + 1 }];
        lastRounds.set(id, round);
      }
    }
  }
  return [];
}

/** A match of a file that is one round robin. Its sides are positions in the list of names. */
export interface ListedMatch extends Pair, Pick<Match, 'result' | 'booking'> {}

export function leagueOf(
  plan: PlanOf<RoundRobin>,
  names: readonly string[],
  rounds: readonly (readonly ListedMatch[])[],
): Tournament {
  const legs = legsIn(rounds, names.length) ?? 1;
  const stage: RoundRobin = {
    ...plan,
    id: 0,
    legs: legs > MAX_LEGS ? 1 : legs,
    entrants: names.map((_, id) => ({ slot: participantSlot(id), group: 0 })),
    roundCount: rounds.length,
    matches: rounds
      .flatMap((matches, round) => matches.map((match) => ({ ...match, round })))
      .map((match, id) => ({
        ...match,
        id,
        home: participantSlot(match.home),
        away: participantSlot(match.away),
      })),
  };
  return { participants: names.map((name, id) => ({ id, name })), stages: [stage] };
}
