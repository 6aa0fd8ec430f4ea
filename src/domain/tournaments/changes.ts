import { defined } from '../defined';
import type { MatchResult } from './match-result';
import {
  booked,
  matchAt,
  type Adjustment,
  type Booking,
  type MatchId,
  type Participant,
  type Settings,
  type Tournament,
} from './tournament';

export type BookingEntry = MatchId & Booking;

/** Stored as they are, so these shapes are a released format. */
export type Change =
  | ({ readonly type: 'result'; readonly result: MatchResult } & MatchId)
  | { readonly type: 'bookings'; readonly entries: readonly BookingEntry[] }
  | { readonly type: 'participant'; readonly index: number; readonly participant: Participant }
  | { readonly type: 'settings'; readonly settings: Settings }
  | { readonly type: 'adjustments'; readonly adjustments: readonly Adjustment[] }
  /** For the rare edits that reshape the schedule. */
  | { readonly type: 'replace'; readonly tournament: Tournament };

/** Copies the arrays that change in place; all else is immutable and can be shared. */
export function copy(tournament: Tournament): Tournament {
  return {
    ...tournament,
    participants: [...tournament.participants],
    rounds: tournament.rounds.map((round) => [...round]),
  };
}

function book(tournament: Tournament, entry: BookingEntry): BookingEntry {
  const { round, match } = entry;
  const before = matchAt(tournament, entry);
  defined(tournament.rounds[round])[match] = booked(before, entry);
  return { round, match, ...before.booking };
}

export function apply(tournament: Tournament, change: Change): Change {
  switch (change.type) {
    case 'result': {
      const before = matchAt(tournament, change);
      defined(tournament.rounds[change.round])[change.match] = { ...before, result: change.result };
      return { ...change, result: before.result };
    }
    case 'bookings':
      return { ...change, entries: change.entries.map((entry) => book(tournament, entry)) };
    case 'participant': {
      const participant = defined(tournament.participants[change.index]);
      tournament.participants[change.index] = change.participant;
      return { ...change, participant };
    }
    case 'settings': {
      const { settings } = tournament;
      tournament.settings = change.settings;
      return { ...change, settings };
    }
    case 'adjustments': {
      const { adjustments } = tournament;
      tournament.adjustments = change.adjustments;
      return { ...change, adjustments };
    }
    case 'replace': {
      const before = { ...tournament };
      Object.assign(tournament, copy(change.tournament));
      return { ...change, tournament: before };
    }
  }
}
