import { defined } from '../../defined';
import { excerpt, type Line } from '../../text/lines';
import { isDate, isTime } from '../calendar';
import { joinFields, labelled, splitFields, splitKey, splitLabel } from '../files/fields';
import type { TournamentProblem } from '../reports';
import type { Names } from '../tournament';
import type { Period, Timetable } from './schema';
import { hoursProblem, timetableProblem } from './validation';

/** The timetable's settings in the text file, written and read side by side. */

const KEYS = ['timetable', 'day', 'court', 'break', 'closed', 'unavailable'];

export function isTimetableKey(key: string): boolean {
  return KEYS.includes(key);
}

export function writeTimetable(timetable: Timetable | undefined, names: Names): string[] {
  if (!timetable) return [];
  const { days, courts, minutes, gap, rest } = timetable;
  const line = (key: string, first: string | undefined, { from, to, day }: Period): string =>
    `${key}: ${joinFields([
      ...(first === undefined ? [] : [first]),
      ...labelled('from', from),
      ...labelled('to', to),
      ...labelled('day', day === undefined ? day : day + 1),
    ])}`;
  const pace = [`minutes ${minutes}`, `between ${gap}`, `rest ${rest}`];
  return [
    '',
    `timetable: ${joinFields(timetable.hasReferees ? [...pace, 'referees'] : pace)}`,
    ...days.map((day) => line('day', day.date, day)),
    ...courts.map((court) => line('court', court.name, court)),
    ...timetable.breaks.map((each) => line('break', undefined, each)),
    ...timetable.closures.map((each) => line('closed', defined(courts[each.court]).name, each)),
    ...timetable.absences.map((each) => line('unavailable', names.nameOf(each.participant), each)),
  ];
}

const NOTHING: Timetable = {
  days: [],
  courts: [],
  minutes: 0,
  gap: 0,
  rest: 0,
  breaks: [],
  closures: [],
  absences: [],
  hasReferees: false,
};

const PACE = new Map([
  ['minutes', 'minutes'],
  ['between', 'gap'],
  ['rest', 'rest'],
]);

function readPace(fields: readonly string[]): Partial<Timetable> | undefined {
  let pace: Partial<Timetable> = {};
  for (const [label, value] of fields.filter(Boolean).map(splitLabel)) {
    const name = PACE.get(label);
    if (label === 'referees' && !value) pace = { ...pace, hasReferees: true };
    else if (name && !(name in pace) && /^\d{1,9}$/.test(value))
      pace = { ...pace, [name]: Number(value) };
    else return undefined;
  }
  return pace;
}

/** `days` is how many days it may name. */
function readPeriod(fields: readonly string[], days = 0): Period | undefined {
  const period: Period = {};
  for (const [label, value] of fields.filter(Boolean).map(splitLabel)) {
    const time = value.padStart(5, '0');
    const day = /^\d+$/.test(value) ? Number(value) - 1 : -1;
    if (label in period) return undefined;
    if ((label === 'from' || label === 'to') && isTime(time)) period[label] = time;
    else if (label === 'day' && day >= 0 && day < days) period.day = day;
    else return undefined;
  }
  return period;
}

/** The settings with one more line taken in, or nothing if it cannot be read. */
function withLine(
  timetable: Timetable,
  text: string,
  names: Names,
): Timetable | TournamentProblem | undefined {
  const { key, value } = splitKey(text);
  const fields = splitFields(value);
  const { days, courts, breaks, closures, absences } = timetable;
  if (key === 'timetable') {
    const pace = timetable.minutes === 0 ? readPace(fields) : undefined;
    return pace && { ...timetable, ...pace };
  }
  const [first = ''] = fields;
  const isHeaded = key === 'day' ? isDate(first) : key !== 'break';
  const period = readPeriod(
    fields.slice(Number(isHeaded)),
    key === 'day' || key === 'court' ? 0 : days.length,
  );
  const problem = period && hoursProblem(period);
  if (!period || problem) return problem;
  if (key === 'court') return { ...timetable, courts: [...courts, { ...period, name: first }] };
  if (key === 'break') return { ...timetable, breaks: [...breaks, period] };
  if (key === 'day') {
    const { from } = period;
    const date = isHeaded ? first : undefined;
    return from === undefined
      ? undefined
      : { ...timetable, days: [...days, { ...period, from, date }] };
  }
  if (key === 'closed') {
    const court = courts.findIndex(({ name }) => name === first);
    return court < 0 ? undefined : { ...timetable, closures: [...closures, { ...period, court }] };
  }
  const participant = names.idOf(first);
  if (participant === undefined) return { code: 'unknown-name', name: excerpt(first) };
  return { ...timetable, absences: [...absences, { ...period, participant }] };
}

/** Takes the lines with these keys in any order, once the participants are known. */
export function readTimetable(lines: readonly Line[], names: Names): Timetable | TournamentProblem {
  const rank = ({ text }: Line): number => KEYS.indexOf(splitKey(text).key);
  let timetable = NOTHING;
  for (const { text, number } of lines.toSorted((one, other) => rank(one) - rank(other))) {
    const read = withLine(timetable, text, names) ?? {
      code: 'timetable-line',
      found: excerpt(text),
    };
    if ('code' in read) return { ...read, line: number };
    timetable = read;
  }
  const problem = timetableProblem(timetable);
  return problem ? { ...problem, line: defined(lines[0]).number } : timetable;
}
