import { defined } from '../defined';
import { fail, ok, type Result } from '../result';
import { excerpt } from '../text/lines';
import { isNameTooLong, tidyName } from '../text/names';
import type { AlienData, Profile } from './alien';
import { ATTRIBUTE_RANGE, ATTRIBUTES, COUNTER_RANGE, FIGURES } from './constants';
import type { RosterProblem } from './reports';

/** Digits, perhaps with the empty decimals that a spreadsheet adds. `1.000` would be ambiguous. */
const WHOLE_NUMBER = /^\s*\+?(\d{1,12})(?:[.,]00?)?\s*$/;

function readName(typed: string): Result<string, RosterProblem> {
  const trimmed = typed.trim();
  if (/[;\n\r\u2028\u2029]/.test(trimmed)) {
    return fail({ code: 'name-has-separator', found: excerpt(trimmed) });
  }
  const name = tidyName(trimmed);
  if (!name) return fail({ code: 'name-missing' });
  return isNameTooLong(name) ? fail({ code: 'name-too-long', found: excerpt(name) }) : ok(name);
}

function isOutOfRange(value: number, index: number): boolean {
  const { least, most } = index < ATTRIBUTES.length ? ATTRIBUTE_RANGE : COUNTER_RANGE;
  return !(value >= least && value <= most);
}

/** Reads a name followed by the seven figures, in the order of ADN.txt. */
export function readAlien(fields: readonly string[]): Result<AlienData, RosterProblem> {
  const name = readName(fields[0] ?? '');
  if (!name.ok) return name;
  const values = FIGURES.map((_, index) => Number(WHOLE_NUMBER.exec(fields[index + 1] ?? '')?.[1]));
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
export function checkProfile(profile: Profile): Result<AlienData, RosterProblem> {
  const attributes = ATTRIBUTES.map((attribute) => String(profile[attribute]));
  return readAlien([profile.name, ...attributes, '0', '0', '0']);
}
