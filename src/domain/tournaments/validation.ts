import { LIMITS } from '../constants';
import { excerpt } from '../text/lines';
import { foldName, isNameTooLong } from '../text/names';
import { MAX_LEGS, TOURNAMENT_LIMITS } from './constants';
import type { MatchResult } from './match-result';
import { isPoints } from './points';
import type { Countable, Notice, NumberKind, Problem } from './reports';
import type { Adjustment, Participant, Settings } from './tournament';

/** The checks that editing and reading share. Each returns the problem, if there is one. */

export function countProblem(what: Countable, count: number): Problem | undefined {
  const limit = what === 'participants' ? LIMITS.participants : TOURNAMENT_LIMITS[what];
  return count > limit ? { code: 'too-many', what, limit } : undefined;
}

export function lengthProblem(text: string): Problem | undefined {
  return isNameTooLong(text) ? { code: 'too-long', found: excerpt(text) } : undefined;
}

/** `name` is tidy, and `taken` holds the other names. */
export function nameProblem(name: string, taken: Pick<Set<string>, 'has'>): Problem | undefined {
  if (!name) return { code: 'blank-name' };
  return (
    lengthProblem(name) ?? (taken.has(name) ? { code: 'repeated-name', found: name } : undefined)
  );
}

/** Names that differ only in case, accents, spacing or punctuation are distinct, but may be a slip. */
export function similarNameNotices(participants: readonly Participant[]): Notice[] {
  const seen = new Map<string, string>();
  for (const { name } of participants) {
    const key = foldName(name.normalize('NFKC')).replace(/[\p{P}\s]/gu, '');
    const other = seen.get(key);
    if (other !== undefined) return [{ code: 'similar-names', name, other }];
    seen.set(key, name);
  }
  return [];
}

function numberProblem(what: NumberKind, valid: boolean): Problem | undefined {
  return valid ? undefined : { code: 'bad-number', what };
}

export function isWhole(value: number, min: number, max: number): boolean {
  return Number.isInteger(value) && value >= min && value <= max;
}

function scoreProblem(score: number): Problem | undefined {
  return numberProblem('score', isWhole(score, 0, TOURNAMENT_LIMITS.score));
}

export function legsProblem(legs: number): Problem | undefined {
  return numberProblem('legs', isWhole(legs, 1, MAX_LEGS));
}

/** The title race relies on this order: a better result is never worth less. */
export function settingsProblem({ points, forfeitScore }: Settings): Problem | undefined {
  const { win, draw, loss } = points;
  const inRange = [win, draw, loss].every((value) => isPoints(value, 0, TOURNAMENT_LIMITS.points));
  return (
    numberProblem('points', inRange && win >= draw && draw >= loss && win > loss) ??
    scoreProblem(forfeitScore)
  );
}

export function adjustmentProblem({ points, reason }: Adjustment): Problem | undefined {
  const limit = TOURNAMENT_LIMITS.adjustmentPoints;
  return (
    numberProblem('adjustmentPoints', points !== 0 && isPoints(points, -limit, limit)) ??
    (reason ? lengthProblem(reason) : { code: 'blank-reason' })
  );
}

export function resultProblem(result: MatchResult): Problem | undefined {
  return result.kind === 'score'
    ? (scoreProblem(result.home) ?? scoreProblem(result.away))
    : undefined;
}
