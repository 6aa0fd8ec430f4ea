import { defined } from '../../../defined';
import { groupedByEach } from '../../../grouped-by';
import { isTwiceRunning } from '../clashes';
import type { TimeSpan } from '../clock';
import {
  firstAbove,
  isLower,
  type PlanningBoard,
  type Chance,
  type Gate,
  type Job,
  type Resource,
  type Seat,
} from './board';

/** Simulated annealing over exchanges of two seats, so the plan never ends later than it did. */

const STEPS = { perJob: 1_200, most: 90_000 };
/** Nobody waits at the courts for this long: they go home. */
const NIGHT = 8 * 60;
/** Playing straight after a group or a round is twice running only for some of its sides, so it costs as a wait. */
const RISK_OF_RUNNING = 18;
/** A slight pull towards the order of the rounds, in which results are listed. */
const OUT_OF_ORDER = 0.1;

interface Entry {
  readonly job: Job;
  /** Those that it waits for, and those that wait for it. */
  readonly gates: readonly Gate[];
  /** Its start if its stage were played in order, and the last start of that stage. */
  readonly inOrder: number;
  readonly latest: number;
}

interface Place {
  readonly seat: Seat;
  entry: Entry | undefined;
}

const startOf = (job: Job): number => defined(job.seat).start;

/** The seats that are taken, and those left empty beside them, in order of time. */
function placesOf(board: PlanningBoard, entries: readonly Entry[]): Place[] {
  const taken = entries.map((entry) => ({ seat: defined(entry.job.seat), entry }));
  const empty: Place[] = [];
  for (const start of new Set(taken.map(({ seat }) => seat.start))) {
    for (const court of board.courts.filter((each) => each.next(start) === start)) {
      court.add(start);
      empty.push({ seat: { start, court }, entry: undefined });
    }
  }
  for (const { seat } of empty) seat.court.remove(seat.start);
  const courtOf = ({ seat }: Place): number => board.courts.indexOf(seat.court);
  return [...taken, ...empty].sort(
    (one, other) => one.seat.start - other.seat.start || courtOf(one) - courtOf(other),
  );
}

class Annealing {
  /** How often a side plays twice running, and the sum of the squares of the waits. */
  running = 0;
  waits = 0;
  readonly places: Place[];
  private readonly entries: Entry[] = [];
  /** When each side is there: its first wait runs from the one, and its last to the other. */
  private readonly stays = new Map<Resource, TimeSpan>();
  private readonly pace: { readonly minutes: number; readonly gap: number };

  constructor(private readonly board: PlanningBoard) {
    const { minutes, courtStep } = board;
    this.pace = { minutes, gap: courtStep - minutes };
    const seated = board.jobs.filter(({ seat }) => seat);
    for (const jobs of groupedByEach(seated, ({ stage }) => [stage]).values()) {
      const starts = jobs.map(startOf).sort((one, other) => one - other);
      const latest = defined(starts.at(-1));
      for (const [at, job] of jobs.entries()) {
        this.entries.push({
          job,
          gates: [...job.after, ...job.feeds],
          inOrder: defined(starts[at]),
          latest,
        });
        for (const side of job.sides.filter((each) => each.starts.length > 1)) {
          const { from = defined(starts[0]) - courtStep, to = -Infinity } =
            this.stays.get(side) ?? {};
          this.stays.set(side, { from, to: Math.max(to, latest + courtStep) });
        }
      }
    }
    this.places = placesOf(board, this.entries);
    this.arrange(this.places.map(({ entry }) => entry));
  }

  /** Puts these entries in the places, and counts afresh. */
  arrange(entries: readonly (Entry | undefined)[]): void {
    this.board.restore();
    [this.running, this.waits] = [0, 0];
    for (const [at, place] of this.places.entries()) this.put(place, entries[at]);
  }

  private runs(earlier: number | undefined, later: number | undefined): number {
    if (earlier === undefined || later === undefined) return 0;
    return isTwiceRunning(later - earlier - this.pace.minutes, this.pace) ? 1 : 0;
  }

  private squared(minutes: number): number {
    return Math.abs(minutes) < NIGHT ? (minutes / this.board.courtStep) ** 2 : 0;
  }

  /** Adds or takes away what a job that is off the board would cost at this start. */
  private count({ job, gates, inOrder }: Entry, start: number, sign: 1 | -1): void {
    let running = 0;
    let waits = OUT_OF_ORDER * this.squared(Math.min(NIGHT - 1, Math.abs(start - inOrder)));
    for (const side of job.sides) {
      const stay = this.stays.get(side);
      if (!stay) continue;
      const at = firstAbove(side.starts, start);
      const before = at > 0 ? side.starts[at - 1] : undefined;
      const after = at < side.starts.length ? side.starts[at] : undefined;
      running += this.runs(before, start) + this.runs(start, after) - this.runs(before, after);
      const from = before ?? stay.from;
      const to = after ?? stay.to;
      waits += this.squared(start - from) + this.squared(to - start) - this.squared(to - from);
    }
    for (const { members, waiting } of gates) {
      const isWaiting = waiting.includes(job);
      let runs = 0;
      for (const { seat } of isWaiting ? members : waiting)
        runs += isWaiting ? this.runs(seat?.start, start) : this.runs(start, seat?.start);
      // Whoever comes out of a tie has played its matches.
      if (members.length <= 2) running += runs;
      else waits += (RISK_OF_RUNNING * runs) / members.length;
    }
    this.running += sign * running;
    this.waits += sign * waits;
  }

  private put(place: Place, entry: Entry | undefined): void {
    place.entry = entry;
    if (!entry) return;
    this.count(entry, place.seat.start, 1);
    this.board.place(entry.job, place.seat);
  }

  private take({ entry, seat }: Place): Entry | undefined {
    if (!entry) return undefined;
    this.board.lift(entry.job);
    this.count(entry, seat.start, -1);
    return entry;
  }

  private exchange(one: Place, other: Place): void {
    const [first, second] = [this.take(one), this.take(other)];
    this.put(one, second);
    this.put(other, first);
  }

  /** Whether an entry could take this place, once whoever is there has left it. */
  private suits(entry: Entry | undefined, { seat: { start }, entry: leaving }: Place): boolean {
    if (!entry) return true;
    const { job } = entry;
    const { sideStep } = this.board;
    if (start > entry.latest || start < job.release || start > job.deadline) return false;
    for (const side of job.sides) {
      // A side that is in both matches keeps the same two starts.
      if (leaving?.job.sides.includes(side)) continue;
      if (side.next(start) === start) continue;
      if (Math.abs(start - startOf(job)) >= sideStep) return false;
      side.remove(startOf(job));
      const isFree = side.next(start) === start;
      side.add(startOf(job));
      if (!isFree) return false;
    }
    return (
      job.after.every(({ members }) =>
        members.every((each) => startOf(each) + sideStep <= start),
      ) &&
      job.feeds.every(({ waiting }) =>
        waiting.every(({ seat }) => !seat || seat.start >= start + sideStep),
      )
    );
  }

  /** `heat` gives, for each share of the way, how much worse in each figure is readily accepted. */
  run(
    steps: number,
    chance: Chance,
    heat: (share: number) => [running: number, waits: number],
  ): void {
    const { places, board } = this;
    let [runningHeat, waitHeat] = heat(0);
    for (let step = 0; step < steps; step++) {
      if (step % 64 === 0) [runningHeat, waitHeat] = heat(step / steps);
      const at = Math.floor(chance() * places.length);
      const reach = chance() < 0.2 ? places.length : 6 * board.courts.length;
      const one = defined(places[at]);
      const other = defined(places[(at + 1 + Math.floor(chance() * reach)) % places.length]);
      if (one.seat.start === other.seat.start || one.entry === other.entry) continue;
      if (!this.suits(one.entry, other) || !this.suits(other.entry, one)) continue;
      const { running, waits } = this;
      this.exchange(one, other);
      const loss = (this.running - running) / runningHeat + (this.waits - waits) / waitHeat;
      if (loss > -Math.log(chance())) this.exchange(one, other);
    }
  }
}

/** Of the places with one start, the first courts go to the jobs with the lowest `courtRank`. */
function byCourtRank(places: readonly Place[], jobs: readonly Job[]): (Entry | undefined)[] {
  const order = new Map(jobs.map((job, at) => [job, at]));
  const compare = ({ job: one }: Entry, { job: other }: Entry): number =>
    one.stage - other.stage ||
    one.courtRank - other.courtRank ||
    defined(order.get(one)) - defined(order.get(other));
  return [...groupedByEach(places, ({ seat }) => [seat.start]).values()].flatMap((together) => {
    const entries = together.flatMap(({ entry }) => entry ?? []).sort(compare);
    return together.map((_, at) => entries[at]);
  });
}

/** Rearranges a seated board so that fewer sides play twice running, and then so that waits are even. */
export function evenOut(
  board: PlanningBoard,
  chance: Chance,
  onProgress: (share: number) => void,
): void {
  const annealing = new Annealing(board);
  const { places } = annealing;
  const { jobs } = board;
  if (places.length === 0) return;
  // A step looks at every feeder of two jobs, and in a Swiss those are whole rounds.
  const feeders = jobs
    .flatMap(({ after }) => after)
    .reduce((sum, { members }) => sum + members.length, 0);
  const steps = Math.min(STEPS.most, STEPS.perJob * jobs.length) / (1 + feeders / jobs.length / 20);
  const sides = new Set(jobs.flatMap((job) => job.sides)).size;
  const usualWait = Math.max(1, sides / 2 / board.courts.length);

  const state = (): { entries: (Entry | undefined)[]; figures: number[] } => ({
    entries: places.map(({ entry }) => entry),
    figures: [annealing.running, annealing.waits],
  });
  let best = state();
  // A small plan has steps enough to come back from a side playing twice running.
  const isSmall = jobs.length <= 60;
  const passes = isSmall ? 3 : 2;
  for (let pass = 0; pass < passes; pass++) {
    // Shaking the plan loose spoils the order of the rounds, so the first pass does without.
    if (pass > 0 && annealing.running > 0)
      annealing.run(steps, chance, (share) => [0.3 * 0.1 ** share, 8 * usualWait ** 2]);
    annealing.run(steps, chance, (share) => [
      isSmall ? 0.25 * 1e-3 ** share : 1e-3,
      usualWait * 0.05 ** share,
    ]);
    if (isLower(state().figures, best.figures)) best = state();
    annealing.arrange(best.entries);
    onProgress((pass + 1) / passes);
  }
  annealing.arrange(byCourtRank(places, jobs));
}
