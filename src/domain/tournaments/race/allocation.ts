import { defined } from '../../defined';
import type { Pair } from '../table/table';

/** Can these matches end so that nobody gains more than they have room for? */
export interface Puzzle {
  readonly matches: readonly Pair[];
  /** For each runner, the most that they may gain. */
  readonly room: readonly number[];
  /** What a draw and a win gain. A loss gains nothing. */
  readonly draw: number;
  readonly win: number;
}

/**
 * A result for every match of a puzzle, and what each runner gains by them. It starts all drawn.
 * A side's share is the halves of a match that it takes: 0 is a loss, 1 a draw and 2 a win.
 */
export class Allocation {
  readonly puzzle: Puzzle;
  /** The home side's share of each match. */
  readonly shares: Uint8Array;
  private readonly matchesByRunner: number[][];
  private readonly gained: number[];

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.shares = new Uint8Array(puzzle.matches.length).fill(1);
    this.matchesByRunner = puzzle.room.map(() => []);
    for (const [match, { home, away }] of puzzle.matches.entries()) {
      this.matchesOf(home).push(match);
      this.matchesOf(away).push(match);
    }
    this.gained = this.matchesByRunner.map((matches) => matches.length * puzzle.draw);
  }

  get runners(): number[] {
    return [...this.matchesByRunner.keys()];
  }

  matchesOf(runner: number): number[] {
    return defined(this.matchesByRunner[runner]);
  }

  opponent(match: number, runner: number): number {
    const { home, away } = defined(this.puzzle.matches[match]);
    return home + away - runner;
  }

  worth(share: number): number {
    return share === 2 ? this.puzzle.win : share * this.puzzle.draw;
  }

  share(match: number, runner: number): number {
    const homeShare = defined(this.shares[match]);
    return defined(this.puzzle.matches[match]).home === runner ? homeShare : 2 - homeShare;
  }

  /** How far a runner is over their room; negative while there is some left. */
  excess(runner: number): number {
    return defined(this.gained[runner]) - defined(this.puzzle.room[runner]);
  }

  give(match: number, runner: number, share: number): void {
    const before = this.share(match, runner);
    this.gain(runner, this.worth(share) - this.worth(before));
    this.gain(this.opponent(match, runner), this.worth(2 - share) - this.worth(2 - before));
    this.shares[match] = defined(this.puzzle.matches[match]).home === runner ? share : 2 - share;
  }

  private gain(runner: number, amount: number): void {
    this.gained[runner] = defined(this.gained[runner]) + amount;
  }
}
