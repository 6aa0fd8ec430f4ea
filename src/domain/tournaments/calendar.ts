/** Dates are `YYYY-MM-DD` and times `HH:MM`, with no time zone: they mean the pitch's own clock. */

const MINUTE = 60_000;
export const MINUTES_A_DAY = 24 * 60;

export function isTime(time: string): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(time);
}

/** An offset from UTC, such as `-06:00`. Only a booking that came with one has it. */
export function isZone(zone: string): boolean {
  return /^[+-](0\d|1[0-4]):[0-5]\d$/.test(zone);
}

export function isDate(date: string): boolean {
  // Engines roll 30 February over into March, so a real date is one that comes back the same.
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(date) && later(date, '00:00', 0)?.date === date;
}

/** Nothing when the start is no date, or the end is past the year 9999. */
export function later(
  date: string,
  time: string,
  minutes: number,
): { readonly date: string; readonly time: string } | undefined {
  const moment = new Date(Date.parse(`${date}T${time}:00Z`) + minutes * MINUTE);
  if (Number.isNaN(moment.getTime()) || moment.getUTCFullYear() > 9999) return undefined;
  const text = moment.toISOString();
  return { date: text.slice(0, 10), time: text.slice(11, 16) };
}
