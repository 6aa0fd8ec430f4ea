import { excerpt } from '../text/lines';
import { foldName, isNameTooLong } from '../text/names';
import { isDate, isTime, MINUTES_A_DAY } from './calendar';
import {
  fromHundredths,
  MAX_LEGS,
  SIDES,
  toHundredths,
  TOURNAMENT_LIMITS,
  type TableRules,
} from './constants';
import type { Booking } from './match';
import { isPlayed, type MatchResult, type Score } from './match-result';
import type { Countable, NumberKind, TournamentNotice, TournamentProblem } from './reports';
import type { Adjustment } from './stages/stage';
import type { Participant } from './tournament';

/** The checks that editing and reading share. Each returns the problem, if there is one. */

export function countProblem(what: Countable, count: number): TournamentProblem | undefined {
  const limit = TOURNAMENT_LIMITS[what];
  return count > limit ? { code: 'too-many', what, limit } : undefined;
}

export function lengthProblem(text: string): TournamentProblem | undefined {
  return isNameTooLong(text) ? { code: 'too-long', found: excerpt(text) } : undefined;
}

/** `name` is tidy, and `taken` holds the other names. */
export function nameProblem(
  name: string,
  taken: Pick<Set<string>, 'has'>,
): TournamentProblem | undefined {
  if (!name) return { code: 'blank-name' };
  return (
    lengthProblem(name) ?? (taken.has(name) ? { code: 'repeated-name', found: name } : undefined)
  );
}

/** Names that differ only in case, accents, spacing or punctuation are distinct, but may be a slip. */
export function similarNameNotices(
  participants: readonly Pick<Participant, 'name'>[],
): TournamentNotice[] {
  const seen = new Map<string, string>();
  for (const { name } of participants) {
    const key = foldName(name.normalize('NFKC')).replace(/[\p{P}\s]/gu, '');
    const other = seen.get(key);
    if (other !== undefined) return [{ code: 'similar-names', name, other }];
    seen.set(key, name);
  }
  return [];
}

export function numberProblem(what: NumberKind, valid: boolean): TournamentProblem | undefined {
  return valid ? undefined : { code: 'bad-number', what };
}

export function isWhole(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

function isPoints(value: number, min: number, max: number): boolean {
  return value >= min && value <= max && fromHundredths(toHundredths(value)) === value;
}

export function scoreProblem(score: number): TournamentProblem | undefined {
  return numberProblem('score', isWhole(score, 0, TOURNAMENT_LIMITS.score));
}

export function legsProblem(legs: number): TournamentProblem | undefined {
  return numberProblem('legs', isWhole(legs, 1, MAX_LEGS));
}

/** The title race relies on this order: a better result is never worth less. */
export function pointsProblem({
  win,
  draw,
  loss,
}: TableRules['points']): TournamentProblem | undefined {
  const inRange = [win, draw, loss].every((value) => isPoints(value, 0, TOURNAMENT_LIMITS.points));
  return numberProblem('points', inRange && win >= draw && draw >= loss && win > loss);
}

export function reasonProblem(reason: string): TournamentProblem | undefined {
  return reason ? lengthProblem(reason) : { code: 'blank-reason' };
}

export function adjustmentProblem({ points, reason }: Adjustment): TournamentProblem | undefined {
  const limit = TOURNAMENT_LIMITS.adjustmentPoints;
  return (
    numberProblem('adjustmentPoints', points !== 0 && isPoints(points, -limit, limit)) ??
    reasonProblem(reason)
  );
}

export function detailsProblem({
  rating = 0,
  club = '',
  category = '',
}: Partial<Participant>): TournamentProblem | undefined {
  return (
    numberProblem('rating', isWhole(rating, 0, TOURNAMENT_LIMITS.rating)) ??
    lengthProblem(club) ??
    lengthProblem(category)
  );
}

export function bookingProblem({
  date,
  time,
  place = '',
  minutes = 0,
}: Booking): TournamentProblem | undefined {
  const isPossible =
    (!date || isDate(date)) && (!time || isTime(time)) && isWhole(minutes, 0, MINUTES_A_DAY);
  return isPossible ? lengthProblem(place) : { code: 'bad-date' };
}

export function resultProblem(result: MatchResult): TournamentProblem | undefined {
  if (!isPlayed(result)) return undefined;
  const { extraTime, shootOut } = result.decider ?? {};
  const own: readonly Score[] =
    result.kind === 'score' ? [result] : result.kind === 'sets' ? result.sets : [];
  const problem =
    [...own, extraTime, shootOut]
      .map((score) => score && (scoreProblem(score.home) ?? scoreProblem(score.away)))
      .find(Boolean) ?? countProblem('sets', own.length);
  if (problem) return problem;
  if (result.kind === 'sets' && !result.retired && own.length === 0)
    return { code: 'bad-number', what: 'score' };
  const goesDown =
    extraTime && (result.kind !== 'score' || SIDES.some((side) => extraTime[side] < result[side]));
  return goesDown ? { code: 'bad-extra-time' } : undefined;
}
