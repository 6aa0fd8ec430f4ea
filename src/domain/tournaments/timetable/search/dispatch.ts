import { defined } from '../../../defined';
import { groupedByEach } from '../../../grouped-by';
import type { PlanningBoard, Job, Resource } from './board';

/** Only the first so many that could start are weighed, which bounds the work in a long league. */
const LOOK_AHEAD = 600;

/** Up to `most` of these with no side in common, preferring the first. */
function withoutSharedSides(ready: readonly Job[], most: number): Job[] {
  const chosen: Job[] = [];
  const busy = new Set<Resource>();
  function choose(job: Job): void {
    chosen.push(job);
    for (const side of job.sides) busy.add(side);
  }
  for (const job of ready) {
    if (chosen.length === most) return chosen;
    if (!job.sides.some((side) => busy.has(side))) choose(job);
  }

  // A court is left over. A–B can give way to A–C and B–D, if C and D are idle.
  const bySide = groupedByEach(ready, ({ sides }) => sides);
  const againstIdle = (side: Resource): Job[] =>
    defined(bySide.get(side)).filter(({ sides }) => !sides.every((each) => busy.has(each)));
  for (const job of chosen.toReversed()) {
    if (chosen.length === most) break;
    const others = againstIdle(job.sides[1]);
    const isApart = (one: Job) => (other: Job) =>
      !other.sides.some((side) => one.sides.includes(side));
    const one = againstIdle(job.sides[0]).find((each) => others.some(isApart(each)));
    if (!one) continue;
    chosen.splice(chosen.indexOf(job), 1);
    choose(one);
    choose(defined(others.find(isApart(one))));
  }
  return chosen;
}

/**
 * Fills an empty board from the first minute on, giving each free court the most urgent job that
 * can start. With `inTurns`, all courts start together. Returns how many jobs it looked at.
 */
export function dispatch(
  board: PlanningBoard,
  urgencyOf: (job: Job) => number,
  inTurns: boolean,
): number {
  let work = 0;
  let pending = board.jobs;
  let start = board.whenFree(-Infinity);
  while (pending.length > 0 && start < Infinity) {
    const ready: { job: Job; urgency: number }[] = [];
    let next = Infinity;
    for (const job of pending) {
      const time = board.whenReady(job, start);
      work++;
      next = Math.min(next, time);
      if (time === start && ready.push({ job, urgency: urgencyOf(job) }) === LOOK_AHEAD) break;
    }
    if (ready.length > 0) {
      const free = board.courts.filter((court) => court.next(start) === start);
      const urgent = ready.sort((one, other) => other.urgency - one.urgency).map(({ job }) => job);
      for (const [at, job] of withoutSharedSides(urgent, free.length).entries())
        board.place(job, { start, court: defined(free[at]) });
      pending = pending.filter(({ seat }) => !seat);
      next = start + (inTurns ? board.courtStep : 1);
    }
    start = board.whenFree(next);
  }
  return work;
}
