export const LANGUAGES = ['en', 'es'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language of the page that is showing. The build, which renders both, passes its own. */
export const language: Language =
  typeof document !== 'undefined' && document.documentElement.lang === 'es' ? 'es' : 'en';

/** Picks the page's language. Type the Spanish as `typeof en`, so a gap fails the type check. */
export function translated<Messages>(messages: Record<Language, Messages>): Messages {
  return messages[language];
}

/** The reader's own variety of the page's language, which decides how dates and numbers are written. */
export function region(): string {
  // Some systems report tags that `Intl` throws on, such as en-US@posix.
  const isVariety = (tag: string): boolean => /^(\w+)-([A-Z]{2}|419)$/.exec(tag)?.[1] === language;
  return navigator.languages.find(isVariety) ?? language;
}

export function number(value: number): string {
  // Most figures read the same everywhere, and the locale's data is slow to load.
  if (Number.isInteger(value) && Math.abs(value) < 1_000) return String(value);
  return value.toLocaleString(region());
}

/** A spreadsheet follows the system's region, whatever the page's language. */
export function csvStyle(): { language: Language; hasDecimalComma: boolean } {
  const system = navigator.languages.find((tag) => /^\w+(-([A-Z]{2}|419))?$/.test(tag));
  return { language, hasDecimalComma: (0.5).toLocaleString(system).includes(',') };
}

/** `count(2, 'round', 'rounds')` is "2 rounds". */
export function count(value: number, one: string, many: string): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat(language).format(items);
}
