import { groupedByEach } from '../../../grouped-by';
import { isTwiceRunning } from '../clashes';
import {
  firstAbove,
  lastStartOf,
  pick,
  type PlanningBoard,
  type Chance,
  type Job,
  type Seat,
  type Seating,
} from './board';

/** Mending a plan that people have already been told. */

const TRIES = { work: 150_000, least: 10, most: 4_000 };
/** Against 1 for each match that moves. The last two are for each turn of the courts. */
const COST = { leftOut: 1_000, running: 0.1, laterEnd: 0.3, shift: 0.002 };

const wasAt = ({ was }: Job): number => was?.start ?? Number.MAX_SAFE_INTEGER;
const byOldStart = (one: Job, other: Job): number => wasAt(one) - wasAt(other);

const isAtHome = ({ seat, was }: Job): boolean =>
  seat !== undefined && seat.start === was?.start && seat.court === was.court;

/** Jobs that wait for nothing, then those that wait only for them, and so on. */
function inLevels(jobs: readonly Job[]): Job[][] {
  const levels = new Map<Job, number>();
  for (const job of jobs) {
    const feeders = job.after.flatMap(({ members }) => members);
    levels.set(
      job,
      feeders.reduce((level, each) => Math.max(level, (levels.get(each) ?? 0) + 1), 0),
    );
  }
  return [...groupedByEach(jobs, (job) => [levels.get(job)]).values()].map((level) =>
    level.sort(byOldStart),
  );
}

/** Pushes each job back no further than it must go, in the order and on the court that it had. */
export function slide(board: PlanningBoard, delay: number): void {
  const booked = board.jobs.filter(({ was }) => was).sort(byOldStart);
  // One that was booked before its feeder gets its seat the second time round.
  for (const job of [...booked, ...board.jobs]) {
    if (job.seat) continue;
    const { start = -Infinity, court } = job.was ?? {};
    const own = court && board.firstSeat(job, start, [court]);
    const any = board.firstSeat(job, start) ?? board.firstSeat(job, -Infinity);
    const seat = own && any && own.start <= any.start + delay ? own : any;
    if (seat) board.place(job, seat);
  }
}

/** Other seats that some jobs ask for, in place of those that they had. */
type Wishes = ReadonlyMap<Job, Seat | undefined>;

/** Level by level, a job gets the seat that it asks for if it can, and otherwise the first there is. */
function settle(board: PlanningBoard, levels: readonly Job[][], wishes: Wishes): void {
  board.restore();
  function offer(job: Job, seat: Seat | undefined): void {
    if (seat && !job.seat && board.fits(job, seat)) board.place(job, seat);
  }
  for (const level of levels) {
    for (const job of level) offer(job, wishes.get(job));
    for (const job of level) offer(job, job.was);
    for (const job of level) {
      if (job.seat) continue;
      const onTime = board.courts
        .map((court) => ({ court, start: wasAt(job) }))
        .find((seat) => board.fits(job, seat));
      offer(job, onTime ?? board.firstSeat(job, -Infinity));
    }
  }
}

function costOf({ jobs, minutes, courtStep }: PlanningBoard): number {
  const pace = { minutes, gap: courtStep - minutes };
  const seated = jobs.filter(({ seat }) => seat);
  let cost = COST.leftOut * (jobs.length - seated.length);
  for (const job of seated.filter((each) => each.was && !isAtHome(each)))
    cost += 1 + (COST.shift * Math.abs((job.seat?.start ?? 0) - wasAt(job))) / courtStep;
  for (const { sides, seat } of seated) {
    for (const { starts } of sides) {
      const at = firstAbove(starts, seat?.start ?? 0) - 2;
      if (at >= 0 && isTwiceRunning((starts[at + 1] ?? 0) - (starts[at] ?? 0) - minutes, pace))
        cost += COST.running;
    }
  }
  return seated.length > 0 ? cost + (COST.laterEnd * lastStartOf(seated)) / courtStep : Infinity;
}

/** A job that has moved asks for its own seat back, for a gap, or to change places with another. */
function varied(board: PlanningBoard, wishes: Wishes, chance: Chance): Wishes | undefined {
  const job = pick(
    board.jobs.filter((each) => !isAtHome(each)),
    chance,
  );
  const other = pick(board.jobs, chance);
  if (!job || !other) return undefined;
  const next = new Map(wishes);
  const choice = chance();
  if (choice < 0.2) next.delete(job);
  else if (choice < 0.25) next.set(job, job.was);
  else if (choice < 0.4) next.set(job, board.firstSeat(job, other.seat?.start ?? -Infinity));
  else next.set(job, other.seat).set(other, choice < 0.8 ? job.was : job.seat);
  return next;
}

/** Seats the jobs of an empty board with as few as it can find away from where they were. */
export function repair(
  board: PlanningBoard,
  chance: Chance,
  onProgress: (share: number) => void,
): void {
  const levels = inLevels(board.jobs);
  function attempt(wishes: Wishes): { wishes: Wishes; cost: number; seating: Seating } {
    settle(board, levels, wishes);
    // Drop the wishes that were not met, so that a later try does not grant one by accident.
    const met = new Map([...wishes].filter(([job, seat]) => job.seat === seat));
    return { wishes: met, cost: costOf(board), seating: board.seating() };
  }
  let best = attempt(new Map());
  let current = best;
  const tries = Math.min(TRIES.most, Math.max(TRIES.least, TRIES.work / board.jobs.length));
  for (let done = 0; done < tries; done++) {
    const wishes = varied(board, current.wishes, chance);
    if (!wishes) break;
    const next = attempt(wishes);
    // Two exchanges may be needed before the finals stay put, so a step can be for the worse.
    const heat = 0.9 * (1 - done / tries) ** 2;
    if (next.cost - current.cost <= -heat * Math.log(chance())) current = next;
    else board.restore(current.seating);
    if (current.cost < best.cost) best = current;
    onProgress(done / tries);
  }
  board.restore(best.seating);
}
