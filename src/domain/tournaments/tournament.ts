import { defined } from '../defined';
import { TIE_BREAK_PRESETS, type TieBreak } from './constants';
import type { MatchResult } from './match-result';

/** When and where a match is played. The date is `YYYY-MM-DD` and the time `HH:MM`, local. */
export interface Booking {
  readonly date?: string;
  readonly time?: string;
  readonly place?: string;
}

/** Two participants by their position in the entry order, from 0. */
export interface Pair {
  readonly home: number;
  readonly away: number;
}

export interface Match extends Pair {
  readonly result: MatchResult;
  readonly booking?: Booking;
}

/** A match by its round and its position in that round, both from 0. */
export interface MatchId {
  readonly round: number;
  readonly match: number;
}

/** `void` strikes out all of a participant's matches; `award` forfeits those still to play. */
export type Withdrawal = 'void' | 'award';

export interface Participant {
  readonly name: string;
  readonly withdrawal?: Withdrawal;
}

export interface Adjustment {
  readonly participant: number;
  readonly points: number;
  /** The first round whose table shows it. */
  readonly round: number;
  readonly reason: string;
}

export interface Settings {
  readonly scores: boolean;
  readonly points: { readonly win: number; readonly draw: number; readonly loss: number };
  /** A forfeit counts as this score to nil. */
  readonly forfeitScore: number;
  readonly rankBy: 'points' | 'points-per-match';
  readonly tieBreaks: readonly TieBreak[];
}

type Rules = 'classic' | 'league';

/** Where the schedule comes from. `file` is any schedule that follows neither formula. */
export type Pairing = 'classic' | 'berger' | 'file';

/** Plain data. Only the arrays and these fields change; a match is replaced, never altered. */
export interface Tournament {
  rules: Rules;
  pairing: Pairing;
  /** The rounds divide evenly into this many legs. An imported season is one leg. */
  legs: number;
  participants: Participant[];
  settings: Settings;
  adjustments: readonly Adjustment[];
  rounds: Match[][];
}

export const CLASSIC_SETTINGS: Settings = {
  scores: false,
  points: { win: 3, draw: 1, loss: 0 },
  forfeitScore: 3,
  rankBy: 'points',
  tieBreaks: [],
};

export function leagueSettings(scores: boolean): Settings {
  return { ...CLASSIC_SETTINGS, scores, tieBreaks: TIE_BREAK_PRESETS.differenceFirst };
}

export function nameOf(tournament: Tournament, participant: number): string {
  return defined(tournament.participants[participant]).name;
}

export function matchAt(tournament: Tournament, id: MatchId): Match {
  return defined(tournament.rounds[id.round]?.[id.match]);
}

/** The match with this booking, leaving out whatever is blank. */
export function booked({ home, away, result }: Match, { date, time, place }: Booking): Match {
  if (!date && !time && !place) return { home, away, result };
  const booking = { ...(date && { date }), ...(time && { time }), ...(place && { place }) };
  return { home, away, result, booking };
}
