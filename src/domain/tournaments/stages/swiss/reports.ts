/** Rounds in reports count from 1, as people say them. */

export type TrfField = 'start' | 'name' | 'rating' | 'points' | 'round';

export type SwissProblem = { readonly line?: number } & (
  | { readonly code: 'swiss-rounds'; readonly least: number }
  | { readonly code: 'swiss-results-missing'; readonly round: number; readonly count: number }
  | { readonly code: 'swiss-entrants-unknown' | 'swiss-all-paired' | 'swiss-changed' }
  | {
      readonly code: 'swiss-has-result' | 'swiss-has-board' | 'swiss-started' | 'swiss-round-order';
    }
  | { readonly code: 'swiss-is-paired'; readonly name: string }
  | {
      readonly code: 'trf-field';
      readonly what: TrfField;
      readonly found: string;
      readonly column: number;
    }
  | { readonly code: 'trf-setting'; readonly found: string }
  | { readonly code: 'trf-too-many-lines' }
  | { readonly code: 'trf-same-start'; readonly start: number; readonly otherLine: number }
  | { readonly code: 'trf-no-opponent'; readonly round: number; readonly start: number }
  | {
      readonly code: 'trf-disagree';
      readonly round: number;
      readonly name: string;
      readonly other: string;
      readonly otherLine: number;
    }
);

export type SwissNotice = { readonly line?: number } & (
  | {
      readonly code: 'trf-points';
      readonly name: string;
      readonly written: number;
      readonly earned: number;
      /** How many other lines are wrong too. */
      readonly others: number;
    }
  | { readonly code: 'trf-rounds-assumed'; readonly rounds: number }
  | { readonly code: 'trf-not-applied'; readonly codes: readonly string[] }
  | { readonly code: 'trf-namesakes'; readonly name: string }
);
