import { defined } from '../defined';
import type { Verdict } from './match-result';
import { fromHundredths } from './points';
import { hasResult } from './progress';
import { pointsPerMatch, rank } from './ranking';
import { played, Tally, total, type Account } from './tally';
import type { Participant, Tournament } from './tournament';

const FORM_LENGTH = 5;

export interface Standing extends Participant {
  readonly participant: number;
  /** None for a participant whose results are void. */
  readonly rank: number | undefined;
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly scored: number;
  readonly conceded: number;
  readonly points: number;
  readonly pointsPerMatch: number;
  /** The part of the points that comes from adjustments. */
  readonly adjusted: number;
  /** The latest results, oldest first. */
  readonly form: readonly Verdict[];
}

/** The table after a round, or after all of them. Computed on request and never stored. */
export function standings(
  tournament: Tournament,
  lastRound = tournament.rounds.length - 1,
): Standing[] {
  const { accounts } = new Tally(tournament).through(lastRound);
  const row = (account: Account, place?: number): Standing => ({
    ...defined(tournament.participants[account.participant]),
    participant: account.participant,
    rank: place,
    played: played(account),
    won: account.won,
    drawn: account.drawn,
    lost: account.lost,
    scored: account.scored,
    conceded: account.conceded,
    points: fromHundredths(total(account)),
    pointsPerMatch: pointsPerMatch(account),
    adjusted: fromHundredths(account.adjusted),
    form: account.verdicts.slice(-FORM_LENGTH),
  });
  const ranked = rank(tournament, accounts).map((placing) => row(placing.account, placing.rank));
  const struckOut = accounts
    .filter(({ participant }) => tournament.participants[participant]?.withdrawal === 'void')
    .map((account) => row(account));
  return [...ranked, ...struckOut];
}

export interface Trajectory {
  readonly participant: number;
  /** The rank after each round, up to the last that has a result. */
  readonly ranks: readonly number[];
}

/** Everyone's rank round by round, in the order of the latest of those tables. */
export function trajectories(tournament: Tournament): Trajectory[] {
  const tally = new Tally(tournament);
  const ranks = tournament.participants.map((): number[] => []);
  let order: number[] = [];
  const lastRound = tournament.rounds.findLastIndex(hasResult);
  for (let round = 0; round <= lastRound; round++) {
    const placings = rank(tournament, tally.through(round).accounts);
    for (const placing of placings) defined(ranks[placing.account.participant]).push(placing.rank);
    order = placings.map(({ account }) => account.participant);
  }
  return order.map((participant) => ({ participant, ranks: defined(ranks[participant]) }));
}
