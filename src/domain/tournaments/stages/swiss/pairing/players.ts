import { defined } from '../../../../defined';
import { toHundredths } from '../../../constants';
import { isWin, otherColour, pointsFor, scoreOf } from '../card';
import type { Card, Points } from '../card';
import type { Colour } from '../constants';

/** All that the pairing of a round depends on. Players are positions in the start order, from 0. */
export interface PairingRequest {
  /** Everyone's, absent or not, with every result in. */
  readonly cards: readonly Card[];
  readonly absent: readonly number[];
  readonly points: Points;
  readonly firstColour: Colour;
  readonly isLastRound: boolean;
  /** Each player's club, when clubs are to be kept apart in this round. */
  readonly clubs?: readonly (string | undefined)[];
}

export const STRENGTH = { none: 0, mild: 1, strong: 2, absolute: 3 } as const;

type Float = 'down' | 'up' | undefined;

/** A player who is present, as the rules see them. */
export interface PresentPlayer {
  readonly start: number;
  readonly score: number;
  /** Each opponent really played, with the round, from 0. */
  readonly met: ReadonlyMap<number, number>;
  /** Of the games really played. */
  readonly colours: readonly Colour[];
  /** Whites minus Blacks. */
  readonly difference: number;
  readonly preference: Colour | undefined;
  readonly strength: number;
  /** The colour that falls to them when nothing else decides. */
  readonly lotColour: Colour;
  /** Last round, and the round before. */
  readonly floats: readonly [Float, Float];
  readonly unplayed: number;
  readonly mayHaveBye: boolean;
  readonly isTopscorer: boolean;
  readonly club: string | undefined;
}

/** Those present, by rank: score, then start number. */
export function rankedPlayers(request: PairingRequest): PresentPlayer[] {
  const { cards, points, firstColour } = request;
  const absent = new Set(request.absent);
  const players: PresentPlayer[] = [];
  // Someone who has never been paired takes no number in the alternation of colours.
  let number = 0;
  for (const [start, card] of cards.entries()) {
    if (!absent.has(start) || card.some(({ kind }) => kind !== 'absent')) number++;
    if (absent.has(start)) continue;
    const score = scoreOf(card, points);
    const games = card.flatMap((entry, round) =>
      entry.kind === 'game' ? [{ opponent: entry.opponent, colour: entry.colour, round }] : [],
    );
    const colours = games.map(({ colour }) => colour);
    const difference = colours.reduce((sum, colour) => sum + (colour === 'white' ? 1 : -1), 0);
    const [preference, strength] = colourPreference(colours, difference);
    players.push({
      start,
      score,
      met: new Map(games.map(({ opponent, round }) => [opponent, round])),
      colours,
      difference,
      preference,
      strength,
      lotColour: number % 2 === 1 ? firstColour : otherColour(firstColour),
      floats: [floatIn(request, card, card.length - 1), floatIn(request, card, card.length - 2)],
      unplayed: card.length - games.length,
      mayHaveBye: !card.some((entry) => entry.kind !== 'game' && isWin(entry)),
      isTopscorer: request.isLastRound && 2 * score > card.length * toHundredths(points.win),
      club: request.clubs?.[start],
    });
  }
  return players.sort(byRank);
}

type Ranked = Pick<PresentPlayer, 'score' | 'start'>;

export function byRank(one: Ranked, other: Ranked): number {
  return other.score - one.score || one.start - other.start;
}

function colourPreference(
  colours: readonly Colour[],
  difference: number,
): [Colour | undefined, number] {
  const last = colours.at(-1);
  const balancing = difference > 0 ? 'black' : 'white';
  if (!last) return [undefined, STRENGTH.none];
  if (Math.abs(difference) > 1) return [balancing, STRENGTH.absolute];
  if (last === colours.at(-2)) return [otherColour(last), STRENGTH.absolute];
  return difference === 0 ? [otherColour(last), STRENGTH.mild] : [balancing, STRENGTH.strong];
}

function floatIn({ cards, points }: PairingRequest, card: Card, round: number): Float {
  const entry = card[round];
  if (!entry) return undefined;
  if (entry.kind !== 'game') {
    const isDown = entry.kind === 'bye' || pointsFor(entry, points) > toHundredths(points.loss);
    return isDown ? 'down' : undefined;
  }
  const before = (of: Card): number => scoreOf(of.slice(0, round), points);
  const lead = before(card) - before(defined(cards[entry.opponent]));
  if (lead === 0) return undefined;
  return lead > 0 ? 'down' : 'up';
}

/** Why two players may never be paired. The round is from 0. */
export type Ban =
  | { readonly rule: 'met'; readonly round: number }
  | { readonly rule: 'same-colour'; readonly colour: Colour };

export function banOn(one: PresentPlayer, other: PresentPlayer): Ban | undefined {
  const round = one.met.get(other.start);
  if (round !== undefined) return { rule: 'met', round };
  const mustHaveSame =
    one.strength === STRENGTH.absolute &&
    other.strength === STRENGTH.absolute &&
    one.preference === other.preference;
  if (!mustHaveSame || one.isTopscorer || other.isTopscorer) return undefined;
  return { rule: 'same-colour', colour: defined(one.preference) };
}
