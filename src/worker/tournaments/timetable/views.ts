import type { Side } from '../../../domain/tournaments/match-result';
import type { Progress } from '../../../domain/tournaments/stages/module';
import {
  clashesAmong,
  countTwiceRunning,
  type BookingClash,
} from '../../../domain/tournaments/timetable/clashes';
import { clockTime, lengthOf } from '../../../domain/tournaments/timetable/clock';
import {
  fixturesOf,
  inTimeOrder,
  nextTurn,
  type CourtFixture,
} from '../../../domain/tournaments/timetable/fixtures';
import {
  earliestFinish,
  finishOf,
  obstaclesIn,
  planningFrom,
  type PlanObstacle,
} from '../../../domain/tournaments/timetable/outlook';
import { checkReferees, restingIn } from '../../../domain/tournaments/timetable/referees';
import type { ClockTime, Timetable } from '../../../domain/tournaments/timetable/schema';
import { memoised, nameOf } from '../../../domain/tournaments/tournament';
import { matchView, type MatchView } from '../views/matches';
import type { Named } from '../views/overview';

const MOST_TROUBLES = 40;
const ROWS_IN_A_PART = 1_000;

/** A clash, or what keeps a match from having a time. */
interface Trouble {
  readonly kind: BookingClash['kind'] | PlanObstacle['kind'] | 'referee';
  /** The side of this match that it is about, and the other match. */
  readonly side: Side | undefined;
  readonly other: MatchView | undefined;
}

export interface TimetableMatch extends MatchView {
  readonly isPlayed: boolean;
  readonly troubles: readonly Trouble[];
}

const checked = memoised((progress: Progress) => {
  const { timetable } = progress.tournament;
  const fixtures = fixturesOf(progress);
  const referees = checkReferees(progress);
  const troubles = new Map<
    CourtFixture,
    (BookingClash | PlanObstacle | { readonly kind: 'referee' })[]
  >(clashesAmong(fixtures, timetable));
  for (const fixture of referees.clashing)
    troubles.set(fixture, [...(troubles.get(fixture) ?? []), { kind: 'referee' }]);
  const clashing = troubles.size;
  for (const [fixture, obstacle] of timetable ? obstaclesIn(fixtures, timetable) : [])
    troubles.set(fixture, [obstacle]);
  return { troubles, clashing, vacancies: referees.vacancies };
});

const plainView = (progress: Progress, { live }: CourtFixture): MatchView =>
  matchView(progress, live.stage, live.match);

export function timetableMatch(progress: Progress, fixture: CourtFixture): TimetableMatch {
  const troubles = (checked(progress).troubles.get(fixture) ?? []).map((trouble): Trouble => {
    const player =
      'player' in trouble ? (trouble.player === fixture.players[0] ? 'home' : 'away') : undefined;
    return {
      kind: trouble.kind,
      side: 'side' in trouble ? trouble.side : player,
      other: 'other' in trouble ? plainView(progress, trouble.other) : undefined,
    };
  });
  return { ...plainView(progress, fixture), isPlayed: fixture.isPlayed, troubles };
}

/** By time and then by court. Those with no time come last. */
const inListOrder = memoised((progress: Progress): CourtFixture[] => {
  const fixtures = fixturesOf(progress);
  const courts = new Map<unknown, number>(
    progress.tournament.timetable?.courts.map(({ name }, at) => [name, at]),
  );
  const courtOf = ({ place }: CourtFixture): number => courts.get(place) ?? courts.size;
  const byCourt = fixtures.toSorted((one, other) => courtOf(one) - courtOf(other));
  return [...inTimeOrder(byCourt), ...fixtures.filter(({ span }) => !span)];
});

export interface TimetableSummary {
  readonly timetable: Timetable | undefined;
  readonly matches: number;
  /** Of those still to play: how many there are, and how many have a date or a time. */
  readonly open: number;
  readonly booked: number;
  readonly finish: ClockTime | undefined;
  /** No plan can end sooner. */
  readonly earliest: ClockTime | undefined;
  readonly twiceRunning: number;
  /** The starts of the matches still to play, and the first of a turn in which none has a result. */
  readonly starts: readonly ClockTime[];
  readonly nextTurn: ClockTime | undefined;
  readonly hasBegun: boolean;
  readonly clashing: number;
  readonly leftOut: number;
  /** Matches with no referee, for which someone is free. */
  readonly vacancies: number;
  /** The first of the matches that clash or are left out. */
  readonly troubled: readonly TimetableMatch[];
}

export function timetableSummary(progress: Progress): TimetableSummary {
  const { timetable } = progress.tournament;
  const fixtures = fixturesOf(progress);
  const open = fixtures.filter(({ isPlayed }) => !isPlayed);
  const { troubles, clashing, vacancies } = checked(progress);
  const finish = timetable && finishOf(fixtures);
  const isComparable =
    timetable && finish !== undefined && open.length > 0 && open.every(({ span }) => span);
  // A match that was moved by hand may break the rules that the bound rests on.
  const earliest = isComparable ? earliestFinish(fixtures, timetable) : Infinity;
  const next = timetable && nextTurn(fixtures);
  const starts = new Set([
    ...inTimeOrder(open).map(({ span }) => span.from),
    ...(next === undefined ? [] : [next]),
  ]);
  return {
    timetable,
    matches: fixtures.length,
    open: open.length,
    booked: open.filter(({ live }) => live.match.booking?.date ?? live.match.booking?.time).length,
    finish: finish === undefined ? undefined : clockTime(finish),
    earliest: finish !== undefined && earliest <= finish ? clockTime(earliest) : undefined,
    twiceRunning: timetable ? countTwiceRunning(fixtures, timetable) : 0,
    starts: [...starts].sort((one, other) => one - other).map(clockTime),
    nextTurn: next === undefined ? undefined : clockTime(next),
    hasBegun: timetable !== undefined && planningFrom(fixtures) !== undefined,
    clashing,
    leftOut: troubles.size - clashing,
    vacancies,
    troubled: inListOrder(progress)
      .filter((fixture) => troubles.has(fixture))
      .slice(0, MOST_TROUBLES)
      .map((fixture) => timetableMatch(progress, fixture)),
  };
}

/** Some of a long list of rows, from the one that was asked for or else from the first. */
export interface TimetablePart<Row> {
  readonly rows: readonly Row[];
  readonly total: number;
  readonly perPart: number;
}

export function partOf<Item, Row>(
  items: readonly Item[],
  perPart: number,
  first: number,
  view: (item: Item) => Row,
): TimetablePart<Row> {
  const start = first < items.length ? first : 0;
  return { rows: items.slice(start, start + perPart).map(view), total: items.length, perPart };
}

export function timetableList(progress: Progress, first: number): TimetablePart<TimetableMatch> {
  return partOf(inListOrder(progress), ROWS_IN_A_PART, first, (fixture) =>
    timetableMatch(progress, fixture),
  );
}

export interface BookingOptions {
  readonly match: TimetableMatch;
  readonly minutes: number;
  /** Who could referee it, with whoever does now. */
  readonly referees: readonly Named[];
}

export function bookingOptions(progress: Progress, id: number): BookingOptions | undefined {
  const { tournament } = progress;
  const fixture = fixturesOf(progress).find(({ live }) => live.match.id === id);
  if (!fixture) return undefined;
  const { booking } = fixture.live.match;
  const resting =
    fixture.span && tournament.timetable?.hasReferees ? restingIn(progress)(fixture.span) : [];
  const ids = new Set([booking?.referee ?? [], ...resting].flat());
  return {
    match: timetableMatch(progress, fixture),
    minutes: lengthOf(tournament.timetable, booking),
    referees: [...ids].map((each) => ({ id: each, name: nameOf(tournament, each) })),
  };
}
