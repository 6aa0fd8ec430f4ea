import type { CsvProblem } from '../text/csv';
import type { TOURNAMENT_LIMITS } from './constants';

type Located<Reports> = Reports & { readonly line?: number };

/** What a line of a file should have held. */
export type Expectation =
  | 'participant-count'
  | 'complete-rounds'
  | 'name'
  | 'classic-match'
  | 'classic-result'
  | 'file-end'
  | 'league-header'
  | 'setting'
  | 'setting-value'
  | 'withdrawal'
  | 'adjustment'
  | 'round-heading'
  | 'league-match'
  | 'league-result'
  | 'end-line'
  | 'results-header'
  | 'score'
  | 'date'
  | 'time'
  | 'json';

export type Countable = 'participants' | 'matches' | 'rounds' | 'adjustments';

export type Problem = Located<
  | { readonly code: 'blank-name' | 'blank-reason' }
  | { readonly code: 'too-long' | 'repeated-name'; readonly found: string }
  | { readonly code: 'too-few' | 'odd-count'; readonly count: number }
  | { readonly code: 'too-many'; readonly what: Countable; readonly limit: number }
  | { readonly code: 'bad-number'; readonly what: NumberKind }
  | {
      readonly code: 'round-locked';
      readonly round: number;
      readonly home: string;
      readonly away: string;
    }
  | { readonly code: 'later-results' | 'leg-has-results' | 'already-started' }
  | { readonly code: 'league-only' | 'irregular-legs' | 'bad-date' | 'gone' }
  /** `found` is empty at the end of the file. */
  | { readonly code: 'unexpected'; readonly found: string; readonly expected: Expectation }
  | { readonly code: 'missing-matches'; readonly found: number; readonly expected: number }
  | { readonly code: 'out-of-range'; readonly found: string; readonly count: number }
  | { readonly code: 'plays-itself' | 'unknown-name'; readonly name: string }
  | { readonly code: 'twice-in-round'; readonly name: string; readonly round: number }
  | {
      readonly code: 'repeated-pair';
      readonly home: string;
      readonly away: string;
      readonly firstLine: number;
    }
  | { readonly code: 'uneven-legs'; readonly rounds: number; readonly legs: number }
  | { readonly code: 'mixed-dates'; readonly found: string; readonly other: string }
  | { readonly code: 'newer-version'; readonly version: number }
  | { readonly code: 'no-matches' | 'missing-side' }
  | CsvProblem
>;

export type NumberKind =
  Extract<keyof typeof TOURNAMENT_LIMITS, 'score' | 'points' | 'adjustmentPoints'> | 'legs';

export type LeagueReason = 'odd' | 'many' | 'scores' | 'out-of-order';

/** Rounds in reports count from 1, as people say them. */
export type Notice = Located<
  | { readonly code: 'league'; readonly reason: LeagueReason }
  | { readonly code: 'round-count'; readonly stated: number; readonly actual: number }
  | { readonly code: 'rounds-inferred' | 'rounds-renumbered'; readonly rounds: number }
  | { readonly code: 'day-first'; readonly found: string; readonly date: string }
  | { readonly code: 'no-year'; readonly found: string }
  | { readonly code: 'plays-twice'; readonly name: string; readonly round: number }
  | {
      readonly code: 'similar-names' | 'merged-names';
      readonly name: string;
      readonly other: string;
    }
  | { readonly code: 'bookings-cleared' }
>;
