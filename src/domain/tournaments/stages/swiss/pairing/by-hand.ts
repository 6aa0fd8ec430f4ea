import { defined } from '../../../../defined';
import type { Colour } from '../constants';
import { cheapestMatching } from '../matching/cheapest-matching';
import { colourFor } from './colours';
import {
  banOn,
  byRank,
  rankedPlayers,
  STRENGTH,
  type PairingRequest,
  type PresentPlayer,
} from './players';

/** Positions in the start order. Without Black, White has the bye. */
export interface Seats {
  readonly white: number;
  readonly black?: number;
}

/** A rule that a board made by hand breaks. Rounds count from 0. */
export type Breach = { readonly players: readonly number[] } & (
  | { readonly rule: 'met'; readonly round: number }
  | { readonly rule: 'same-colour' | 'must-have' | 'prefers'; readonly colour: Colour }
  | { readonly rule: 'second-bye' | 'scores' | 'club' }
);

/** Everyone as the rules see them, present or not, by start order. */
function everyone(request: PairingRequest): PresentPlayer[] {
  return rankedPlayers({ ...request, absent: [] }).sort((one, other) => one.start - other.start);
}

export function breachesOf(request: PairingRequest, boards: readonly Seats[]): Breach[] {
  const all = everyone(request);
  return boards.flatMap((seats): Breach[] => {
    const white = defined(all[seats.white]);
    const black = all[seats.black ?? -1];
    if (!black) return white.mayHaveBye ? [] : [{ rule: 'second-bye', players: [white.start] }];
    const players = [white.start, black.start];
    const ban = banOn(white, black);
    const breaches: Breach[] = ban ? [{ ...ban, players }] : [];
    for (const [player, given] of [
      [white, 'white'],
      [black, 'black'],
    ] as const) {
      const { preference: colour, strength, start } = player;
      if (!colour || colour === given || ban?.rule === 'same-colour') continue;
      breaches.push({
        rule: strength === STRENGTH.absolute ? 'must-have' : 'prefers',
        colour,
        players: [start],
      });
    }
    if (white.score !== black.score) breaches.push({ rule: 'scores', players });
    if (white.club !== undefined && white.club === black.club)
      breaches.push({ rule: 'club', players });
    return breaches;
  });
}

/** The colours that the rules give to two players. */
export function seated(request: PairingRequest, one: number, other: number): Required<Seats> {
  const all = everyone(request);
  return withColours(defined(all[one]), defined(all[other]));
}

function withColours(one: PresentPlayer, other: PresentPlayer): Required<Seats> {
  const [white, black] = colourFor(one, other)[0] === 'white' ? [one, other] : [other, one];
  return { white: white.start, black: black.start };
}

/**
 * Where to start from when the rules allow no pairing: as few forbidden boards as possible, a
 * second meeting counting double, and then neighbours in rank.
 */
export function leastForbidden(request: PairingRequest): Seats[] {
  const players = rankedPlayers(request);
  const size = players.length + (players.length % 2);
  const found = cheapestMatching(size, (one, other) => {
    const [first, second] = [defined(players[Math.min(one, other)]), players[Math.max(one, other)]];
    const ban = second && banOn(first, second);
    const offence = second
      ? { met: 2, 'same-colour': 1, none: 0 }[ban?.rule ?? 'none']
      : +!first.mayHaveBye;
    return offence * size ** 2 + Math.abs(one - other) - 1;
  });
  if (!('mates' in found)) throw new Error('A complete graph has a perfect matching');
  return players.flatMap((player, one): Seats[] => {
    const mate = players[defined(found.mates[one])];
    if (!mate) return [{ white: player.start }];
    return byRank(player, mate) < 0 ? [withColours(player, mate)] : [];
  });
}
