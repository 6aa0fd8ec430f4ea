import { isDate, isTime } from '../calendar';
import type { TournamentProblem } from '../reports';
import { isWhole, nameProblem } from '../validation';
import { daySpans, minuteIn } from './clock';
import { TIMETABLE_LIMITS } from './constants';
import type { Period, Timetable } from './schema';

type Fault = TournamentProblem | undefined;

export function limitProblem(what: keyof typeof TIMETABLE_LIMITS, value: number, least = 0): Fault {
  return isWhole(value, least, TIMETABLE_LIMITS[what])
    ? undefined
    : { code: 'timetable-limit', what };
}

export function hoursProblem({ from, to }: Period): Fault {
  if ([from, to].some((time) => time !== undefined && !isTime(time))) return { code: 'bad-date' };
  const isBackward = from && to && minuteIn({ from }, to) <= minuteIn({ from }, from);
  return isBackward ? { code: 'backward-hours', from, to } : undefined;
}

function daysProblem(timetable: Timetable): Fault {
  const { days } = timetable;
  if (days.some(({ date }) => date !== undefined && !isDate(date))) return { code: 'bad-date' };
  if (days.length > 1 && days.some(({ date }) => !date)) return { code: 'undated-day' };
  const spans = daySpans(timetable);
  const isInOrder = spans.every(({ from }, at) => from >= (spans[at - 1]?.to ?? from));
  return isInOrder ? undefined : { code: 'days-out-of-order' };
}

export function timetableProblem(timetable: Timetable): Fault {
  const { days, courts, breaks, closures, absences } = timetable;
  const periods = [...breaks, ...closures, ...absences];
  const names = courts.map(({ name }) => name);
  const isDangling =
    periods.some(({ day = 0 }) => !days[day]) || closures.some(({ court }) => !courts[court]);
  return (
    limitProblem('courts', courts.length, 1) ??
    limitProblem('days', days.length, 1) ??
    limitProblem('periods', periods.length) ??
    limitProblem('minutes', timetable.minutes, 1) ??
    limitProblem('minutes', timetable.gap) ??
    limitProblem('rest', timetable.rest) ??
    names.map((name, at) => nameProblem(name, new Set(names.slice(0, at)))).find(Boolean) ??
    [...days, ...courts, ...periods].map(hoursProblem).find(Boolean) ??
    daysProblem(timetable) ??
    (isDangling ? { code: 'gone' } : undefined)
  );
}
