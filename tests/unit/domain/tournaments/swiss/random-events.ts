import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { CardEntry } from '../../../../../src/domain/tournaments/stages/swiss/card';
import { pairRound } from '../../../../../src/domain/tournaments/stages/swiss/pairing/pair-round';
import type { PairingRequest } from '../../../../../src/domain/tournaments/stages/swiss/pairing/players';
import type { TrfEvent } from '../../../../../src/domain/tournaments/stages/swiss/trf/layout';

export const CHESS = { win: 1, draw: 0.5, loss: 0 };

/** Gives whole numbers below its argument. */
export function dice(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (sides: number) => uniformInt(generator, 0, sides - 1);
}

const RESULTS = [
  ['game', 'win', 'loss'],
  ['game', 'loss', 'win'],
  ['game', 'draw', 'draw'],
  ['forfeit', 'win', 'loss'],
  ['forfeit', 'loss', 'win'],
  ['forfeit', 'loss', 'loss'],
] as const;

/**
 * The request for each round of a small event with byes, absences, forfeits and late entries. Some
 * rounds are then paired at random, as if by hand, which makes histories that the rules never would.
 */
export function* randomRequests(seed: number) {
  const roll = dice(seed);
  const [size, rounds] = [4 + roll(8), 3 + roll(6)];
  const cards = Array.from({ length: size }, (): CardEntry[] => []);
  const joins = cards.map(() => (roll(8) === 0 ? 1 + roll(2) : 0));
  const clubs = roll(6) === 0 ? cards.map(() => ['North', 'South', undefined][roll(3)]) : undefined;
  const points = roll(6) === 0 ? { win: 3, draw: 1, loss: 0 } : CHESS;
  const firstColour = roll(2) ? 'white' : 'black';
  const byHand = roll(4);
  for (let round = 0; round < rounds; round++) {
    const absent = [...cards.keys()].filter((start) => round < joins[start] || roll(15) === 0);
    const isLastRound = round === rounds - 1 || roll(3) === 0;
    const request: PairingRequest = {
      cards: structuredClone(cards),
      absent,
      points,
      firstColour,
      isLastRound,
      clubs,
    };
    yield request;

    const paired = pairRound(request);
    let order = [...cards.keys()].filter((start) => !absent.includes(start));
    if (paired.ok && roll(3) >= byHand) {
      const { boards, bye } = paired.value;
      order = [
        ...boards.flatMap(({ white, black }) => [white, black]),
        ...(bye === undefined ? [] : [bye]),
      ];
    } else {
      order = order
        .map((start) => [roll(1000), start])
        .sort(([a], [b]) => a - b)
        .map(([, start]) => start);
    }
    for (const start of absent) {
      const worth =
        round < joins[start] ? 'zero' : (['zero', 'half', 'half', 'full'] as const)[roll(4)];
      cards[start].push({ kind: 'absent', worth });
    }
    for (const last of order.splice(order.length - (order.length % 2)))
      cards[last].push({ kind: 'bye' });
    while (order.length > 0) {
      const [white, black] = order.splice(0, 2);
      const [kind, ours, theirs] = RESULTS[roll(10) === 0 ? 3 + roll(3) : roll(3)];
      cards[white].push({ kind, opponent: black, colour: 'white', result: ours });
      cards[black].push({ kind, opponent: white, colour: 'black', result: theirs });
    }
  }
}

/** What each round of an event read from a TRF file was paired from. */
export function requestsOf({ players, points, firstColour, rounds }: TrfEvent): PairingRequest[] {
  return players[0].card.map((_, round) => ({
    cards: players.map(({ card }) => card.slice(0, round)),
    absent: players.flatMap(({ card }, start) => (card[round].kind === 'absent' ? start : [])),
    points,
    firstColour,
    isLastRound: round === rounds - 1,
  }));
}
