import { LIMITS } from '../../domain/constants';
import { isNameTooLong, tidyName } from '../../domain/text/names';
import { Refusal } from './problems';

/** A title that a user typed. */
export function checkTitle(typed: string): string {
  const title = tidyName(typed);
  if (!title || isNameTooLong(title)) throw new Refusal({ code: 'title-invalid' });
  return title;
}

/** A title that was derived, as from a file name, and so is shortened instead of refused. */
export function fitTitle(text: string, suffix = ''): string {
  const characters = Array.from(tidyName(text.slice(0, 4 * LIMITS.nameLength)));
  const fitted = characters.slice(0, LIMITS.nameLength - suffix.length).join('');
  return (fitted.trimEnd() || 'Recreo') + suffix;
}

/** "Cup" becomes "Cup (2)", or the next free number, which reads the same in any language. */
export function copyTitle(title: string, others: readonly { readonly title: string }[]): string {
  const taken = new Set(others.map((other) => other.title));
  const stem = title.replace(/ \(\d{1,3}\)$/, '');
  for (let copy = 2; ; copy++) {
    const candidate = fitTitle(stem, ` (${copy})`);
    if (candidate !== title && !taken.has(candidate)) return candidate;
  }
}
