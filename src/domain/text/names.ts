import { LIMITS } from '../constants';

/** A name as it is kept: composed, trimmed, and on one line. */
export function tidyName(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[\p{Cc}\u2028\u2029]/gu, ' ')
    .replace(/\p{Cs}/gu, '\uFFFD')
    .trim();
}

/** The limit counts characters, so an emoji is one although it takes two code units. */
export function isNameTooLong(name: string): boolean {
  if (name.length <= LIMITS.nameLength) return false;
  return name.length > 2 * LIMITS.nameLength || Array.from(name).length > LIMITS.nameLength;
}

/** A name without its case and accents, for forgiving comparisons. */
export function foldName(name: string): string {
  const plain = /^[ -~]*$/.test(name) ? name : name.normalize('NFD').replace(/\p{Mn}/gu, '');
  return plain.toLowerCase();
}
