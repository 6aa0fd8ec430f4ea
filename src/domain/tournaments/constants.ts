import { LIMITS } from '../constants';

export const CLASSIC_MAX = 10;
export const MAX_LEGS = 4;

/** Points have at most two decimals and are added up in hundredths, so equal totals are equal. */
export const HUNDREDTHS = 100;

export const TOURNAMENT_LIMITS = {
  /** The largest league that can be generated. */
  matches: (MAX_LEGS * LIMITS.participants * (LIMITS.participants - 1)) / 2,
  rounds: 2_048,
  adjustments: 1_000,
  score: 999,
  /** For a win, a draw or a loss. */
  points: 100,
  /** Up or down. */
  adjustmentPoints: 10_000,
} as const;

/** From worst to best for the home side. */
export const OUTCOMES = ['away', 'draw', 'home'] as const;

export const TIE_BREAKS = [
  'difference',
  'scored',
  'wins',
  'head-to-head-points',
  'head-to-head-difference',
  'sonneborn-berger',
] as const;

export type TieBreak = (typeof TIE_BREAKS)[number];

/** These are passed over in a league that keeps no scores. */
export const SCORE_TIE_BREAKS: readonly TieBreak[] = [
  'difference',
  'scored',
  'head-to-head-difference',
];

export const TIE_BREAK_PRESETS = {
  differenceFirst: ['difference', 'scored', 'head-to-head-points', 'head-to-head-difference'],
  headToHeadFirst: ['head-to-head-points', 'head-to-head-difference', 'difference', 'scored'],
} as const satisfies Record<string, readonly TieBreak[]>;

/** Why these participants cannot play under the classic rules, if they cannot. */
export function leagueReason(
  count: number,
  scores: boolean,
): 'many' | 'odd' | 'scores' | undefined {
  if (count > CLASSIC_MAX) return 'many';
  if (count % 2 === 1) return 'odd';
  return scores ? 'scores' : undefined;
}
