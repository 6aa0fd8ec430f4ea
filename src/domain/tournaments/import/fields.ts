import type { Ask, ColumnLayout, Doubt } from '../../tables/table-reader';
import type { Booking } from '../match';
import type { MatchResult, Side } from '../match-result';

export const SCORE_FIELDS = [
  'homeScore',
  'awayScore',
  'result',
  'set',
  'extraTime',
  'shootOut',
  'homeShootOut',
  'awayShootOut',
] as const;

/** What a column of a sheet of results can hold. */
export const RESULT_FIELDS = [
  'home',
  'away',
  'winner',
  'loser',
  ...SCORE_FIELDS,
  'status',
  'played',
  'round',
  'date',
  'time',
  'place',
  'group',
  'stage',
  'division',
  'season',
  /** Our own sheets number their matches, and carry the lines that the cells have no room for. */
  'number',
  'recreo',
] as const;

export type ResultField = (typeof RESULT_FIELDS)[number];
export type ResultLayout = ColumnLayout<ResultField>;

export type ResultDoubt = Doubt &
  (
    | {
        readonly code: 'date-order';
        readonly hasYear: boolean;
        readonly found: string;
        readonly dayFirst: string;
        readonly monthFirst: string;
      }
    | {
        readonly code: 'score-as-date';
        readonly found: string;
        readonly dayFirst: string;
        readonly monthFirst: string;
      }
    | {
        readonly code: 'score-order';
        readonly found: string;
        readonly left: string;
        readonly right: string;
      }
    | { readonly code: 'nil-rows' | 'repeated-rows'; readonly count: number; readonly from: number }
    | { readonly code: 'spellings'; readonly names: readonly (readonly string[])[] }
    /** Its choices are years, and '' to leave those dates out. */
    | { readonly code: 'year'; readonly found: string }
    | { readonly code: 'shape' }
    /** Its choices are the seasons, after '' for all of them. */
    | { readonly code: 'season' }
  );

export type AskAboutResults = Ask<ResultDoubt>;

/** One match of a sheet. The texts are as written, with merged cells carried down. */
export interface Fixture extends Readonly<
  Record<'home' | 'away' | 'round' | 'group' | 'stage' | 'division' | 'season', string>
> {
  readonly line: number;
  readonly result: MatchResult;
  /** Whether the sheet says in so many words that it was played. */
  readonly isConfirmed: boolean;
  readonly booking: Booking;
  /** The sides that are names whatever they look like, as in a league that we wrote. */
  readonly literal: readonly Side[];
  /** Its number in a sheet of our own. */
  readonly number: string;
}
