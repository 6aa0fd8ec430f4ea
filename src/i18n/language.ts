export const LANGUAGES = ['en', 'es'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The language of the page that is showing. Pages under construction pass their own instead. */
export const language: Language =
  typeof document !== 'undefined' && document.documentElement.lang === 'es' ? 'es' : 'en';

/** Picks the page's language. Type the Spanish as `typeof en`, so a gap fails the type check. */
export function translated<Messages>(messages: Record<Language, Messages>): Messages {
  return messages[language];
}

/** The reader's own variety of the page's language, which decides how a date is written. */
export function region(): string {
  // Some systems report tags that `Intl` throws on, such as en-US@posix.
  const isVariety = (tag: string): boolean => /^(\w+)-([A-Z]{2}|419)$/.exec(tag)?.[1] === language;
  return navigator.languages.find(isVariety) ?? language;
}

export function number(value: number): string {
  // Most figures read the same in both languages, and the locale's data is slow to load.
  if (Number.isInteger(value) && Math.abs(value) < 1_000) return String(value);
  return value.toLocaleString(language);
}

/** `count(2, 'round', 'rounds')` is "2 rounds". */
export function count(value: number, one: string, many: string): string {
  return `${number(value)} ${value === 1 ? one : many}`;
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat(language).format(items);
}
