import { LIMITS } from '../constants';

/** Chats and web pages put these round names. The joiner is not among them: it holds emoji together. */
export const INVISIBLE = /[\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g;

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
  return name.length > LIMITS.nameLength && Array.from(name).length > LIMITS.nameLength;
}

/** A name without its case and accents, for forgiving comparisons. */
export function foldName(name: string): string {
  return name
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '')
    .toLowerCase();
}

/** Shortened, if need be, to the limit with its suffix. */
export function fitName(text: string, suffix = ''): string {
  const characters = Array.from(tidyName(text)).slice(0, LIMITS.nameLength - suffix.length);
  return characters.join('').trimEnd() + suffix;
}

export function withoutCopyNumber(name: string): string {
  return name.replace(/ \(\d{1,3}\)$/, '');
}

/** "Cup" becomes "Cup (2)", or the next free number, which reads the same in any language. */
export function withCopyNumber(name: string, isTaken: (numbered: string) => boolean): string {
  for (let copy = 2; ; copy++) {
    const numbered = fitName(withoutCopyNumber(name), ` (${copy})`);
    if (numbered !== name && !isTaken(numbered)) return numbered;
  }
}
