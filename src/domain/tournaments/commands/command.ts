import { fail, ok, type Result } from '../../result';
import { isSameData } from '../../same-data';
import type { Change } from '../changes';
import { sizeProblem } from '../create';
import { isDecided } from '../match-result';
import type { TournamentNotice, TournamentProblem } from '../reports';
import type { Stage } from '../stages/stage';
import type { Tournament } from '../tournament';

/**
 * Each command checks a request against the rules and turns it into a change. It alters nothing.
 * A request for what is already so gives no change, and so no step of undo.
 */
export type Command = Result<
  { readonly change: Change | undefined; readonly notices: readonly TournamentNotice[] },
  TournamentProblem
>;

/** What a request names may have gone with an undo, or in another tab. */
export const GONE: Command = fail({ code: 'gone' });

export function done(change?: Change, notices: readonly TournamentNotice[] = []): Command {
  return ok({ change, notices });
}

export function batch(...all: readonly (Change | undefined)[]): Change | undefined {
  const changes = all.filter((change) => change !== undefined);
  return changes.length > 1 ? { type: 'batch', changes } : changes[0];
}

function lossProblem(
  before: readonly Stage[],
  after: readonly Stage[],
): TournamentProblem | undefined {
  const kept = new Set(after.flatMap(({ matches }) => matches.map(({ id }) => id)));
  const lost = before.flatMap(({ matches }) => matches.filter(({ id }) => !kept.has(id)));
  const results = lost.filter(({ result }) => isDecided(result)).length;
  const bookings = lost.filter(({ booking }) => booking).length;
  return results + bookings > 0 ? { code: 'would-lose', results, bookings } : undefined;
}

/** Puts these stages in place. If results or bookings would go with the old ones, it asks first. */
export function restage(
  { stages: before }: Tournament,
  stages: readonly Stage[],
  isConfirmed = false,
): Command {
  const problem = sizeProblem(stages) ?? (isConfirmed ? undefined : lossProblem(before, stages));
  if (problem) return fail(problem);
  let at = 0;
  while (at < before.length && isSameData(before[at], stages[at])) at++;
  if (at === before.length && at === stages.length) return done();
  // Stages that are the same objects at the end stay out of the change.
  let tail = 0;
  while (
    at + tail < Math.min(before.length, stages.length) &&
    before.at(-1 - tail) === stages.at(-1 - tail)
  )
    tail++;
  const insert = stages
    .slice(at, stages.length - tail)
    .map((stage) => ({ ...stage, matches: [...stage.matches] }));
  return done({ type: 'stages', at, remove: before.length - at - tail, insert });
}

export function replaceStage(tournament: Tournament, stage: Stage, isConfirmed = false): Command {
  return restage(
    tournament,
    tournament.stages.map((each) => (each.id === stage.id ? stage : each)),
    isConfirmed,
  );
}
