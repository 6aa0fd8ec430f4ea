import { LIMITS } from '../../domain/constants';
import { isNameTooLong, tidyName } from '../../domain/text/names';
import { Refusal } from '../problems';
import type { Entry } from './record';

/** A title that a user typed. */
export function checkTitle(typed: string): string {
  const title = tidyName(typed);
  if (!title || isNameTooLong(title)) throw new Refusal({ code: 'title-invalid' });
  return title;
}

/** A title that was derived, as from a file name, and so is shortened instead of refused. */
export function fitTitle(text: string, suffix = ''): string {
  const characters = Array.from(tidyName(text));
  const fitted = characters.slice(0, LIMITS.nameLength - suffix.length).join('');
  return (fitted.trimEnd() || 'Recreo') + suffix;
}

/** What each tool calls a new document, in each language. Such a title says nothing about a file. */
const DEFAULT_TITLES = [
  'My tournament',
  'Mi torneo',
  'My aliens',
  'Mis aliens',
  'My level',
  'Mi nivel',
  'My game',
  'Mi juego',
  'My keys',
  'Mis claves',
  'Assignment',
  'Tarea',
];

/** A title without the number of a copy. */
export function stemOf(title: string): string {
  return title.replace(/ \(\d{1,3}\)$/, '');
}

export function isDefaultTitle(title: string): boolean {
  return DEFAULT_TITLES.includes(stemOf(title));
}

/** The title itself, unless a document outside the bin has it. */
export function freeTitle(
  title: string,
  entries: readonly Pick<Entry, 'title' | 'binned'>[],
): string {
  const others = entries.filter(({ binned }) => !binned);
  return others.some((other) => other.title === title) ? copyTitle(title, others) : title;
}

/** "Cup" becomes "Cup (2)", or the next free number, which reads the same in any language. */
export function copyTitle(title: string, others: readonly { readonly title: string }[]): string {
  const taken = new Set(others.map((other) => other.title));
  const stem = stemOf(title);
  for (let copy = 2; ; copy++) {
    const candidate = fitTitle(stem, ` (${copy})`);
    if (candidate !== title && !taken.has(candidate)) return candidate;
  }
}
