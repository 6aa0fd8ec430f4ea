import type { Card, GameResult, Points } from '../card';
import type { PERSONAL_FIELDS, ReportField, Absence, Colour } from '../constants';

/** FIDE's tournament report file: what it holds, and where. */

export type Personal = Readonly<Record<(typeof PERSONAL_FIELDS)[number], string>>;

export interface TrfPlayer {
  readonly name: string;
  readonly rating: number | undefined;
  readonly personal: Personal | undefined;
  readonly card: Card;
  /** For the rounds after the card, from the next one. */
  readonly announced: readonly (Absence | undefined)[];
}

export interface TrfEvent {
  readonly title: string;
  readonly report: Readonly<Partial<Record<ReportField, string>>>;
  readonly rounds: number;
  readonly firstColour: Colour;
  readonly points: Points;
  /** In start order. */
  readonly players: readonly TrfPlayer[];
  readonly keptLines: readonly string[];
}

export const REPORT_CODES: Record<ReportField, string> = {
  city: '022',
  firstDay: '042',
  lastDay: '052',
  arbiter: '102',
};

/** The first and last column of each field of a player's line, from 1. */
export const COLUMNS = {
  start: [5, 8],
  sex: [10, 10],
  title: [11, 13],
  name: [15, 47],
  rating: [49, 52],
  federation: [54, 56],
  fideId: [58, 68],
  birthDate: [70, 79],
  points: [81, 84],
  rank: [86, 89],
} as const;

export type TrfColumn = keyof typeof COLUMNS;

/** The rounds follow the rank: two spaces, the opponent, the colour and the result. */
export const ROUND_WIDTH = 10;

export const RESULT_LETTERS: Record<'rated' | 'unrated', Record<GameResult, string>> = {
  rated: { win: '1', draw: '=', loss: '0' },
  unrated: { win: 'W', draw: 'D', loss: 'L' },
};

export const ABSENCE_LETTERS: Record<Absence, string> = { full: 'F', half: 'H', zero: 'Z' };
