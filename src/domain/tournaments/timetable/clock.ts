import { defined } from '../../defined';
import { later, MINUTES_A_DAY } from '../calendar';
import { USUAL_MINUTES } from '../constants';
import type { Booking } from '../match';
import { END_OF_NIGHT } from './constants';
import type { ClockTime, Period, Timetable, TimetableDay } from './schema';

/** The planner counts in minutes since 1970, on the pitch's own clock. */

/** From one minute up to, but not including, another. */
export interface TimeSpan {
  readonly from: number;
  readonly to: number;
}

export function midnightOf(date = '2999-01-01'): number {
  return Date.parse(`${date}T00:00Z`) / 60_000;
}

/** A day without a date comes after every match that has one. */
const UNDATED = midnightOf();

const sinceMidnight = (time: string): number =>
  60 * Number(time.slice(0, 2)) + Number(time.slice(3));

export function minuteIn(day: TimetableDay, time: string): number {
  const isNight = time < END_OF_NIGHT && time < day.from;
  return midnightOf(day.date) + sinceMidnight(time) + (isNight ? MINUTES_A_DAY : 0);
}

/** A time without a date is on the first day. */
export function minuteOf(timetable: Timetable | undefined, { date, time }: ClockTime): number {
  const first = timetable?.days[0];
  return first && !date ? minuteIn(first, time) : midnightOf(date) + sinceMidnight(time);
}

export function clockTime(minute: number): ClockTime {
  const { date, time } = defined(later('1970-01-01', '00:00', minute));
  return { date: minute < UNDATED ? date : undefined, time };
}

export function lengthOf(timetable: Timetable | undefined, booking: Booking | undefined): number {
  return booking?.minutes ?? timetable?.minutes ?? USUAL_MINUTES;
}

export function bookedSpan(
  timetable: Timetable | undefined,
  booking: Booking = {},
): TimeSpan | undefined {
  const { date, time } = booking;
  if (!time) return undefined;
  const from = minuteOf(timetable, { date, time });
  return { from, to: from + lengthOf(timetable, booking) };
}

export function overlaps(one: TimeSpan, other: TimeSpan): boolean {
  return one.from < other.to && other.from < one.to;
}

/** With no end given, an only day may run on through the night, and one of several stops at midnight. */
export function daySpans({ days }: Timetable): TimeSpan[] {
  return days.map((day) => {
    const night = days.length === 1 && day.from >= END_OF_NIGHT ? sinceMidnight(END_OF_NIGHT) : 0;
    const to = day.to ? minuteIn(day, day.to) : midnightOf(day.date) + MINUTES_A_DAY + night;
    return { from: minuteIn(day, day.from), to };
  });
}

/** The position of the day that a minute is in or, between days, of the one before. */
export function dayAt(timetable: Timetable, minute: number): number {
  return Math.max(
    0,
    daySpans(timetable).findLastIndex(({ from }) => from <= minute),
  );
}

export function spansOf(timetable: Timetable, periods: readonly Period[]): TimeSpan[] {
  if (periods.length === 0) return [];
  return daySpans(timetable).flatMap((whole, at) => {
    const day = defined(timetable.days[at]);
    return periods
      .filter((period) => (period.day ?? at) === at)
      .map(({ from, to }) => ({
        from: Math.max(whole.from, from ? minuteIn(day, from) : -Infinity),
        to: Math.min(whole.to, to ? minuteIn(day, to) : Infinity),
      }))
      .filter(({ from, to }) => from < to);
  });
}

/** What is left of `spans`, which are in order, once the others are taken out. */
export function without(spans: readonly TimeSpan[], taken: readonly TimeSpan[]): TimeSpan[] {
  const sorted = taken.toSorted((one, other) => one.from - other.from);
  return spans.flatMap((span) => {
    const left: TimeSpan[] = [];
    let { from } = span;
    for (const each of sorted.filter((other) => overlaps(span, other))) {
      if (each.from > from) left.push({ from, to: each.from });
      from = Math.max(from, each.to);
    }
    return from < span.to ? [...left, { from, to: span.to }] : left;
  });
}

/** When each court can be played on. */
export function openSpans(timetable: Timetable): TimeSpan[][] {
  const { courts, breaks, closures } = timetable;
  return courts.map(({ from, to }, at) =>
    without(
      spansOf(timetable, [{ from, to }]),
      spansOf(timetable, [...breaks, ...closures.filter(({ court }) => court === at)]),
    ),
  );
}

/** When each participant who has given such times cannot play. */
export function awaySpans(timetable: Timetable | undefined): Map<unknown, TimeSpan[]> {
  const away = new Map<unknown, TimeSpan[]>();
  for (const absence of timetable?.absences ?? []) {
    const spans = spansOf(defined(timetable), [absence]);
    away.set(absence.participant, [...(away.get(absence.participant) ?? []), ...spans]);
  }
  return away;
}
