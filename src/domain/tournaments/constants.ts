export const CLASSIC_MAX = 10;
export const MAX_LEGS = 4;

/** Points have at most two decimals and are added up in hundredths, so equal totals are equal. */
const HUNDREDTHS = 100;

export function toHundredths(points: number): number {
  return Math.round(points * HUNDREDTHS);
}

export function fromHundredths(hundredths: number): number {
  return hundredths / HUNDREDTHS;
}

const LARGEST_GROUP = 128;

export const TOURNAMENT_LIMITS = {
  participants: 1_000,
  /** In one round robin, and in one bracket. */
  group: LARGEST_GROUP,
  bracket: 256,
  groups: 32,
  stages: 16,
  /** The largest league that can be generated. */
  matches: (MAX_LEGS * LARGEST_GROUP * (LARGEST_GROUP - 1)) / 2,
  rounds: 2_048,
  adjustments: 1_000,
  score: 999,
  sets: 9,
  rating: 9_999,
  /** For a win, a draw or a loss. */
  points: 100,
  /** Up or down. */
  adjustmentPoints: 10_000,
} as const;

/** How long a match lasts when nobody has said. */
export const USUAL_MINUTES = 60;

export const SIDES = ['home', 'away'] as const;

/** From worst to best for the home side. */
export const OUTCOMES = ['away', 'draw', 'home'] as const;

/** What is kept of a match: who won, a score, or the score of each set. */
export const RESULT_KINDS = ['outcomes', 'scores', 'sets'] as const;
export type ResultKind = (typeof RESULT_KINDS)[number];

/** `tennis` is padel's too. */
export const SPORTS = ['tennis', 'volleyball', 'table-tennis', 'badminton'] as const;
export type Sport = (typeof SPORTS)[number];

export const BEST_OF = [1, 3, 5] as const;

export const TIE_BREAKS = [
  'difference',
  'scored',
  'set-difference',
  'set-ratio',
  'game-difference',
  'game-ratio',
  'wins',
  'head-to-head-points',
  'head-to-head-difference',
  'head-to-head-scored',
  'sonneborn-berger',
] as const;

export type TieBreak = (typeof TIE_BREAKS)[number];

/** A tie-break is passed over while the results do not hold what it measures. */
export function isMeasurable(tieBreak: TieBreak, results: ResultKind): boolean {
  if (/^(set|game)-/.test(tieBreak)) return results === 'sets';
  if (tieBreak === 'difference' || tieBreak === 'scored') return results === 'scores';
  return results !== 'outcomes' || !/-(difference|scored)$/.test(tieBreak);
}

export function tieBreakPresets(
  results: ResultKind,
): Record<'differenceFirst' | 'headToHeadFirst', TieBreak[]> {
  const overall: TieBreak[] =
    results === 'sets' ? ['set-difference', 'game-difference'] : ['difference', 'scored'];
  const direct: TieBreak[] = ['head-to-head-points', 'head-to-head-difference'];
  return { differenceFirst: [...overall, ...direct], headToHeadFirst: [...direct, ...overall] };
}

/** How a stage keeps its results. The sport and the number of sets matter only with sets. */
export interface Scoring {
  readonly results: ResultKind;
  readonly sport: Sport;
  readonly bestOf: (typeof BEST_OF)[number];
  /** A forfeit counts as this score to nil. */
  readonly forfeitScore: number;
}

export interface TableRules extends Scoring {
  readonly points: { readonly win: number; readonly draw: number; readonly loss: number };
  readonly rankBy: 'points' | 'points-per-match';
  readonly tieBreaks: readonly TieBreak[];
}

export function scoringOf(results: ResultKind): Scoring {
  return { results, sport: 'tennis', bestOf: 3, forfeitScore: 3 };
}

export function leagueRules(scoring: Scoring): TableRules {
  return {
    ...scoring,
    points: { win: 3, draw: 1, loss: 0 },
    rankBy: 'points',
    tieBreaks: tieBreakPresets(scoring.results).differenceFirst,
  };
}

/** Why these participants cannot play under the classic rules, if they cannot. */
export function leagueReason(
  count: number,
  scores: boolean,
): 'many' | 'odd' | 'scores' | undefined {
  if (count > CLASSIC_MAX) return 'many';
  if (count % 2 === 1) return 'odd';
  return scores ? 'scores' : undefined;
}

/** A to Z, then AA. */
export function groupLetter(group: number): string {
  return `${group < 26 ? '' : 'A'}${String.fromCharCode(65 + (group % 26))}`;
}
