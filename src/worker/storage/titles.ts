import {
  fitName,
  isNameTooLong,
  tidyName,
  withCopyNumber,
  withoutCopyNumber,
} from '../../domain/text/names';
import { Refusal } from '../problems';
import type { Entry } from './record';

/** A title that a user typed. */
export function checkTitle(typed: string): string {
  const title = tidyName(typed);
  if (!title || isNameTooLong(title)) throw new Refusal({ code: 'title-invalid' });
  return title;
}

/** A title that was derived, as from a file name, and so is shortened instead of refused. */
export function fitTitle(text: string): string {
  return fitName(text) || 'Recreo';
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

export function isDefaultTitle(title: string): boolean {
  return DEFAULT_TITLES.includes(withoutCopyNumber(title));
}

/** The title itself, unless a document outside the bin has it. */
export function freeTitle(
  title: string,
  entries: readonly Pick<Entry, 'title' | 'binned'>[],
): string {
  const others = entries.filter(({ binned }) => !binned);
  return others.some((other) => other.title === title) ? copyTitle(title, others) : title;
}

export function copyTitle(title: string, others: readonly { readonly title: string }[]): string {
  const taken = new Set(others.map((other) => other.title));
  return withCopyNumber(title, (numbered) => taken.has(numbered));
}
