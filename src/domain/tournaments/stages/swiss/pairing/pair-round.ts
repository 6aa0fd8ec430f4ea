import { defined } from '../../../../defined';
import { fail, ok, type Result } from '../../../../result';
import { fromHundredths } from '../../../constants';
import { scoreOf } from '../card';
import type { ColourRule } from '../constants';
import { cheapestMatching, type Obstacle } from '../matching/cheapest-matching';
import { Bracket, range, type Unpaired } from './bracket';
import { colourFor } from './colours';
import { applyCriteria } from './criteria';
import { takeFirstInOrder } from './order';
import { banOn, byRank, rankedPlayers, type PairingRequest, type PresentPlayer } from './players';
import { explainedPairs, type RejectedOpponent } from './reasons';

/** What "Why this opponent?" tells. Scores are in points, as they were at the time of pairing. */
export interface Reason {
  /** The score of the lower-ranked player, in whose score group the pair was made. */
  readonly group: number;
  /** Whether White is the higher-ranked player. */
  readonly whiteLeads: boolean;
  /** The score of the higher-ranked player, who floated down if it is not the group's. */
  readonly score: number;
  readonly colours: ColourRule;
  readonly refusal?: RejectedOpponent;
}

export interface PairedBoard {
  readonly white: number;
  readonly black: number;
  readonly reason: Reason;
}

export interface RoundPairing {
  readonly boards: readonly PairedBoard[];
  readonly bye: number | undefined;
}

/** Why no pairing exists. */
export type Deadlock =
  | { readonly code: 'too-few-present' }
  | { readonly code: 'nobody-for-bye' }
  /** `players` may only meet each other and `others`, which always leaves someone out. */
  | {
      readonly code: 'left-over';
      readonly players: readonly number[];
      readonly others: readonly number[];
    };

/** Pairs a round by the FIDE Dutch system (C.04.3, February 2026). Progress goes from 0 to 1. */
export function pairRound(
  request: PairingRequest,
  onProgress?: (share: number) => void,
): Result<RoundPairing, Deadlock> {
  const players = rankedPlayers(request);
  if (players.length < 2) return fail({ code: 'too-few-present' });
  const size = players.length + (players.length % 2);
  const mayMeet = meetingTable(players, size);
  const any = cheapestMatching(size, (one, other) => (mayMeet(one, other) ? 0 : Infinity));
  if (!('mates' in any)) return fail(deadlock(players, any));

  const boards: PairedBoard[] = [];
  let unpaired: Unpaired = { players, mates: any.mates, mayMeet };
  let numbers = range(0, size);
  for (let moverCount = 0; moverCount < unpaired.players.length;) {
    const bracket = new Bracket(unpaired, moverCount);
    applyCriteria(bracket);
    const pairs = explainedPairs(bracket, takeFirstInOrder(bracket));
    for (const { higher, lower, refusal } of pairs) {
      boards.push(board(bracket.player(higher), bracket.player(lower), refusal));
    }
    moverCount = bracket.members.length - 2 * pairs.length;

    const paired = new Set(bracket.paired(bracket.members));
    const left = range(0, numbers.length).filter((one) => !paired.has(one));
    const renumbered = new Map(left.map((one, index) => [one, index]));
    const original = (numbers = numbers.filter((_, one) => !paired.has(one)));
    unpaired = {
      players: unpaired.players.filter((_, one) => !paired.has(one)),
      mates: left.map((one) => defined(renumbered.get(bracket.ways.mateOf(one)))),
      mayMeet: (one, other) => mayMeet(defined(original[one]), defined(original[other])),
    };
    onProgress?.(1 - unpaired.players.length / players.length);
  }
  return ok({ boards: inBoardOrder(boards, request), bye: unpaired.players[0]?.start });
}

/** The absolute criteria, worked out once. The number after the last player is the bye. */
function meetingTable(players: readonly PresentPlayer[], size: number): Unpaired['mayMeet'] {
  const table = new Uint8Array(size * size);
  for (const [one, player] of players.entries()) {
    for (let other = one + 1; other < size; other++) {
      const opponent = players[other];
      const isAllowed = opponent ? !banOn(player, opponent) : player.mayHaveBye;
      table[one * size + other] = table[other * size + one] = +isAllowed;
    }
  }
  return (one, other) => table[one * size + other] === 1;
}

function deadlock(players: readonly PresentPlayer[], { crowd, outlets }: Obstacle): Deadlock {
  if (players.length % 2 === 1 && !players.some(({ mayHaveBye }) => mayHaveBye)) {
    return { code: 'nobody-for-bye' };
  }
  const starts = (numbers: readonly number[]): number[] =>
    numbers.flatMap((number) => players[number]?.start ?? []);
  return { code: 'left-over', players: starts(crowd), others: starts(outlets) };
}

function board(
  higher: PresentPlayer,
  lower: PresentPlayer,
  refusal: RejectedOpponent | undefined,
): PairedBoard {
  const [colour, colours] = colourFor(higher, lower);
  const whiteLeads = colour === 'white';
  const [white, black] = whiteLeads ? [higher, lower] : [lower, higher];
  const reason = {
    group: fromHundredths(lower.score),
    whiteLeads,
    score: fromHundredths(higher.score),
    colours,
  };
  return {
    white: white.start,
    black: black.start,
    reason: refusal ? { ...reason, refusal } : reason,
  };
}

/** By the score of the higher-ranked player, then the sum of both, then that player's start number. */
export function inBoardOrder<Board extends Pick<PairedBoard, 'white' | 'black'>>(
  boards: readonly Board[],
  { cards, points }: Pick<PairingRequest, 'cards' | 'points'>,
): Board[] {
  const ranks = cards.map((card, start) => ({ start, score: scoreOf(card, points) }));
  return boards
    .map((board) => {
      const [white, black] = [defined(ranks[board.white]), defined(ranks[board.black])];
      const higher = byRank(white, black) < 0 ? white : black;
      return { board, ...higher, sum: white.score + black.score };
    })
    .sort((one, other) => other.score - one.score || other.sum - one.sum || one.start - other.start)
    .map(({ board }) => board);
}
