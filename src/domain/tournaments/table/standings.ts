import { defined } from '../../defined';
import { fromHundredths } from '../constants';
import { isDecided, type SideOutcome } from '../match-result';
import { pointsPerMatch, rank, type Placing } from './ranking';
import type { Table } from './table';
import { played, Tally, total, type Account } from './tally';

const FORM_LENGTH = 5;

type Counts =
  'entrant' | 'won' | 'drawn' | 'lost' | 'scored' | 'conceded' | 'gamesWon' | 'gamesLost';

export interface Standing extends Readonly<Pick<Account, Counts>> {
  /** None for an entrant whose results are void. */
  readonly rank: number | undefined;
  readonly played: number;
  readonly points: number;
  readonly pointsPerMatch: number;
  /** The part of the points that comes from adjustments. */
  readonly adjusted: number;
  /** The organiser's reason, where a ruling gave this rank. */
  readonly ruling: string | undefined;
  /** The latest results, oldest first. */
  readonly form: readonly SideOutcome[];
}

/** The table as it stood after a round. A ruling is about the table at the end. */
export function after(table: Table, lastRound: number): Table {
  if (lastRound >= table.rounds.length - 1) return table;
  const adjustments = table.adjustments.filter(({ round }) => round <= lastRound);
  return { ...table, rounds: table.rounds.slice(0, lastRound + 1), adjustments, rulings: [] };
}

export function placings(table: Table): Placing[] {
  return rank(table, new Tally(table).through().accounts);
}

/** Computed on request and never stored. */
export function standings(table: Table): Standing[] {
  const { accounts } = new Tally(table).through();
  const row = (account: Account, placing?: Placing): Standing => {
    const { entrant, won, drawn, lost, scored, conceded, gamesWon, gamesLost } = account;
    return {
      ...{ entrant, won, drawn, lost, scored, conceded, gamesWon, gamesLost },
      rank: placing?.rank,
      played: played(account),
      points: fromHundredths(total(account)),
      pointsPerMatch: pointsPerMatch(account),
      adjusted: fromHundredths(account.adjusted),
      ruling: placing?.ruling,
      form: account.outcomes.slice(-FORM_LENGTH),
    };
  };
  return [
    ...rank(table, accounts).map((placing) => row(placing.account, placing)),
    ...accounts
      .filter(({ entrant }) => table.entrants[entrant]?.isVoid)
      .map((account) => row(account)),
  ];
}

export interface Trajectory {
  readonly entrant: number;
  /** The rank after each round, up to the last that has a result. */
  readonly ranks: readonly number[];
}

/** Everyone's rank round by round, in the order of the latest of those tables. */
export function trajectories(table: Table): Trajectory[] {
  const tally = new Tally(table);
  const ranks = table.entrants.map((): number[] => []);
  let order: number[] = [];
  const lastRound = table.rounds.findLastIndex((round) =>
    round.some(({ result }) => isDecided(result)),
  );
  for (let round = 0; round <= lastRound; round++) {
    const ranked = rank(after(table, round), tally.through(round).accounts);
    for (const placing of ranked) defined(ranks[placing.account.entrant]).push(placing.rank);
    order = ranked.map(({ account }) => account.entrant);
  }
  return order.map((entrant) => ({ entrant, ranks: defined(ranks[entrant]) }));
}
