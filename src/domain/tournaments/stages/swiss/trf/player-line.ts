import { fail, ok, type Result } from '../../../../result';
import { excerpt, type Line } from '../../../../text/lines';
import { tidyName } from '../../../../text/names';
import type { CardEntry, GameResult } from '../card';
import { SWISS_LIMITS, type Absence, type Colour } from '../constants';
import type { SwissProblem, TrfField } from '../reports';
import { COLUMNS, ROUND_WIDTH, type TrfColumn, type Personal } from './layout';

/** A round against someone, as one of the two lines tells it. */
export interface Meeting {
  readonly kind: 'meeting';
  /** The start number as written. */
  readonly opponent: number;
  readonly colour: Colour | undefined;
  /** In upper case, or a space while there is no result. */
  readonly letter: string;
}

/** Undefined where the line leaves the round blank. */
type WrittenRound = Meeting | Extract<CardEntry, { kind: 'bye' | 'absent' }> | undefined;

export interface PlayerLine {
  readonly line: number;
  readonly start: number;
  readonly name: string;
  readonly rating: number | undefined;
  readonly personal: Personal | undefined;
  readonly points: number | undefined;
  readonly rounds: readonly WrittenRound[];
}

export const RESULT_OF: Partial<Record<string, GameResult>> = {
  ...{ '1': 'win', '=': 'draw', '0': 'loss' },
  ...{ W: 'win', D: 'draw', L: 'loss' },
  ...{ '+': 'win', '-': 'loss' },
};

/** Older programs write a round with no opponent with the signs of a game. */
const WITHOUT_OPPONENT: Partial<Record<string, Absence | 'bye'>> = {
  ...{ U: 'bye', F: 'full', H: 'half', Z: 'zero', ' ': 'zero' },
  ...{ '+': 'bye', '1': 'bye', '=': 'half', '-': 'zero', '0': 'zero' },
};

const ROUND = /^ {2}([ \d]{4}) ([WB\- ]) (.)$/;
const NAME_END = COLUMNS.name[1];
const ROUNDS_START = COLUMNS.rank[1];

/** Between the name and the rounds: rating, federation, id, birth date, points and rank. */
const ALIGNED =
  /^ (?: {4}|[ \d]{3}\d) .{3} .{11} .{10} [ \d]{2}[\d.,]\d (?:[ \d]{3}\d| {4})(?: {2}|$)/;

/** Many programs count the columns in bytes, so each accent in a name moves the rest of its line. */
function inColumns(text: string): string[] {
  // A file that has been through a web page or a mail has its spaces changed.
  const characters = Array.from(text.replaceAll('\u00A0', ' '));
  const isAligned = (nameEnd: number): boolean =>
    ALIGNED.test(
      characters
        .slice(nameEnd)
        .join('')
        .padEnd(ROUNDS_START - NAME_END),
    );
  const accents = characters.slice(0, NAME_END).filter((each) => each > '\x7F').length;
  // A character takes up to three more bytes.
  for (let short = 0; short <= 3 * accents && short < NAME_END - COLUMNS.name[0]; short++) {
    const end = NAME_END - short;
    if (isAligned(end)) return characters.toSpliced(end, 0, ...Array<string>(short).fill(' '));
  }
  return characters;
}

function readRound(text: string): WrittenRound | 'unreadable' {
  if (!text.trim()) return undefined;
  const [, number, side, letter] = ROUND.exec(text.toUpperCase().padEnd(ROUND_WIDTH)) ?? [];
  const opponent = Number(number);
  if (letter === undefined || Number.isNaN(opponent)) return 'unreadable';
  if (opponent === 0) {
    const worth = WITHOUT_OPPONENT[letter];
    if (!worth) return 'unreadable';
    return worth === 'bye' ? { kind: 'bye' } : { kind: 'absent', worth };
  }
  const colour = side === 'W' ? 'white' : side === 'B' ? 'black' : undefined;
  const isSound = '+-'.includes(letter) || (colour && (letter === ' ' || RESULT_OF[letter]));
  return isSound ? { kind: 'meeting', opponent, colour, letter } : 'unreadable';
}

export function readPlayerLine({ number: line, text }: Line): Result<PlayerLine, SwissProblem> {
  if (text.length > ROUNDS_START + ROUND_WIDTH * SWISS_LIMITS.rounds) {
    return fail({ code: 'swiss-rounds', least: 1, line });
  }
  const characters = inColumns(text);
  const cut = (first: number, last: number): string => characters.slice(first - 1, last).join('');
  const field = (column: TrfColumn): string =>
    tidyName(cut(COLUMNS[column][0], COLUMNS[column][1]));
  const unreadable = (what: TrfField, found: string, column: number): Result<never, SwissProblem> =>
    fail({ code: 'trf-field', what, found: excerpt(found.trim()), column, line });

  const expected = {
    start: /^0*[1-9]\d*$/,
    name: /./,
    rating: /^\d*$/,
    points: /^$|^\d+([.,]\d+)?$/,
  };
  for (const what of ['start', 'name', 'rating', 'points'] as const) {
    const [first, last] = COLUMNS[what];
    // Anything in the spaces around a field means that the columns have slipped.
    const isInPlace = !(cut(first - 1, first - 1) + cut(last + 1, last + 1)).trim();
    if (!isInPlace || !expected[what].test(field(what)))
      return unreadable(what, cut(first - 1, last + 1), first);
  }

  const rounds: WrittenRound[] = [];
  for (let at = ROUNDS_START; at < characters.length; at += ROUND_WIDTH) {
    const written = cut(at + 1, at + ROUND_WIDTH);
    const round = readRound(written);
    if (round === 'unreadable') return unreadable('round', written, at + 3);
    rounds.push(round);
  }
  const personal = {
    sex: field('sex'),
    title: field('title'),
    federation: field('federation'),
    fideId: field('fideId'),
    birthDate: field('birthDate'),
  };
  return ok({
    line,
    start: Number(field('start')),
    name: field('name'),
    rating: Number(field('rating')) || undefined,
    personal: Object.values(personal).some(Boolean) ? personal : undefined,
    points: field('points') ? Number(field('points').replace(',', '.')) : undefined,
    rounds,
  });
}
