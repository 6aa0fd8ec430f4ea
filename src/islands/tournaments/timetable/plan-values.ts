import type { Timetable } from '../../../domain/tournaments/timetable/schema';
import { timetableWords } from '../../../i18n/tournaments/timetable';
import { courtsFor, MINUTES_A_TURN } from '../start/estimate';

/**
 * The timetable as a form holds it. The count of courts is apart from their list, so that typing
 * 1 on the way to 12 loses no names. `start` stands for the first day's.
 */
export interface PlanValues extends Timetable {
  readonly courtCount: number;
  readonly start: string;
}

const START = '09:00';

export function valuesOf(timetable: Timetable | undefined, participants: number): PlanValues {
  const known = timetable ?? {
    days: [{ from: START }],
    courts: [],
    minutes: MINUTES_A_TURN,
    gap: 0,
    rest: 0,
    breaks: [],
    closures: [],
    absences: [],
    hasReferees: false,
  };
  return {
    ...known,
    courtCount: timetable?.courts.length ?? courtsFor(participants),
    start: known.days[0]?.from ?? START,
  };
}

export function courtsOf({ courts, courtCount }: PlanValues): Timetable['courts'] {
  return Array.from(
    { length: courtCount },
    (_, at) => courts[at] ?? { name: timetableWords.courtName(at + 1) },
  );
}

export function daysOf({ days, start }: PlanValues): Timetable['days'] {
  return days.map((day, at) => (at === 0 ? { ...day, from: start } : day));
}

export function timetableOf(values: PlanValues): Timetable {
  const { minutes, gap, rest, breaks, absences, hasReferees } = values;
  const closures = values.closures.filter(({ court }) => court < values.courtCount);
  return {
    days: daysOf(values),
    courts: courtsOf(values),
    minutes,
    gap,
    rest,
    breaks,
    closures,
    absences,
    hasReferees,
  };
}

const DAY_MS = 86_400_000;

/** A copy of the last day, as long after it as it is after the one before. */
export function withDayAdded(values: PlanValues): Partial<PlanValues> {
  const days = daysOf(values);
  const [before, last] = [days.at(-2), days.at(-1)].map((day) => Date.parse(day?.date ?? '')) as [
    number,
    number,
  ];
  const next = new Date(last + (last - before || DAY_MS));
  const date = Number.isNaN(next.getTime()) ? undefined : next.toISOString().slice(0, 10);
  return { days: [...values.days, { from: START, ...days.at(-1), date }] };
}

/** What was for that day alone goes with it. */
export function withDayRemoved(values: PlanValues, at: number): Partial<PlanValues> {
  const days = daysOf(values).toSpliced(at, 1);
  const kept = <Some extends { day?: number | undefined }>(periods: readonly Some[]): Some[] =>
    periods
      .filter(({ day }) => day !== at)
      .map((each) =>
        each.day !== undefined && each.day > at ? { ...each, day: each.day - 1 } : each,
      );
  const { breaks, closures, absences } = values;
  return {
    days,
    start: days[0]?.from ?? START,
    breaks: kept(breaks),
    closures: kept(closures),
    absences: kept(absences),
  };
}
