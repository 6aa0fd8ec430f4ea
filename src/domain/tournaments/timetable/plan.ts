import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { defined } from '../../defined';
import { fail, ok, type Result } from '../../result';
import type { Change } from '../changes';
import { progressOf } from '../progress';
import type { TournamentProblem } from '../reports';
import { findParticipant, type Tournament } from '../tournament';
import { bookingProblem } from '../validation';
import { changeBetween, rebooked, redated, tidied, withSettings } from './bookings';
import { bookedSpan, dayAt, minuteOf, openSpans } from './clock';
import { fixturesOf, type CourtFixture } from './fixtures';
import { begunBefore, pinsThatHold, workloadOf, type Workload } from './jobs';
import { withOwnLengths, withSeats } from './own-lengths';
import { withReferees } from './referees';
import type { ClockTime, Timetable, TimetableNotice } from './schema';
import type { PlanningBoard } from './search/board';
import { evenOut } from './search/even-out';
import { repair, slide } from './search/repair';
import { shorten } from './search/shorten';
import { limitProblem, timetableProblem } from './validation';

/** What is booked before `from` has started, and stays. Without it, only what has a result does. */
export type PlanRequest = { readonly from?: ClockTime | undefined } &
  /** `plan` starts afresh, and `mend` moves as little as it can. Either may bring new settings. */
  (
    | { readonly kind: 'plan' | 'mend'; readonly timetable?: Timetable }
    | { readonly kind: 'delay'; readonly minutes: number }
    /** Without `until`, it is for the rest of that day. */
    | { readonly kind: 'closure'; readonly court: number; readonly until: string | undefined }
    | { readonly kind: 'absence'; readonly participant: number; readonly until: string }
  );

export interface Planned {
  readonly change: Change | undefined;
  readonly notices: readonly TimetableNotice[];
  /** The ids of the matches that people must be told about, after anything but a fresh plan. */
  readonly moved: readonly number[];
}

type OnProgress = (share: number) => void;

function settingsFor(
  tournament: Tournament,
  request: PlanRequest,
): Result<Timetable, TournamentProblem> {
  let timetable = ('timetable' in request ? request.timetable : undefined) ?? tournament.timetable;
  if (!timetable) return fail({ code: 'no-timetable' });
  const { from } = request;
  const refusal =
    bookingProblem(from ?? {}) ??
    (request.kind === 'delay' ? limitProblem('minutes', request.minutes, 1) : undefined);
  if (refusal) return fail(refusal);

  if (request.kind === 'closure' || request.kind === 'absence') {
    const { closures, absences, days } = timetable;
    const day =
      days.length > 1 ? dayAt(timetable, from ? minuteOf(timetable, from) : 0) : undefined;
    const period = { day, to: request.until };
    timetable =
      request.kind === 'closure'
        ? {
            ...timetable,
            closures: [...closures, { ...period, from: from?.time, court: request.court }],
          }
        : {
            ...timetable,
            absences: [...absences, { ...period, participant: request.participant }],
          };
  }
  timetable = tidied(timetable);
  const isGone = timetable.absences.some(
    ({ participant }) => !findParticipant(tournament, participant),
  );
  const problem = timetableProblem(timetable) ?? (isGone ? { code: 'gone' as const } : undefined);
  return problem ? fail(problem) : ok(timetable);
}

function search(board: PlanningBoard, request: PlanRequest, onProgress: OnProgress): void {
  const generator = xoroshiro128plus(1);
  generator.jump();
  const chance = (): number => (generator.next() >>> 0) / 2 ** 32;
  if (request.kind === 'delay') return slide(board, request.minutes);
  if (request.kind !== 'plan') return repair(board, chance, onProgress);
  shorten(board, chance, (share) => onProgress(share / 2));
  evenOut(board, chance, (share) => onProgress((1 + share) / 2));
}

/** A fresh plan keeps only pins. Mending also keeps what was booked by hand elsewhere or for longer. */
function asksToStay(
  { live, span, place }: CourtFixture,
  timetable: Timetable,
  { kind }: PlanRequest,
): boolean {
  const { pinned = false, minutes = timetable.minutes } = live.match.booking ?? {};
  const isOnCourt = timetable.courts.some(({ name }) => name === place);
  if (!span || !place) return false;
  if (kind === 'plan') return pinned && isOnCourt;
  if (kind === 'delay') return !isOnCourt;
  return pinned || !isOnCourt || minutes !== timetable.minutes;
}

const firstStart = (request: PlanRequest, from: number): number =>
  from + (request.kind === 'delay' ? request.minutes : 0);

/** A pin gives way only if it clashes with what cannot move, or leaves its feeders no room. */
function seatAll(
  fixtures: readonly CourtFixture[],
  timetable: Timetable,
  request: PlanRequest,
  from: number,
  onProgress: OnProgress,
): Workload {
  const begun = begunBefore(fixtures, timetable, from);
  const first = firstStart(request, from);
  const asking = fixtures.filter(
    (each) =>
      !begun.has(each) && asksToStay(each, timetable, request) && defined(each.span).from >= from,
  );
  for (let pins = pinsThatHold(asking, begun, timetable); ;) {
    const workload = workloadOf(fixtures, timetable, new Set([...begun, ...pins]), first);
    search(workload.board, request, onProgress);
    const isLeftOut = (each: CourtFixture): boolean =>
      workload.jobs.has(each) && !workload.jobs.get(each)?.seat;
    const holding = pins.filter(({ feeders }) => !feeders.some((set) => set.some(isLeftOut)));
    if (holding.length === pins.length) return workload;
    pins = holding;
  }
}

/** Gives each match that has not started a time and a court, if there is one. It alters nothing. */
export function plan(
  before: Tournament,
  request: PlanRequest,
  onProgress: OnProgress = () => undefined,
): Result<Planned, TournamentProblem> {
  const settings = settingsFor(before, request);
  if (!settings.ok) return settings;
  const timetable = settings.value;
  const told = request.from;
  const from = told ? minuteOf(timetable, redated(told, before.timetable, timetable)) : -Infinity;
  const hasRoom = openSpans(timetable)
    .flat()
    .some((span) => span.to - Math.max(span.from, from) >= timetable.minutes);
  if (!hasRoom) return fail({ code: 'no-court-open' });

  const tournament = withSettings(
    before,
    timetable,
    told ? minuteOf(before.timetable, told) : -Infinity,
  );
  const workload = seatAll(
    fixturesOf(progressOf(tournament)),
    timetable,
    request,
    from,
    onProgress,
  );
  const jobs = new Map(
    [...workload.jobs.keys()].map(({ live }) => [live.match.id, live.match.booking]),
  );
  // Before there is a timetable, a match's minutes are only what "Dates" assumed.
  const lengths = [...jobs].flatMap(([id, { minutes = timetable.minutes } = {}]) =>
    before.timetable && minutes !== timetable.minutes ? [[id, minutes] as const] : [],
  );
  const seated = withOwnLengths(
    withSeats(tournament, workload),
    new Map(lengths),
    new Set(jobs.keys()),
    firstStart(request, from),
  );

  const isFresh = request.kind === 'plan';
  const moved: number[] = [];
  let [released, leftOut] = [0, 0];
  const booked = rebooked(seated, ({ id, booking: now = {} }) => {
    if (!jobs.has(id)) return undefined;
    const was = jobs.get(id) ?? {};
    const [start, oldStart] = [now, was].map((booking) => bookedSpan(timetable, booking)?.from);
    const hasMoved = !now.time || start !== oldStart || now.place !== was.place;
    const pinned = was.pinned && !!now.time && (!hasMoved || request.kind === 'delay');
    if (was.pinned && !pinned) released++;
    if (!now.time) leftOut++;
    if (hasMoved && (now.time ?? was.time) && !isFresh) moved.push(id);
    const referee = now.time && !isFresh ? was.referee : undefined;
    // An offset from UTC may not hold on another date.
    return { pinned, referee, zone: now.time && now.date === was.date ? was.zone : undefined };
  });

  const after = withReferees(booked, from);
  const counts: TimetableNotice[] = [
    { code: 'matches-left-out', count: leftOut },
    { code: 'pins-released', count: released },
  ];
  const notices = counts.filter(({ count }) => count > 0);
  if (!isFresh) notices.push({ code: 'matches-moved', count: moved.length });
  return ok({ change: changeBetween(before, after), notices, moved });
}
