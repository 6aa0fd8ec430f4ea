import type { SetsDoubt } from './scoring';
import type { SwissNotice, SwissProblem } from './stages/swiss/reports';
import type { TimetableNotice, TimetableProblem } from './timetable/schema';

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
  | 'stage'
  | 'entrant'
  | 'match-details'
  | 'earlier-slot'
  | 'round-heading'
  | 'league-match'
  | 'league-result'
  | 'end-line'
  | 'football-line'
  | 'score'
  | 'date'
  | 'time'
  | 'json';

export type Countable =
  'participants' | 'matches' | 'rounds' | 'adjustments' | 'group' | 'bracket' | 'stages' | 'sets';

export type TournamentProblem = Located<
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
  | { readonly code: 'small-groups'; readonly groups: number; readonly count: number }
  | { readonly code: 'too-many-qualifiers'; readonly wanted: number; readonly count: number }
  | { readonly code: 'has-results' | 'not-in-group'; readonly name: string }
  | {
      readonly code: 'too-late' | 'not-ready' | 'not-rivals' | 'bad-extra-time' | 'stage-needed';
    }
  | { readonly code: 'bad-score'; readonly found: string; readonly sets: boolean }
  /** Not a refusal but a question: the same request goes through once it is confirmed. */
  | { readonly code: 'would-lose'; readonly results: number; readonly bookings: number }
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
  | {
      readonly code:
        'no-matches' | 'missing-side' | 'needs-sides' | 'needs-both-scores' | 'needs-names';
    }
  | SwissProblem
  | TimetableProblem
>;

export type NumberKind = 'score' | 'points' | 'adjustmentPoints' | 'legs' | 'groups' | 'rating';

export type LeagueReason = 'odd' | 'many' | 'scores' | 'out-of-order';

/** Rounds in reports count from 1, as people say them. */
export type TournamentNotice = Located<
  | { readonly code: 'league'; readonly reason: LeagueReason }
  | { readonly code: 'round-count'; readonly stated: number; readonly actual: number }
  | { readonly code: 'rounds-inferred'; readonly rounds: number }
  | { readonly code: 'bracket-completed'; readonly count: number }
  | { readonly code: 'score-may-be-cut'; readonly found: string }
  | { readonly code: 'plays-twice'; readonly name: string; readonly round: number }
  | {
      readonly code: 'similar-names';
      readonly name: string;
      readonly other: string;
    }
  | { readonly code: 'result-without-sides'; readonly line: number; readonly others: number }
  | { readonly code: 'points-assumed' | 'read-from-cells' | 'unbooked-matches' }
  /** Each result as it was entered, such as "Owls 2-1 Foxes". */
  | { readonly code: 'set-aside'; readonly results: readonly string[] }
  | SetsDoubt
  | SwissNotice
  | TimetableNotice
>;
