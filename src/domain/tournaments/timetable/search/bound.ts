import { defined } from '../../../defined';
import { groupedByEach } from '../../../grouped-by';
import { memoised } from '../../tournament';
import type { PlanningBoard, Gate, Job, Resource } from './board';

/** The starts that the courts offer, in order, if each is filled as soon as it opens. */
function offeredStarts({ jobs, courts, courtStep }: PlanningBoard): number[] {
  const from = jobs.reduce((first, { release }) => Math.min(first, release), Infinity);
  const next = courts.map((court) => court.next(from));
  return jobs.map(() => {
    const start = Math.min(...next);
    const at = next.indexOf(start);
    next[at] = defined(courts[at]).next(start + courtStep);
    return start;
  });
}

/**
 * A minute before which the last job of an empty board cannot start, or Infinity if some job cannot
 * be played. It counts the courts, each side's own matches, how many of a group can play at once,
 * and the rounds that must follow.
 */
export function lowerBound(board: PlanningBoard): number {
  const { jobs, courts, courtStep, sideStep } = board;
  const offered = offeredStarts(board);
  const heads = new Map<Job, number>();

  /** Of these jobs, at most `width` can be played at once. */
  function lastOfQueue(some: readonly Job[], width: number, side?: Resource): number {
    const starts = some
      .map((job) => defined(heads.get(job)))
      .sort((one, other) => one - other || 0);
    for (const [at, head] of starts.entries()) {
      const earliest = Math.max(
        head,
        defined(offered[at]),
        (starts[at - courts.length] ?? -Infinity) + courtStep,
        (starts[at - width] ?? -Infinity) + sideStep,
      );
      starts[at] = board.whenFree(side?.next(earliest) ?? earliest);
    }
    return starts.at(-1) ?? -Infinity;
  }

  function lastOf(some: readonly Job[]): number {
    const bySide = groupedByEach(some, ({ sides }) => sides);
    let last = lastOfQueue(some, bySide.size >> 1);
    for (const [side, own] of bySide) last = Math.max(last, lastOfQueue(own, 1, side));
    return last;
  }

  const opensAt = memoised((gate: Gate) => lastOf(gate.members) + sideStep);
  for (const job of jobs) {
    const from = Math.max(job.release, ...job.after.map(opensAt));
    const alone = { ...job, after: [], deadline: Infinity };
    heads.set(job, board.firstSeat(alone, from)?.start ?? Infinity);
  }

  let bound = -Infinity;
  // The jobs with a chain of some length still behind them must all start that many steps earlier.
  for (let depth = jobs.reduce((most, job) => Math.max(most, job.depth), 0); depth >= 0; depth--) {
    const followed = bound === -Infinity ? bound : board.whenFree(bound + sideStep);
    bound = Math.max(followed, lastOf(jobs.filter((job) => job.depth >= depth)));
  }
  const groups = groupedByEach(jobs, ({ stage, group }) => [`${stage} ${group}`]);
  return Math.max(bound, ...[...groups.values()].map(lastOf));
}
