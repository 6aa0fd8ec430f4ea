import { scoringOf } from '../../constants';

export const COLOURS = ['white', 'black'] as const;
export type Colour = (typeof COLOURS)[number];

/** What an absence is worth: nothing, a draw or a win. */
export const ABSENCES = ['zero', 'half', 'full'] as const;
export type Absence = (typeof ABSENCES)[number];

export const CHESS_POINTS = { win: 1, draw: 0.5, loss: 0 };

/** What can turn down an opponent whom a player is allowed to meet, from the weightiest. */
export const PAIRING_RULES = [
  'completion',
  'clubs',
  'bye-score',
  'pairs',
  'down-scores',
  'next-bracket',
  'bye-unplayed',
  'colour-difference',
  'colour-run',
  'preference',
  'strong-preference',
  'down-again',
  'up-again',
  'down-again-earlier',
  'up-again-earlier',
  'down-gap',
  'up-gap',
  'down-gap-earlier',
  'up-gap-earlier',
  'order',
] as const;

export type PairingRule = (typeof PAIRING_RULES)[number];

/** What can decide the colours of a game, in the order in which they are tried. */
export const COLOUR_RULES = [
  'preferences',
  'stronger',
  'alternation',
  'rank',
  'start-number',
] as const;

export type ColourRule = (typeof COLOUR_RULES)[number];

export const SWISS_TIE_BREAKS = [
  'buchholz-cut-1',
  'buchholz',
  'sonneborn-berger',
  'wins',
  'direct-encounter',
  'progressive',
  'opponents-rating',
] as const;

export type SwissTieBreak = (typeof SWISS_TIE_BREAKS)[number];

/** The plan of a Swiss stage with nothing chosen. */
export const SWISS = {
  kind: 'swiss' as const,
  rules: scoringOf('outcomes'),
  startOrder: 'rating' as const,
  firstColour: 'white' as const,
  showsColours: true,
  points: CHESS_POINTS,
  tieBreaks: SWISS_TIE_BREAKS.slice(0, 4),
  clubsApart: 0,
  rulings: [],
  absences: [],
  byes: [],
  pairings: [],
  report: {},
  trf: { lines: [], players: [], unrated: [] },
};

export const SWISS_LIMITS = {
  rounds: 99,
  /** Lines of a TRF file that are kept without being used. */
  keptLines: 10_000,
} as const;

/** Enough rounds to leave one clear winner, and one more, but never so many that opponents run out. */
export function suggestedRounds(players: number): number {
  const halvings = Math.ceil(Math.log2(Math.max(players, 2)));
  return Math.min(halvings + 1, Math.ceil(players / 2));
}

/** The facts at the head of the federation's report. */
export const REPORT_FIELDS = ['city', 'firstDay', 'lastDay', 'arbiter'] as const;
export type ReportField = (typeof REPORT_FIELDS)[number];

/** What a TRF file says of a player that the app has no use for, and only writes back. */
export const PERSONAL_FIELDS = ['sex', 'title', 'federation', 'fideId', 'birthDate'] as const;
