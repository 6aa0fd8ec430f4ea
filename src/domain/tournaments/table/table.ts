import type { TableRules } from '../constants';
import type { MatchResult } from '../match-result';

/** Two entrants by their position in a table, from 0. */
export interface Pair {
  readonly home: number;
  readonly away: number;
}

interface TableMatch extends Pair {
  /** As it counts. */
  readonly result: MatchResult;
}

/** All that standings and the title race depend on: a league, or one group. */
export interface Table {
  /** `participant` is undefined for a place of an earlier stage that is not decided yet. */
  readonly entrants: readonly {
    readonly participant: number | undefined;
    readonly isVoid: boolean;
  }[];
  readonly rounds: readonly (readonly TableMatch[])[];
  readonly rules: TableRules;
  readonly adjustments: readonly {
    readonly entrant: number;
    readonly points: number;
    readonly round: number;
  }[];
  /** Each orders participants, by their ids. */
  readonly rulings: readonly { readonly order: readonly number[]; readonly reason: string }[];
}
