import { defined } from '../../../domain/defined';
import { groupedByEach } from '../../../domain/grouped-by';
import type { Progress } from '../../../domain/tournaments/stages/module';
import {
  clockTime,
  daySpans,
  openSpans,
  spansOf,
  type TimeSpan,
} from '../../../domain/tournaments/timetable/clock';
import { TIMETABLE_LIMITS } from '../../../domain/tournaments/timetable/constants';
import {
  fixturesOf,
  inTimeOrder,
  type TimedFixture,
} from '../../../domain/tournaments/timetable/fixtures';
import type { ClockTime, Timetable } from '../../../domain/tournaments/timetable/schema';
import { partOf, timetableMatch, type TimetableMatch, type TimetablePart } from './views';

const CELLS_IN_A_PART = 640;
/** In a long gap between two matches, only so many empty turns are offered. */
const MOST_EMPTY_TURNS = 8;

export interface TimetableCell {
  /** More than one is a clash. */
  readonly matches: readonly TimetableMatch[];
  /** `busy`: a match of an earlier row is still on. */
  readonly state: 'open' | 'closed' | 'busy';
}

export interface TimetableRow extends ClockTime {
  /** Only on a break, which has no cells. */
  readonly until: string | undefined;
  readonly cells: readonly TimetableCell[];
}

export interface TimetableGrid extends TimetablePart<TimetableRow> {
  /** The courts, and then any other place where a match is booked. No place is ''. */
  readonly places: readonly string[];
}

/** Turns with no match, to move one to: in each gap, and one after the last match of each day. */
function emptyTurns(
  timetable: Timetable,
  open: readonly TimeSpan[],
  starts: readonly number[],
): number[] {
  const { minutes, gap } = timetable;
  const step = minutes + gap;
  const opening = (time: number): number =>
    open.reduce(
      (first, { from, to }) =>
        Math.max(from, time) + minutes <= to ? Math.min(first, Math.max(from, time)) : first,
      Infinity,
    );

  return daySpans(timetable).flatMap((day) => {
    const own = starts.filter((start) => start >= day.from && start < day.to);
    return [day.from - step, ...own].flatMap((previous, at) => {
      const next = own[at];
      const turns: number[] = [];
      for (
        let time = opening(previous + step);
        time + step <= (next ?? day.to + gap);
        time = opening(time + step)
      ) {
        if (turns.push(time) === (next === undefined ? 1 : MOST_EMPTY_TURNS)) break;
      }
      return turns;
    });
  });
}

export function timetableGrid(progress: Progress, first: number): TimetableGrid | undefined {
  const { timetable } = progress.tournament;
  if (!timetable) return undefined;
  const timed = inTimeOrder(fixturesOf(progress));
  const byPlace = groupedByEach(timed, ({ place = '' }) => [place]);
  const places = [
    ...new Set([...timetable.courts.map(({ name }) => name), ...byPlace.keys()]),
  ].slice(0, TIMETABLE_LIMITS.courts + 1);
  const open = openSpans(timetable);
  const starts = [...new Set(timed.map(({ span }) => span.from))];
  const turns = [...starts, ...emptyTurns(timetable, open.flat(), starts)];
  const isBetweenTurns = ({ from }: TimeSpan): boolean =>
    daySpans(timetable).some(
      (day) => day.from <= from && turns.some((turn) => turn > from && turn < day.to),
    );
  const rows = [
    ...spansOf(timetable, timetable.breaks).filter(isBetweenTurns),
    ...turns.map((from) => ({ from, to: undefined })),
  ].sort((one, other) => one.from - other.from);

  function cellAt(time: number, column: number): TimetableCell {
    const own: TimedFixture[] = byPlace.get(defined(places[column])) ?? [];
    const end = time + defined(timetable).minutes;
    const isClosed = open[column]?.every(({ from, to }) => from > time || to < end) ?? true;
    const isBusy = own.some(({ span }) => span.from < time && span.to > time);
    return {
      matches: own
        .filter(({ span }) => span.from === time)
        .map((fixture) => timetableMatch(progress, fixture)),
      state: isBusy ? 'busy' : isClosed ? 'closed' : 'open',
    };
  }
  const part = partOf(rows, Math.ceil(CELLS_IN_A_PART / places.length), first, ({ from, to }) => ({
    ...clockTime(from),
    until: to === undefined ? undefined : clockTime(to).time,
    cells: to === undefined ? places.map((_, column) => cellAt(from, column)) : [],
  }));
  return { ...part, places };
}
