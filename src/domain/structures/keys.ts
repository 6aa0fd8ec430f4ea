/** The keys that a user types: whole numbers, or words in dictionary order. */
import type { Phrase } from './playback/lesson';

export type BenchKey = number | string;

/** A key with an identity, so that a drawing can follow it from slot to slot. */
export interface KeyCell {
  readonly key: BenchKey;
}

// One collation for both languages, so that a file gives the same tree on any device.
const dictionary = new Intl.Collator('es');

export function compareKeys(a: BenchKey, b: BenchKey): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
  if (typeof b === 'number') return 1;
  return a === b ? 0 : dictionary.compare(a, b) || (a < b ? -1 : 1);
}

export function compareCells(a: KeyCell, b: KeyCell): number {
  return compareKeys(a.key, b.key);
}

/** A word that is not only letters goes in quotes. */
export function writeKey(key: BenchKey): string {
  return typeof key === 'number' || /^[\p{L}\p{M}]+$/u.test(key) ? String(key) : `"${key}"`;
}

/** An array as text, with `_` for an empty slot. */
export function writeSlots(keys: readonly (BenchKey | undefined)[]): string {
  return Array.from(keys, (key) => (key === undefined ? '_' : writeKey(key))).join(', ');
}

/** The first keys of a result, for a sentence. */
export function listKeys(keys: readonly BenchKey[], most = 60): string {
  return keys.slice(0, most).join(', ') + (keys.length > most ? ', …' : '');
}

/** How a structure's keys are typed. */
export interface KeySyntax {
  readonly expected: Phrase;
  readonly sample: string;
  /** The keys, or the first piece of text that is not one. */
  read(text: string): BenchKey[] | { readonly wrong: string };
  write(keys: readonly BenchKey[]): string;
  /** Keys made from distinct numbers, for the fills. */
  fromNumbers(numbers: readonly number[]): readonly BenchKey[];
}

export const LONGEST_WORD = 40;

/** Full-width digits and signs, and the spaces, dashes and quotes that word processors put in. */
export function plainText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[−–—]/g, '-')
    .replace(/[“”«»]/g, '"');
}

function readKey(token: string): BenchKey | undefined {
  if (/^[+-]?\d{1,15}$/.test(token)) return Number(token) + 0;
  const word =
    /^"([^"\p{Cc}]+)"$/u.exec(token)?.[1] ?? /^\p{L}[\p{L}\p{M}\d'’_-]*$/u.exec(token)?.[0];
  return word && word.length <= LONGEST_WORD ? word : undefined;
}

export const KEY_SYNTAX: KeySyntax = {
  expected: [
    `a whole number of up to 15 digits, with no separator for thousands, or a word of up to ${LONGEST_WORD} letters`,
    `un número entero de hasta 15 cifras, sin separador de miles, o una palabra de hasta ${LONGEST_WORD} letras`,
  ],
  sample: '30, 10, 25',
  read(typed) {
    // Lists are pasted from exercises, with their brackets and their final full stop.
    const text = plainText(typed).replace(/(?<!\.)\.\s*$/, '');
    const grouped = /(?<![\d,])\d{1,3}[, ]0\d\d\b/.exec(text.replace(/"[^"]*"/g, ''));
    if (grouped && !/^0/.test(grouped[0])) return { wrong: grouped[0] };
    const keys: BenchKey[] = [];
    for (const [token] of text.matchAll(/"[^"]*"|[^\s,;、[\]{}()⟨⟩〈〉]+/g)) {
      const key = readKey(token);
      if (key === undefined) return { wrong: token };
      keys.push(key);
    }
    return keys;
  },
  write: (keys) => keys.map(writeKey).join(' '),
  fromNumbers: (numbers) => numbers,
};
