import { region } from '../language';

/** Dates have no time zone, so they are read and shown in the same one. */
function formatter(options: Intl.DateTimeFormatOptions): (date: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (date) => {
    format ??= new Intl.DateTimeFormat(region(), { ...options, timeZone: 'UTC' });
    return format.format(new Date(`${date}T00:00:00Z`));
  };
}

export const longDate = formatter({ dateStyle: 'long' });
export const dayAndMonth = formatter({ day: 'numeric', month: 'long' });
export const shortDate = formatter({
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
});
