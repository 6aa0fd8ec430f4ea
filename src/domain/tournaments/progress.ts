import { isDecided, isOpen, type MatchResult } from './match-result';
import type { Match, MatchId, Tournament } from './tournament';

const VOID: MatchResult = { kind: 'cancelled' };

/**
 * The result as it counts once withdrawals are applied. What was entered stays underneath, so a
 * participant can come back.
 */
export function countedResult({ participants }: Tournament, match: Match): MatchResult {
  const home = participants[match.home]?.withdrawal;
  const away = participants[match.away]?.withdrawal;
  if (!home && !away) return match.result;
  if (home === 'void' || away === 'void') return VOID;
  if (!isOpen(match.result)) return match.result;
  if (home && away) return { kind: 'forfeit', by: 'both' };
  return { kind: 'forfeit', by: home ? 'home' : 'away' };
}

export function hasResult(round: readonly Match[]): boolean {
  return round.some((match) => isDecided(match.result));
}

export function isComplete(round: readonly Match[]): boolean {
  return round.every((match) => isDecided(match.result));
}

/** The first match without a result before this round: what holds up a classic round. */
export function missingBefore({ rounds }: Tournament, round: number): MatchId | undefined {
  for (const [earlier, matches] of rounds.slice(0, round).entries()) {
    const match = matches.findIndex(({ result }) => !isDecided(result));
    if (match >= 0) return { round: earlier, match };
  }
  return undefined;
}

/**
 * The round being played: the first with a match to play, unless play has moved on to the next.
 * So neither a match left behind nor one brought forward from a distant round decides it.
 * When only those left behind remain it is the first of them, and at the end the last round.
 */
export function currentRound(tournament: Tournament): number {
  const { rounds } = tournament;
  const playing = rounds.findIndex(
    (round, index) =>
      round.some((match) => countedResult(tournament, match).kind === 'unplayed') &&
      !hasResult(rounds[index + 1] ?? []),
  );
  if (playing >= 0) return playing;
  const leftBehind = rounds.findIndex((round) =>
    round.some((match) => isOpen(countedResult(tournament, match))),
  );
  return leftBehind >= 0 ? leftBehind : rounds.length - 1;
}
