import { defined } from '../../defined';
import { toHundredths } from '../constants';
import {
  forfeits,
  outcomeFor,
  turned,
  type MatchResult,
  type Score,
  type Side,
  type SideOutcome,
} from '../match-result';
import { gamesOf, scoreOf } from '../scoring';
import type { Table } from './table';

/** One entrant's record. Points are in hundredths, and arrays are indexed by opponent. */
export interface Account {
  readonly entrant: number;
  won: number;
  drawn: number;
  lost: number;
  /** Goals, or sets. */
  scored: number;
  conceded: number;
  gamesWon: number;
  gamesLost: number;
  earned: number;
  adjusted: number;
  readonly outcomes: SideOutcome[];
  readonly pointsAgainst: Int32Array;
  readonly scoredAgainst: Int32Array;
  /** Two for each win and one for each draw. */
  readonly halvesAgainst: Int32Array;
}

export function played({ outcomes }: Account): number {
  return outcomes.length;
}

export function total({ earned, adjusted }: Account): number {
  return earned + adjusted;
}

function add(values: Int32Array, index: number, amount: number): void {
  values[index] = defined(values[index]) + amount;
}

/** Adds up the results round by round, from nothing: no total is ever stored or patched. */
export class Tally {
  readonly accounts: readonly Account[];
  /** The points for a loss, a draw and a win. */
  private readonly worth: readonly number[];
  private rounds = 0;

  constructor(private readonly table: Table) {
    const { win, draw, loss } = table.rules.points;
    const count = table.entrants.length;
    this.worth = [loss, draw, win].map(toHundredths);
    this.accounts = table.entrants.map((_, entrant) => ({
      entrant,
      won: 0,
      drawn: 0,
      lost: 0,
      scored: 0,
      conceded: 0,
      gamesWon: 0,
      gamesLost: 0,
      earned: 0,
      adjusted: 0,
      outcomes: [],
      pointsAgainst: new Int32Array(count),
      scoredAgainst: new Int32Array(count),
      halvesAgainst: new Int32Array(count),
    }));
  }

  /** Takes in every round up to and including this one. */
  through(lastRound = Infinity): this {
    const { rules } = this.table;
    for (const round of this.table.rounds.slice(this.rounds, lastRound + 1)) {
      for (const { home, away, result } of round) {
        const score = scoreOf(result, rules);
        const games = gamesOf(result, rules);
        this.credit(home, away, result, 'home', score, games);
        this.credit(away, home, result, 'away', turned(score), turned(games));
      }
    }
    for (const { entrant, points, round } of this.table.adjustments) {
      if (round < this.rounds || round > lastRound) continue;
      defined(this.accounts[entrant]).adjusted += toHundredths(points);
    }
    this.rounds = lastRound + 1;
    return this;
  }

  /** `score` and `games` are told with the entrant at home, whichever `side` they took. */
  private credit(
    entrant: number,
    opponent: number,
    result: MatchResult,
    side: Side,
    score: Score,
    games: Score,
  ): void {
    const outcome = outcomeFor(result, side);
    if (!outcome) return;
    const account = defined(this.accounts[entrant]);
    const halves = outcome === 'won' ? 2 : outcome === 'drawn' ? 1 : 0;
    // Where a loss is worth something, it rewards turning up.
    const points = forfeits(result, side) ? 0 : defined(this.worth[halves]);
    if (outcome === 'won') account.won++;
    else if (outcome === 'drawn') account.drawn++;
    else account.lost++;
    account.outcomes.push(outcome);
    account.earned += points;
    account.scored += score.home;
    account.conceded += score.away;
    account.gamesWon += games.home;
    account.gamesLost += games.away;
    add(account.pointsAgainst, opponent, points);
    add(account.scoredAgainst, opponent, score.home);
    add(account.halvesAgainst, opponent, halves);
  }
}
