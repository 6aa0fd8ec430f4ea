import { defined } from '../defined';
import { fail, ok, type Result } from '../result';
import { excerpt } from '../text/lines';
import { isNameTooLong, tidyName } from '../text/names';
import type { AlienData, Profile } from './alien';
import { ATTRIBUTE_RANGE, ATTRIBUTES, COUNTER_RANGE, FIGURES } from './constants';
import type { Problem } from './reports';

/** Digits, perhaps with the empty decimals that a spreadsheet adds. `1.000` would be ambiguous. */
const WHOLE_NUMBER = /^\s*\+?(\d{1,12})(?:[.,]00?)?\s*$/;

/** Short, printable ASCII with no semicolon: valid as it is. */
const PLAIN_NAME = /^[ -:<-~]{1,40}$/;

function readName(typed: string): Result<string, Problem> {
  const trimmed = typed.trim();
  if (PLAIN_NAME.test(trimmed)) return ok(trimmed);
  if (/[;\n\r\u2028\u2029]/.test(trimmed)) {
    return fail({ code: 'name-has-separator', found: excerpt(trimmed) });
  }
  const name = tidyName(trimmed);
  if (!name) return fail({ code: 'name-missing' });
  return isNameTooLong(name) ? fail({ code: 'name-too-long', found: excerpt(name) }) : ok(name);
}

/** The number written, or NaN. */
function readWholeNumber(text = ''): number {
  // Nearly every figure is one or two digits, and a large file has over a million of them.
  const tens = text.length === 2 ? text.charCodeAt(0) - 48 : 0;
  const units = text.charCodeAt(text.length - 1) - 48;
  const isShort = text.length <= 2 && tens >= 0 && tens <= 9 && units >= 0 && units <= 9;
  return isShort ? 10 * tens + units : Number(WHOLE_NUMBER.exec(text)?.[1]);
}

function isOutOfRange(value: number, index: number): boolean {
  const { least, most } = index < ATTRIBUTES.length ? ATTRIBUTE_RANGE : COUNTER_RANGE;
  return !(value >= least && value <= most);
}

/** Reads a name followed by the seven figures, in the order of ADN.txt. */
export function readAlien(fields: readonly string[]): Result<AlienData, Problem> {
  const name = readName(fields[0] ?? '');
  if (!name.ok) return name;
  const values = FIGURES.map((_, index) => readWholeNumber(fields[index + 1]));
  const bad = values.findIndex(isOutOfRange);
  if (bad >= 0) {
    const found = excerpt(fields[bad + 1]?.trim() ?? '');
    return fail({ code: 'bad-figure', figure: defined(FIGURES[bad]), found });
  }
  const at = (index: number): number => defined(values[index]);
  return ok({
    name: name.value,
    intelligence: at(0),
    strength: at(1),
    speed: at(2),
    endurance: at(3),
    used: at(4),
    chosen: at(5),
    won: at(6),
  });
}

/** Holds what the user typed to the same rules as a file. */
export function checkProfile(profile: Profile): Result<AlienData, Problem> {
  const attributes = ATTRIBUTES.map((attribute) => String(profile[attribute]));
  return readAlien([profile.name, ...attributes, '0', '0', '0']);
}
