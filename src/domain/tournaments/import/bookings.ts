import { fail, ok, type Result } from '../../result';
import { excerpt } from '../../text/lines';
import { tidyName } from '../../text/names';
import { isDate } from '../calendar';
import { unexpected } from '../files/reading';
import type { Booking } from '../match';
import type { TournamentProblem } from '../reports';
import { memoised } from '../tournament';
import { lengthProblem } from '../validation';
import {
  isPlaceholder,
  lacksYear,
  readDate,
  readTime,
  readZone,
  withYear,
  type DateReadings,
} from './date-spellings';
import type { AskAboutResults } from './fields';

export interface WrittenBooking extends Readonly<Record<'date' | 'time' | 'place', string>> {
  readonly line: number;
}

type DateOrder = 'dayFirst' | 'monthFirst';

/** Stands in for a missing year until it has been asked for. It has every day. */
const LEAP_YEAR = 2000;

/** One order of day and month holds for the whole file. Where no date settles it, it is asked. */
function dateOrder(
  written: readonly WrittenBooking[],
  dateOf: (booking: WrittenBooking) => DateReadings | undefined,
  ask: AskAboutResults,
): Result<DateOrder, TournamentProblem> {
  const dated = written.filter(dateOf);
  const byDay = dated.find((each) => !dateOf(each)?.monthFirst);
  const byMonth = dated.find((each) => !dateOf(each)?.dayFirst);
  if (byDay && byMonth) {
    const [earlier, later] = byDay.line < byMonth.line ? [byDay, byMonth] : [byMonth, byDay];
    return fail({
      code: 'mixed-dates',
      line: later.line,
      found: excerpt(later.date),
      other: excerpt(earlier.date),
    });
  }
  if (byDay ?? byMonth) return ok(byDay ? 'dayFirst' : 'monthFirst');
  const doubtful = dated.find((each) => dateOf(each)?.dayFirst !== dateOf(each)?.monthFirst);
  const { dayFirst = '', monthFirst = '' } = (doubtful && dateOf(doubtful)) ?? {};
  if (!doubtful) return ok('dayFirst');

  // Matches are days apart more often than months, so the order that spans less is the likelier.
  function span(order: DateOrder): number {
    const days = dated.map((each) => dateOf(each)?.[order] ?? '').sort();
    return Date.parse(days.at(-1) ?? '') - Date.parse(days[0] ?? '');
  }
  const choices =
    span('monthFirst') < span('dayFirst') ? ['monthFirst', 'dayFirst'] : ['dayFirst', 'monthFirst'];
  const answer = ask({
    code: 'date-order',
    found: excerpt(doubtful.date),
    dayFirst,
    monthFirst,
    hasYear: !lacksYear(doubtful.date),
    choices,
  });
  return ok(answer === 'monthFirst' ? 'monthFirst' : 'dayFirst');
}

/** A season's months run from the end of their longest gap, so those before that are a year later. */
function firstMonthOf(months: readonly number[]): number {
  const known = [...new Set(months)];
  const gapBefore = (month: number): number =>
    Math.min(...known.map((other) => (month - other + 12) % 12 || 12));
  return known.reduce((first, month) => (gapBefore(month) > gapBefore(first) ? month : first));
}

/** The day of each booking that gives no year. The year of the first is asked. */
function yearlessDates(
  days: ReadonlyMap<WrittenBooking, string>,
  likeliest: number,
  ask: AskAboutResults,
): Map<WrittenBooking, string> {
  const [first] = days;
  if (!first) return new Map();
  const choices = [likeliest, likeliest + 1, likeliest - 1, ''].map(String);
  const year = ask({ code: 'year', found: excerpt(first[0].date), choices });
  const monthOf = (day: string): number => Number(day.slice(5, 7));
  const start = firstMonthOf([...days.values()].map(monthOf));
  const turn = (day: string): number => Number(monthOf(day) < start);
  return new Map(
    [...days].map(([booking, day]) => [
      booking,
      year && `${Number(year) + turn(day) - turn(first[1])}${day.slice(4)}`,
    ]),
  );
}

export function bookingsOf(
  written: readonly WrittenBooking[],
  ask: AskAboutResults,
  thisYear: number,
): Result<Booking[], TournamentProblem> {
  const wholeDateOf = memoised((booking: WrittenBooking) => readDate(booking.date));
  const dateOf = memoised(
    (booking: WrittenBooking) =>
      wholeDateOf(booking) ??
      (lacksYear(booking.date) ? readDate(withYear(booking.date, LEAP_YEAR)) : undefined),
  );
  const order = dateOrder(written, dateOf, ask);
  if (!order.ok) return order;
  const dayOf = (booking: WrittenBooking): string => dateOf(booking)?.[order.value] ?? '';
  const dated = written.find(wholeDateOf);
  const yearless = yearlessDates(
    new Map(
      written
        .filter((each) => dateOf(each) && !wholeDateOf(each))
        .map((each) => [each, dayOf(each)]),
    ),
    dated ? Number(dayOf(dated).slice(0, 4)) : thisYear,
    ask,
  );
  const bookings: Booking[] = [];
  for (const each of written) {
    const { line } = each;
    const [date, time, place] = [dateOf(each), readTime(each.time), tidyName(each.place)];
    const day = yearless.get(each) ?? dayOf(each);
    if (date ? yearless.get(each) && !isDate(day) : !isPlaceholder(each.date))
      return fail(unexpected({ number: line, text: each.date }, 'date'));
    if (!time && !isPlaceholder(each.time))
      return fail(unexpected({ number: line, text: each.time }, 'time'));
    const problem = lengthProblem(place);
    if (problem) return fail({ ...problem, line });
    const zone = time ? readZone(each.time) : date?.time && readZone(each.date);
    bookings.push({ date: day || undefined, time: time ?? date?.time, zone, place });
  }
  return ok(bookings);
}
