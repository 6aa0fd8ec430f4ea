import { defined } from '../../../defined';
import { foldName } from '../../../text/names';
import { slotKey, type Match, type Slot } from '../../match';
import { isOpen, isPlayed, outcomeFor, type MatchResult, type Side } from '../../match-result';
import { rulingOn } from '../../table/ranking';
import { findParticipant, type Participant } from '../../tournament';
import { perProgress, type Progress } from '../module';
import type { Swiss } from '../stage';
import type { Card, CardEntry } from './card';
import { swissStandings, type SwissStanding } from './tie-breaks';

export interface SwissPlayer extends Participant {
  readonly slot: Slot;
}

/** White and Black are positions in the start order. */
export interface SwissBoard {
  readonly match: Match;
  readonly white: number;
  readonly black: number;
  readonly result: MatchResult;
}

/** A Swiss stage as its results make it. */
export interface SwissEvent {
  readonly stage: Swiss;
  /** In start order. Those whom an earlier stage has yet to name are missing. */
  readonly players: readonly SwissPlayer[];
  readonly isWaiting: boolean;
  /** The boards of each round that has been paired. */
  readonly rounds: readonly (readonly SwissBoard[])[];
  readonly cards: readonly Card[];
  /** A participant's position in the start order. */
  readonly startOf: ReadonlyMap<number, number>;
}

export function isPaired({ home, away }: Match): boolean {
  return home.kind !== 'unknown' && away.kind !== 'unknown';
}

export function pairedRounds({ matches, byes }: Swiss): number {
  return Math.max(matches.findLast(isPaired)?.round ?? -1, ...byes.map(({ round }) => round)) + 1;
}

/** The start order: by rating, then name. */
export function byRating(one: Participant, other: Participant): number {
  const [first, second] = [foldName(one.name), foldName(other.name)];
  return (
    (other.rating ?? 0) - (one.rating ?? 0) || first.localeCompare(second, 'en', { numeric: true })
  );
}

const RESULTS = { won: 'win', drawn: 'draw', lost: 'loss' } as const;

/** A cancelled game is one that both gave up. */
function entryFor({ result }: SwissBoard, side: Side, opponent: number): CardEntry {
  const colour = side === 'home' ? 'white' : 'black';
  if (isOpen(result)) return { kind: 'game', opponent, colour };
  const kind = isPlayed(result) ? 'game' : 'forfeit';
  return { kind, opponent, colour, result: RESULTS[outcomeFor(result, side) ?? 'lost'] };
}

function playersOf(progress: Progress, stage: Swiss): SwissPlayer[] {
  const players = stage.entrants.flatMap(({ slot }) => {
    const id = progress.occupant(stage, slot);
    return typeof id === 'number'
      ? { ...defined(findParticipant(progress.tournament, id)), slot }
      : [];
  });
  return stage.startOrder === 'rating' && pairedRounds(stage) === 0
    ? players.sort(byRating)
    : players;
}

export const swissEvent = perProgress((progress: Progress, stage: Swiss): SwissEvent => {
  const players = playersOf(progress, stage);
  const startOf = new Map(players.map(({ id }, start) => [id, start]));
  const seatOf = new Map(players.map(({ slot }, start) => [slotKey(slot), start]));
  const rounds = Array.from({ length: pairedRounds(stage) }, (): SwissBoard[] => []);
  const cards = players.map(() => rounds.map((): CardEntry => ({ kind: 'absent', worth: 'zero' })));
  const enter = (start: number | undefined, round: number, entry: CardEntry): void => {
    const card = cards[start ?? -1];
    if (card && round < card.length) card[round] = entry;
  };

  for (const { round, participant, worth } of stage.absences) {
    enter(startOf.get(participant), round, { kind: 'absent', worth });
  }
  for (const { round, participant } of stage.byes)
    enter(startOf.get(participant), round, { kind: 'bye' });
  for (const { match, result } of progress.matches(stage)) {
    const [white, black] = [seatOf.get(slotKey(match.home)), seatOf.get(slotKey(match.away))];
    if (white === undefined || black === undefined) continue;
    const board = { match, white, black, result };
    rounds[match.round]?.push(board);
    enter(white, match.round, entryFor(board, 'home', black));
    enter(black, match.round, entryFor(board, 'away', white));
  }
  const isWaiting = stage.entrants.some(({ slot }) => progress.occupant(stage, slot) === undefined);
  return { stage, players, isWaiting, rounds, cards, startOf };
});

export function playerAt({ players }: SwissEvent, start: number): SwissPlayer {
  return defined(players[start]);
}

export interface RuledStanding extends SwissStanding {
  /** The organiser's reason, where a ruling gave this rank. */
  readonly ruling?: string;
}

/** After the first `rounds` rounds, or with every result so far. Rulings count only in the last table. */
export function standingsOf(event: SwissEvent, rounds = Infinity): RuledStanding[] {
  const { stage, players, cards } = event;
  const table = {
    cards: cards.map((card) => card.slice(0, rounds)),
    ratings: players.map(({ rating }) => rating || undefined),
    points: stage.points,
  };
  const rows = swissStandings(table, stage.tieBreaks);
  if (stage.rulings.length === 0 || rounds < event.rounds.length) return rows;
  const idOf = ({ player }: SwissStanding): number => playerAt(event, player).id;
  return [...new Set(rows.map(({ rank }) => rank))].flatMap((rank) => {
    const tied = rows.filter((row) => row.rank === rank);
    const ruling = tied.length > 1 && rulingOn(stage.rulings, tied.map(idOf));
    if (!ruling) return tied;
    return ruling.order
      .flatMap((id) => tied.filter((row) => idOf(row) === id))
      .map((row, step) => ({ ...row, rank: rank + step, ruling: ruling.reason }));
  });
}
