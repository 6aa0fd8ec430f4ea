import type { Scoring, Sport } from './constants';
import {
  forfeits,
  leaderOf,
  opposite,
  setsWon,
  type MatchResult,
  type Score,
  type SetsResult,
} from './match-result';

/** What a result amounts to in goals, sets and games, and which set scores each sport allows. */

const NIL: Score = { home: 0, away: 0 };

/** First to `target` and two clear, or else first to `cap`. */
function endsRace({ home, away }: Score, target: number, cap = Infinity): boolean {
  const [high, low] = [Math.max(home, away), Math.min(home, away)];
  if (high > cap) return false;
  if (high === cap) return low === cap - 1 || low === cap - 2;
  return high === target ? high - low >= 2 : high > target && high - low === 2;
}

const isMatchTieBreak = (set: Score): boolean => endsRace(set, 10);

const ENDS_SET: Record<Sport, (set: Score, isDeciding: boolean) => boolean> = {
  tennis: (set, isDeciding) => endsRace(set, 6, 7) || (isDeciding && isMatchTieBreak(set)),
  volleyball: (set, isDeciding) => endsRace(set, isDeciding ? 15 : 25),
  'table-tennis': (set) => endsRace(set, 11),
  badminton: (set) => endsRace(set, 21, 30),
};

const isDeciding = (index: number, { bestOf }: Scoring): boolean =>
  index > 0 && index === bestOf - 1;
const setsToWin = ({ bestOf }: Scoring): number => (bestOf + 1) / 2;

function endsSet(set: Score, index: number, scoring: Scoring): boolean {
  return ENDS_SET[scoring.sport](set, isDeciding(index, scoring));
}

/** A retirement may cut the last set short. */
function finishedSets({ sets, retired }: SetsResult, scoring: Scoring): Score[] {
  return sets.filter(
    (set, index) => !retired || index < sets.length - 1 || endsSet(set, index, scoring),
  );
}

export type SetsDoubt =
  | { readonly code: 'impossible-set'; readonly set: Score; readonly sport: Sport }
  | { readonly code: 'impossible-sets'; readonly bestOf: number };

/** Why the sport would not allow this result. It is only a warning: clubs have their own rules. */
export function doubtAbout(result: MatchResult, scoring: Scoring): SetsDoubt | undefined {
  if (result.kind !== 'sets' || scoring.results !== 'sets') return undefined;
  const sets = finishedSets(result, scoring);
  const set = sets.find((each, index) => !endsSet(each, index, scoring));
  if (set) return { code: 'impossible-set', set, sport: scoring.sport };
  const isWon = (some: readonly Score[]): boolean =>
    Math.max(...Object.values(setsWon(some))) >= setsToWin(scoring);
  const isPossible = result.retired ? !isWon(sets) : isWon(sets) && !isWon(sets.slice(0, -1));
  return isPossible ? undefined : { code: 'impossible-sets', bestOf: scoring.bestOf };
}

/** Goals, or sets. Whoever wins by a retirement or a forfeit gets the sets that a win takes. */
export function scoreOf(result: MatchResult, scoring: Scoring): Score {
  switch (result.kind) {
    case 'score':
      return result;
    case 'sets': {
      const won = setsWon(finishedSets(result, scoring));
      return result.retired ? { ...won, [opposite(result.retired)]: setsToWin(scoring) } : won;
    }
    case 'forfeit': {
      const award = scoring.results === 'sets' ? setsToWin(scoring) : scoring.forfeitScore;
      return {
        home: forfeits(result, 'home') ? 0 : award,
        away: forfeits(result, 'away') ? 0 : award,
      };
    }
    default:
      return NIL;
  }
}

/** The games, or points, of all the sets. A match tie-break counts as one game, as in tennis. */
export function gamesOf(result: MatchResult, scoring: Scoring): Score {
  if (result.kind !== 'sets') return NIL;
  const games = { ...NIL };
  for (const [index, set] of result.sets.entries()) {
    const leader = leaderOf(set);
    const isTieBreak =
      scoring.sport === 'tennis' && isDeciding(index, scoring) && isMatchTieBreak(set);
    if (isTieBreak && leader !== 'draw') {
      games[leader]++;
    } else {
      games.home += set.home;
      games.away += set.away;
    }
  }
  return games;
}
