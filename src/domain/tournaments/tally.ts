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
import type { Pair, Tournament } from './tournament';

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

const HALVES = { won: 2, drawn: 1, lost: 0 };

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
  readonly #worth: Record<Verdict, number>;
  #rounds = 0;

  constructor(tournament: Tournament) {
    const { win, draw, loss } = tournament.settings.points;
    const count = tournament.participants.length;
    this.#tournament = tournament;
    this.#worth = { won: toHundredths(win), drawn: toHundredths(draw), lost: toHundredths(loss) };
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
        this.#credit(match, result, 'home');
        this.#credit(match, result, 'away');
      }
    }
    for (const { participant, points, round } of tournament.adjustments) {
      if (round < this.#rounds || round > lastRound) continue;
      defined(this.accounts[participant]).adjusted += toHundredths(points);
    }
    this.#rounds = lastRound + 1;
    return this;
  }

  #credit(pair: Pair, result: MatchResult, side: Side): void {
    const verdict = verdictFor(result, side);
    if (!verdict) return;
    const { forfeitScore } = this.#tournament.settings;
    const account = defined(this.accounts[pair[side]]);
    const opponent = pair[opposite(side)];
    // Where a loss is worth something, it rewards turning up.
    const points = forfeits(result, side) ? 0 : this.#worth[verdict];
    const scored = scoredBy(result, side, forfeitScore);
    const conceded = scoredBy(result, opposite(side), forfeitScore);
    account[verdict]++;
    account.verdicts.push(verdict);
    account.earned += points;
    account.scored += scored;
    account.conceded += conceded;
    add(account.pointsAgainst, opponent, points);
    add(account.differenceAgainst, opponent, scored - conceded);
    add(account.halvesAgainst, opponent, HALVES[verdict]);
  }
}
