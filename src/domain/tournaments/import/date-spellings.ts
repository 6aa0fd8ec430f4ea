import { withPlainDigits } from '../../tables/sheet';
import { foldName } from '../../text/names';
import { isDate, isTime, isZone, later, MINUTES_A_DAY } from '../calendar';

/**
 * A date as `YYYY-MM-DD` under each reading that gives a real one. The two are the same when the
 * spelling leaves no doubt, and differ for one such as 01/02/2024.
 */
export interface DateReadings {
  readonly dayFirst: string | undefined;
  readonly monthFirst: string | undefined;
  readonly time: string | undefined;
}

const MONTHS = [
  'january enero',
  'february febrero',
  'march marzo',
  'april abril',
  'may mayo',
  'june junio',
  'july julio',
  'august agosto',
  'september septiembre setiembre',
  'october octubre',
  'november noviembre',
  'december diciembre',
].map((names) => names.split(' '));

const LONGEST_DATE = 80;
const SPREADSHEET_EPOCH = '1899-12-30';
/** Two-digit years from here up are of the last century, as spreadsheets have it. */
const CENTURY_PIVOT = 69;
const TIME_AFTER_DATE =
  /(?:t|[\s,]+)(\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\s*[ap]\.?\s?m\.?)?)\s*(?:z|h|(?:utc|gmt)? ?[+-]\d\d?(?::?\d\d)?|utc|gmt|[a-z]{1,3}t)?$/;
const TIME =
  /^(\d\d?)(?:[:.h](\d\d))?(?::\d\d(?:\.\d+)?)?\s*(?:([ap])\.?\s?m\.?|h|hrs?\.?)?(?:\s*(?:z|utc|(?:utc|gmt)? ?[+-]\d\d?(?::?\d\d)?|[a-z]{2,3}t|\(.*\)))?$/;

const pad = (value: number | string): string => String(value).padStart(2, '0');

/** What people write in a cell whose date or time is not known yet. */
export function isPlaceholder(text: string): boolean {
  return /^(|[-–—?]+|tb[acd]|n\/?a|pendiente|por (definir|confirmar))$/i.test(text);
}

/** 15:00, 15.00, 15h, 15:00:00, 3 pm, 3:00 p. m. */
export function readTime(text: string): string | undefined {
  const [, hours, minutes = '00', half] =
    TIME.exec(withPlainDigits(text.slice(0, LONGEST_DATE)).toLowerCase()) ?? [];
  if (hours === undefined || (half && Number(hours) > 12)) return undefined;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : hours;
  const time = `${pad(hour)}:${minutes}`;
  return isTime(time) ? time : undefined;
}

/** Hours from UTC of the abbreviations that mean one zone only. */
const ZONES: Readonly<Record<string, number>> = {
  z: 0,
  utc: 0,
  gmt: 0,
  wet: 0,
  west: 1,
  bst: 1,
  cet: 1,
  cest: 2,
  eet: 2,
  eest: 3,
  est: -5,
  edt: -4,
  cdt: -5,
  mst: -7,
  mdt: -6,
  pst: -8,
  pdt: -7,
};

/** The zone that follows a time, as `+01:00`. */
export function readZone(spelling: string): string | undefined {
  const [, after = ''] =
    /\d[:.h]\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]\.?\s?m\.?)?\s*\(?([^()]*)\)?$/.exec(
      spelling.toLowerCase(),
    ) ?? [];
  const named = Object.hasOwn(ZONES, after) ? ZONES[after] : undefined;
  if (named !== undefined) return `${named < 0 ? '-' : '+'}${pad(Math.abs(named))}:00`;
  const [, sign, hours = '', minutes = '00'] =
    /^(?:utc|gmt)? ?([+-])(\d\d?)(?::?(\d\d))?$/.exec(after) ?? [];
  const zone = `${sign ?? ''}${pad(hours)}:${minutes}`;
  return isZone(zone) ? zone : undefined;
}

function isoDate(year: string, month: string | number, day: string): string | undefined {
  const century = year.length !== 2 ? '' : Number(year) < CENTURY_PIVOT ? '20' : '19';
  const date = `${century}${year}-${pad(month)}-${pad(day)}`;
  return isDate(date) ? date : undefined;
}

/** The last month named, since "mar" may also be the Spanish Tuesday in front. */
function namedMonth(text: string): number | undefined {
  return (text.match(/[a-z]{3,}/g) ?? [])
    .map((word) => MONTHS.findIndex((names) => names.some((name) => name.startsWith(word))) + 1)
    .findLast(Boolean);
}

/** 14/03 or Sat 14 Mar: a day and a month. */
export function lacksYear(spelling: string): boolean {
  if (spelling.length > LONGEST_DATE) return false;
  const text = foldName(spelling).replace(TIME_AFTER_DATE, '');
  const numbers = text.match(/\d+/g) ?? [];
  return numbers.length === (namedMonth(text) ? 1 : 2) && numbers.every((each) => each.length <= 2);
}

/** A spelling that lacks its year, with this one put in before any time. */
export function withYear(spelling: string, year: number): string {
  const text = foldName(spelling);
  const at = TIME_AFTER_DATE.exec(text)?.index ?? text.length;
  return `${text.slice(0, at)} ${year}${text.slice(at)}`;
}

/** "14 Mar" as `0000-03-14`. */
export function readDayAndMonth(spelling: string): string | undefined {
  const [month, day] = [namedMonth(foldName(spelling)), /\d+/.exec(spelling)?.[0]];
  return month && day && lacksYear(spelling) ? `0000-${pad(month)}-${pad(day)}` : undefined;
}

/** A spelling that can be read in one way only. */
function plainDate(text: string, numbers: readonly string[]): string | undefined {
  const [first = '', second = '', third = ''] = numbers;
  if (/^\d{5}$/.test(text))
    return later(SPREADSHEET_EPOCH, '00:00', Number(text) * MINUTES_A_DAY)?.date;
  if (/^\d{8}$/.test(text)) return isoDate(text.slice(0, 4), text.slice(4, 6), text.slice(6));
  if (numbers.length === 3) return first.length === 4 ? isoDate(first, second, third) : undefined;
  const month = numbers.length === 2 ? namedMonth(text) : undefined;
  if (month === undefined) return undefined;
  return first.length === 4 ? isoDate(first, month, second) : isoDate(second, month, first);
}

/** ISO, numbers in either order, month names in English or Spanish, or a spreadsheet's day count. */
export function readDate(spelling: string): DateReadings | undefined {
  if (spelling.length > LONGEST_DATE) return undefined;
  // A weekday or a week's number may stand beside it in brackets.
  const folded = foldName(withPlainDigits(spelling))
    .replace(/\([^()]*\)/g, ' ')
    .trim();
  const clock = TIME_AFTER_DATE.exec(folded);
  const time = clock?.[1] && readTime(clock[1]);
  if (clock && !time) return undefined;
  const text = folded.slice(0, clock?.index);
  const numbers = text.match(/\d+/g) ?? [];
  const plain = plainDate(text, numbers);
  if (plain) return { dayFirst: plain, monthFirst: plain, time };

  const [first = '', second = '', year = ''] = numbers;
  if (numbers.length !== 3) return undefined;
  const dayFirst = isoDate(year, second, first);
  const monthFirst = isoDate(year, first, second);
  return (dayFirst ?? monthFirst) ? { dayFirst, monthFirst, time } : undefined;
}
