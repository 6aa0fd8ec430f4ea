import { isSameData } from '../../same-data';
import { tidyName } from '../../text/names';
import type { Change } from '../changes';
import { batch } from '../commands/command';
import { booked, type Booking, type Match } from '../match';
import { isDecided } from '../match-result';
import type { Tournament } from '../tournament';
import { bookedSpan, clockTime, dayAt, daySpans, midnightOf, minuteOf, overlaps } from './clock';
import type { ClockTime, Timetable } from './schema';

/** A plan is made on copies of the tournament. The change is the difference at the end. */

export const UNBOOKED: Booking = {
  date: undefined,
  time: undefined,
  zone: undefined,
  place: undefined,
  minutes: undefined,
  pinned: undefined,
  referee: undefined,
};

/** A copy with some parts of some bookings changed. */
export function rebooked(
  tournament: Tournament,
  changeOf: (match: Match) => Booking | undefined,
): Tournament {
  const stages = tournament.stages.map((stage) => ({
    ...stage,
    matches: stage.matches.map((match) => {
      const changed = changeOf(match);
      return changed ? booked(match, changed) : match;
    }),
  }));
  return { ...tournament, stages };
}

export function changeBetween(before: Tournament, after: Tournament): Change | undefined {
  const old = before.stages.flatMap((stage) => stage.matches);
  const matches = after.stages
    .flatMap((stage) => stage.matches)
    .filter((match, at) => !isSameData(match, old[at]));
  const { timetable } = after;
  return batch(
    isSameData(before.timetable, timetable) ? undefined : { type: 'timetable', timetable },
    matches.length > 0 ? { type: 'matches', matches } : undefined,
  );
}

export function tidied(timetable: Timetable): Timetable {
  return {
    ...timetable,
    courts: timetable.courts.map((court) => ({ ...court, name: tidyName(court.name) })),
  };
}

/** The same time of day, on the date that its day has in the new settings. */
export function redated(
  when: ClockTime,
  before: Timetable | undefined,
  after: Timetable,
): ClockTime {
  if (!before) return when;
  const minute = minuteOf(before, when);
  const at = dayAt(before, minute);
  const [was, is] = [before.days[at], after.days[at]];
  const isInDay = daySpans(before).some((day) => overlaps(day, { from: minute, to: minute + 1 }));
  const isSameDay = before.days.length === after.days.length || !was?.date;
  return was && is && isInDay && isSameDay
    ? clockTime(minute - midnightOf(was.date) + midnightOf(is.date))
    : when;
}

/** Bookings follow a court that is renamed and a day that is moved. What began before `from` keeps its length. */
export function withSettings(
  tournament: Tournament,
  timetable: Timetable,
  from: number,
): Tournament {
  const before = tournament.timetable;
  if (!before) return { ...tournament, timetable };
  const names = new Map(before.courts.map(({ name }, at) => [name, timetable.courts[at]?.name]));
  const isRedated = !isSameData(before.days, timetable.days);
  return rebooked({ ...tournament, timetable }, ({ booking, result }) => {
    const span = bookedSpan(before, booking);
    if (!booking?.time || !span) return undefined;
    const { date, time, place } = booking;
    const keepsLength =
      (isDecided(result) || span.from < from) && before.minutes !== timetable.minutes;
    return {
      place: names.get(place ?? '') ?? place,
      ...(isRedated && !(date && isDecided(result)) && redated({ date, time }, before, timetable)),
      ...(keepsLength && { minutes: span.to - span.from }),
    };
  });
}
