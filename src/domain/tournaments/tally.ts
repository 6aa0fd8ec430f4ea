import { defined } from '../defined';
import {
  forfeits,
  opposite,
  scoredBy,
  verdictFor,
  type MatchResult,
  type Side,
  type Verdict,
} from './match-result';
import { toHundredths } from './points';
import { countedResult } from './progress';
import type { Tournament } from './tournament';

/** One participant's record. Points are in hundredths, and arrays are indexed by opponent. */
export interface Account {
  readonly participant: number;
  won: number;
  drawn: number;
  lost: number;
  scored: number;
  conceded: number;
  earned: number;
  adjusted: number;
  readonly verdicts: Verdict[];
  readonly pointsAgainst: Int32Array;
  readonly differenceAgainst: Int32Array;
  /** Two for each win and one for each draw. */
  readonly halvesAgainst: Int32Array;
}

export function played({ verdicts }: Account): number {
  return verdicts.length;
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
  readonly #tournament: Tournament;
  /** The points for a loss, a draw and a win. */
  readonly #worth: readonly number[];
  #rounds = 0;

  constructor(tournament: Tournament) {
    const { win, draw, loss } = tournament.settings.points;
    const count = tournament.participants.length;
    this.#tournament = tournament;
    this.#worth = [loss, draw, win].map(toHundredths);
    this.accounts = tournament.participants.map((_, participant) => ({
      participant,
      won: 0,
      drawn: 0,
      lost: 0,
      scored: 0,
      conceded: 0,
      earned: 0,
      adjusted: 0,
      verdicts: [],
      pointsAgainst: new Int32Array(count),
      differenceAgainst: new Int32Array(count),
      halvesAgainst: new Int32Array(count),
    }));
  }

  /** Takes in every round up to and including this one. */
  through(lastRound: number): this {
    const tournament = this.#tournament;
    for (const round of tournament.rounds.slice(this.#rounds, lastRound + 1)) {
      for (const match of round) {
        const result = countedResult(tournament, match);
        this.#credit(match.home, match.away, result, 'home');
        this.#credit(match.away, match.home, result, 'away');
      }
    }
    for (const { participant, points, round } of tournament.adjustments) {
      if (round < this.#rounds || round > lastRound) continue;
      defined(this.accounts[participant]).adjusted += toHundredths(points);
    }
    this.#rounds = lastRound + 1;
    return this;
  }

  #credit(participant: number, opponent: number, result: MatchResult, side: Side): void {
    const verdict = verdictFor(result, side);
    if (!verdict) return;
    const { forfeitScore } = this.#tournament.settings;
    const account = defined(this.accounts[participant]);
    const halves = verdict === 'won' ? 2 : verdict === 'drawn' ? 1 : 0;
    // Where a loss is worth something, it rewards turning up.
    const points = forfeits(result, side) ? 0 : defined(this.#worth[halves]);
    const scored = scoredBy(result, side, forfeitScore);
    const conceded = scoredBy(result, opposite(side), forfeitScore);
    if (verdict === 'won') account.won++;
    else if (verdict === 'drawn') account.drawn++;
    else account.lost++;
    account.verdicts.push(verdict);
    account.earned += points;
    account.scored += scored;
    account.conceded += conceded;
    add(account.pointsAgainst, opponent, points);
    add(account.differenceAgainst, opponent, scored - conceded);
    add(account.halvesAgainst, opponent, halves);
  }
}
