import type { TimeSpan } from '../clock';

/**
 * What every search works on: jobs of one length, seated on courts. Matches that cannot move are
 * not jobs. They are already cut out of the times at which courts and sides are free.
 */

/** The position of the first value above `limit` in a rising list. */
export function firstAbove(values: readonly number[], limit: number): number {
  let low = 0;
  for (let high = values.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((values[middle] ?? limit) > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A court or a side: it has one match at a time, with starts at least `step` minutes apart. */
export class Resource {
  /** Of its matches, rising. */
  readonly starts: number[] = [];
  /** How many of a side's jobs have no seat yet. */
  left = 0;
  private readonly opens: number[];
  /** For each of `opens`, the first minute at which it is too late to start. */
  private readonly shuts: number[];

  constructor(
    free: readonly TimeSpan[],
    minutes: number,
    private readonly step: number,
  ) {
    const roomy = free.filter(({ from, to }) => to - from >= minutes);
    this.opens = roomy.map(({ from }) => from);
    this.shuts = roomy.map(({ to }) => to - minutes + 1);
  }

  /** Equal for those that are free at the same times. */
  get hours(): string {
    return [...this.opens, ...this.shuts].join();
  }

  /** The first minute from this one on at which a match could start, or Infinity. */
  next(from: number): number {
    for (let time = from; ;) {
      const window = firstAbove(this.shuts, time);
      if (window === this.opens.length) return Infinity;
      time = Math.max(time, this.opens[window] ?? time);
      const at = firstAbove(this.starts, time - this.step);
      const taken = at < this.starts.length ? (this.starts[at] ?? Infinity) : Infinity;
      if (taken >= time + this.step) return time;
      time = taken + this.step;
    }
  }

  add(start: number): void {
    const { starts } = this;
    let at = starts.length;
    for (; at > 0 && (starts[at - 1] ?? start) > start; at--) starts[at] = starts[at - 1] ?? start;
    starts[at] = start;
    this.left--;
  }

  remove(start: number): void {
    const { starts } = this;
    for (let at = firstAbove(starts, start); at < starts.length; at++)
      starts[at - 1] = starts[at] ?? start;
    starts.pop();
    this.left++;
  }
}

export interface Seat {
  readonly start: number;
  readonly court: Resource;
}

/** Jobs that must all be over before those that are waiting can start. */
export interface Gate {
  readonly members: readonly Job[];
  readonly waiting: Job[];
  /** The last start among the members, until one of them moves. */
  lastStart?: number | undefined;
}

export interface Job {
  readonly sides: readonly [Resource, Resource];
  readonly after: readonly Gate[];
  readonly feeds: Gate[];
  /** The first and last minute at which it may start. */
  readonly release: number;
  deadline: number;
  /** How many jobs, one after another, wait for it. */
  depth: number;
  readonly stage: number;
  readonly group: number;
  /** Of those that start together, the lowest gets the first court. */
  readonly courtRank: number;
  /** Where it was booked before. */
  readonly was: Seat | undefined;
  seat: Seat | undefined;
}

/** The seat of each job, in their order. */
export type Seating = readonly (Seat | undefined)[];

/** A number from 0 up to 1. */
export type Chance = () => number;

export class PlanningBoard {
  constructor(
    /** Each comes after those that it waits for. */
    readonly jobs: readonly Job[],
    readonly courts: readonly Resource[],
    readonly minutes: number,
    /** From one start to the next, on a court and for a side. */
    readonly courtStep: number,
    readonly sideStep: number,
  ) {}

  place(job: Job, seat: Seat): void {
    job.seat = seat;
    seat.court.add(seat.start);
    for (const side of job.sides) side.add(seat.start);
    for (const gate of job.feeds) gate.lastStart = undefined;
  }

  lift(job: Job): void {
    const { seat } = job;
    if (!seat) return;
    job.seat = undefined;
    seat.court.remove(seat.start);
    for (const side of job.sides) side.remove(seat.start);
    for (const gate of job.feeds) gate.lastStart = undefined;
  }

  seating(): Seating {
    return this.jobs.map(({ seat }) => seat);
  }

  /** With no seating, it empties the board. */
  restore(seating: Seating = []): void {
    for (const job of this.jobs.toReversed()) this.lift(job);
    for (const [at, job] of this.jobs.entries()) {
      const seat = seating[at];
      if (seat) this.place(job, seat);
    }
  }

  /** The first minute from this one on that suits a job's feeders and both its sides, or Infinity. */
  whenReady(job: Job, from: number): number {
    let time = Math.max(from, job.release);
    for (const gate of job.after)
      time = Math.max(time, (gate.lastStart ??= lastStartOf(gate.members)) + this.sideStep);
    for (let tried = NaN; time !== tried && time < Infinity;) {
      tried = job.sides[0].next(time);
      time = job.sides[1].next(tried);
    }
    return time > job.deadline ? Infinity : time;
  }

  whenFree(from: number, courts = this.courts): number {
    return courts.reduce(
      (first, court) => (first === from ? first : Math.min(first, court.next(from))),
      Infinity,
    );
  }

  /** A job's first seat from this minute on. Of courts that are free together it takes its own. */
  firstSeat(job: Job, from: number, courts = this.courts): Seat | undefined {
    let start = from;
    for (let tried = NaN; start !== tried;) {
      tried = this.whenReady(job, start);
      start = this.whenFree(tried, courts);
    }
    const free = start < Infinity ? courts.filter((court) => court.next(start) === start) : [];
    const court = free.find((each) => each === job.was?.court) ?? free[0];
    return court && { start, court };
  }

  fits(job: Job, { start, court }: Seat): boolean {
    return court.next(start) === start && this.whenReady(job, start) === start;
  }
}

/** Infinity while one of them has no seat. */
export function lastStartOf(jobs: readonly Job[]): number {
  return jobs.reduce((last, { seat }) => Math.max(last, seat?.start ?? Infinity), -Infinity);
}

/** Compares two lists of figures, of which the first matters most. */
export function isLower(one: readonly number[], other: readonly number[]): boolean {
  const at = one.findIndex((value, index) => value !== other[index]);
  return (one[at] ?? 0) < (other[at] ?? 0);
}

export function pick<Item>(items: readonly Item[], chance: Chance): Item | undefined {
  return items[Math.floor(chance() * items.length)];
}
