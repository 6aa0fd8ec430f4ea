import { defined } from '../../../../defined';
import type { PairingRule } from '../constants';
import { BestMatchings } from '../matching/best-matchings';
import type { PresentPlayer } from './players';

/** Everyone still to be paired, and one way to pair them all. */
export interface Unpaired {
  /** By rank. With an odd number, the number after the last player stands for the bye. */
  readonly players: readonly PresentPlayer[];
  readonly mates: readonly number[];
  readonly mayMeet: (one: number, other: number) => boolean;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

/**
 * A score group and those who came down to it. Players are numbered by rank from 0: the movers,
 * the residents, and then everyone below, so a player goes down when their mate is past its end.
 */
export class Bracket {
  /** The ways to pair the rest of the round that are still the best for this bracket. */
  readonly ways: BestMatchings<PairingRule>;
  /** The residents' score. */
  readonly score: number;
  readonly movers: readonly number[];
  readonly residents: readonly number[];
  readonly members: readonly number[];
  /** The members and the next score group. */
  readonly withNextGroup: readonly number[];
  /** Every unpaired player, and the bye's number if there is one. */
  readonly everyone: readonly number[];
  readonly bye: number | undefined;
  private readonly players: readonly PresentPlayer[];

  constructor({ players, mates, mayMeet }: Unpaired, moverCount: number) {
    const endOfGroup = (first: number): number =>
      players.findLastIndex(({ score }) => score >= (players[first]?.score ?? -Infinity)) + 1;
    const end = endOfGroup(moverCount);
    this.players = players;
    this.ways = new BestMatchings(mayMeet, mates);
    this.score = this.player(moverCount).score;
    this.movers = range(0, moverCount);
    this.residents = range(moverCount, end);
    this.members = range(0, end);
    this.withNextGroup = range(0, endOfGroup(end));
    this.everyone = range(0, players.length);
    this.bye = mates.length > players.length ? players.length : undefined;
  }

  player(number: number): PresentPlayer {
    return defined(this.players[number]);
  }

  has(number: number): boolean {
    return number < this.members.length;
  }

  /** Those of `numbers` who are paired within the bracket, in the way at hand. */
  paired(numbers: readonly number[]): number[] {
    return numbers.filter((number) => this.has(this.ways.mateOf(number)));
  }

  /** Keeps the ways in which `holds(player, their mate)` is true of the fewest of `numbers`. */
  fewest(
    rule: PairingRule,
    numbers: readonly number[],
    holds: (number: number, mate: number) => boolean,
  ): void {
    if (numbers.length > 0) this.ways.minimise(rule, numbers, (one, mate) => +holds(one, mate));
  }
}
