import { defined } from '../../defined';
import { SIDES } from '../constants';
import type { Side } from '../match-result';
import { awaySpans, openSpans, without } from './clock';
import { inTimeOrder, nextTurn, type CourtFixture } from './fixtures';
import { begunBefore, pinsThatHold, workloadOf } from './jobs';
import type { Timetable } from './schema';
import { lowerBound } from './search/bound';

/** How a plan stands. This is worked out on reading, so it holds after any edit. */

/** Once something has a result, a new plan leaves alone what is booked before this. */
export function planningFrom(fixtures: readonly CourtFixture[]): number | undefined {
  return fixtures.some(({ isPlayed, span }) => isPlayed && span) ? nextTurn(fixtures) : undefined;
}

export function finishOf(fixtures: readonly CourtFixture[]): number | undefined {
  const last = inTimeOrder(fixtures).reduce((end, { span }) => Math.max(end, span.to), -Infinity);
  return last > -Infinity ? last : undefined;
}

/** No plan that keeps the pins, and what has begun, can end before this. It may be out of reach. */
export function earliestFinish(fixtures: readonly CourtFixture[], timetable: Timetable): number {
  const from = planningFrom(fixtures) ?? -Infinity;
  const begun = begunBefore(fixtures, timetable, from);
  const pinned = fixtures.filter(
    (each) => each.span && each.live.match.booking?.pinned && !begun.has(each),
  );
  const fixed = [...begun, ...pinsThatHold(pinned, begun, timetable)];
  const { board } = workloadOf(fixtures, timetable, new Set(fixed), from);
  return Math.max(finishOf(fixed) ?? -Infinity, lowerBound(board) + timetable.minutes);
}

export type PlanObstacle =
  | { readonly kind: 'waits'; readonly other: CourtFixture }
  | { readonly kind: 'never-there'; readonly side: Side }
  /** `unplanned`: nothing is in its way, as with a match that was added since the plan. */
  | { readonly kind: 'courts-full' | 'sides-busy' | 'unplanned' };

const needsTime = ({ isPlayed, span }: CourtFixture): boolean => !isPlayed && !span;

/** Why each match that is still to play and has no time cannot have one. */
export function obstaclesIn(
  fixtures: readonly CourtFixture[],
  timetable: Timetable,
): Map<CourtFixture, PlanObstacle> {
  if (!fixtures.some(needsTime)) return new Map();
  const fixed = new Set(fixtures.filter((each) => !needsTime(each)));
  const { board, jobs } = workloadOf(fixtures, timetable, fixed, nextTurn(fixtures) ?? -Infinity);
  const open = openSpans(timetable);
  const neverThere = new Set(
    [...awaySpans(timetable)]
      .filter(([, away]) =>
        open.every((spans) =>
          without(spans, away).every(({ from, to }) => to - from < timetable.minutes),
        ),
      )
      .map(([player]) => player),
  );

  function obstacleOf(fixture: CourtFixture): PlanObstacle {
    const job = defined(jobs.get(fixture));
    const side = SIDES.find((each) => neverThere.has(fixture.live[each]));
    if (side) return { kind: 'never-there', side };
    if (job.after.length > 0)
      return { kind: 'waits', other: defined(fixture.feeders.flat().find(needsTime)) };
    if (board.whenFree(job.release) === Infinity) return { kind: 'courts-full' };
    return {
      kind: board.firstSeat({ ...job, deadline: Infinity }, -Infinity) ? 'unplanned' : 'sides-busy',
    };
  }
  return new Map([...jobs.keys()].map((fixture) => [fixture, obstacleOf(fixture)]));
}
