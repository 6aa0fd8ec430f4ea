import { defined } from '../../../domain/defined';
import { groupedBy } from '../../../domain/grouped-by';
import { foldName } from '../../../domain/text/names';
import { fromHundredths, toHundredths } from '../../../domain/tournaments/constants';
import type { Booking } from '../../../domain/tournaments/match';
import { isOpen, type MatchResult } from '../../../domain/tournaments/match-result';
import type { Progress } from '../../../domain/tournaments/stages/module';
import type { Swiss } from '../../../domain/tournaments/stages/stage';
import { scoreOf, type CardEntry } from '../../../domain/tournaments/stages/swiss/card';
import type { Absence, SwissTieBreak } from '../../../domain/tournaments/stages/swiss/constants';
import {
  playerAt,
  standingsOf,
  swissEvent,
  type RuledStanding,
  type SwissEvent,
} from '../../../domain/tournaments/stages/swiss/event';
import type { Reason } from '../../../domain/tournaments/stages/swiss/pairing/pair-round';
import type { Presence } from '../../../domain/tournaments/stages/swiss/player-commands';
import type { SwissProblem } from '../../../domain/tournaments/stages/swiss/reports';
import { nextProblem } from '../../../domain/tournaments/stages/swiss/round-commands';
import { nameOf, type Participant } from '../../../domain/tournaments/tournament';

interface SwissPlayerView extends Participant {
  /** From 1. */
  readonly start: number;
}

function playerView(event: SwissEvent, start: number): SwissPlayerView {
  const { id, name, rating, club, category, withdrawal } = playerAt(event, start);
  return { id, name, rating, club, category, withdrawal, start: start + 1 };
}

export interface SwissStatus {
  /** How many rounds have been paired. */
  readonly paired: number;
  /** Why the next round cannot be paired, if it cannot. */
  readonly obstacle: SwissProblem | undefined;
  /** In start order. */
  readonly players: readonly SwissPlayerView[];
}

export function swissStatus(progress: Progress, stage: Swiss): SwissStatus {
  const event = swissEvent(progress, stage);
  return {
    paired: event.rounds.length,
    obstacle: nextProblem(event),
    players: event.players.map((_, start) => playerView(event, start)),
  };
}

/** With their points before the round. */
export interface SeatView extends Pick<Participant, 'id' | 'name'> {
  readonly points: number;
}

export interface SwissBoardView extends Booking {
  readonly match: number;
  /** From 1. */
  readonly number: number;
  readonly white: SeatView;
  readonly black: SeatView;
  readonly result: MatchResult;
}

export interface SwissRoundView {
  readonly round: number;
  readonly isPaired: boolean;
  readonly boards: readonly SwissBoardView[];
  /** Boards with no result. */
  readonly open: number;
  readonly byes: readonly SeatView[];
  /** Announced, if the round is still to be paired. */
  readonly absent: readonly (SeatView & { readonly worth: Absence })[];
}

export function swissRound(progress: Progress, stage: Swiss, round: number): SwissRoundView {
  const event = swissEvent(progress, stage);
  const seat = (start: number): SeatView => ({
    id: playerAt(event, start).id,
    name: playerAt(event, start).name,
    points: fromHundredths(scoreOf(defined(event.cards[start]).slice(0, round), stage.points)),
  });
  const boards = (event.rounds[round] ?? []).map(({ match, white, black, result }, at) => ({
    ...match.booking,
    match: match.id,
    number: at + 1,
    white: seat(white),
    black: seat(black),
    result,
  }));
  const rows = attendance(progress, stage, round);
  return {
    round,
    isPaired: round < event.rounds.length,
    boards,
    open: boards.filter(({ result }) => isOpen(result)).length,
    byes: rows.flatMap(({ presence }, start) => (presence === 'bye' ? seat(start) : [])),
    absent: rows.flatMap(({ presence }, start) => {
      if (presence === 'here' || presence === 'board' || presence === 'bye') return [];
      return { ...seat(start), worth: presence === 'left' ? 'zero' : presence };
    }),
  };
}

export interface AttendanceRow extends SwissPlayerView {
  readonly presence: Presence | 'board' | 'bye';
}

/** In start order. */
export function attendance(progress: Progress, stage: Swiss, round: number): AttendanceRow[] {
  const event = swissEvent(progress, stage);
  const announced = new Map(
    stage.absences
      .filter((each) => each.round === round)
      .map((each) => [each.participant, each.worth]),
  );
  return event.players.map(({ id, withdrawal }, start) => {
    const entry = event.cards[start]?.[round];
    let presence: AttendanceRow['presence'] = announced.get(id) ?? (withdrawal ? 'left' : 'here');
    if (entry)
      presence = entry.kind === 'absent' ? entry.worth : entry.kind === 'bye' ? 'bye' : 'board';
    return { ...playerView(event, start), presence };
  });
}

export type WhyView =
  | { readonly origin: 'file' | 'hand' }
  | { readonly origin: 'bye' }
  /** `natural` is the name of the opponent who was turned down. */
  | { readonly origin: 'rules'; readonly reason: Reason; readonly natural: string | undefined };

/** Only what was stored when the round was paired. Without `black`, it is about White's bye. */
export function why(
  { tournament }: Progress,
  stage: Swiss,
  round: number,
  white: number,
  black?: number,
): WhyView {
  if (black === undefined) {
    const by = stage.byes.find((bye) => bye.round === round && bye.participant === white)?.by;
    return { origin: by === 'rules' ? 'bye' : (by ?? 'file') };
  }
  const pairing = stage.pairings.find(
    (each) => each.round === round && each.white === white && each.black === black,
  );
  if (!pairing?.reason) return { origin: pairing ? 'hand' : 'file' };
  const { reason } = pairing;
  return {
    origin: 'rules',
    reason,
    natural: reason.refusal && nameOf(tournament, reason.refusal.opponent),
  };
}

export interface SwissRow extends SwissPlayerView {
  /** Within its table. */
  readonly rank: number;
  readonly points: number;
  /** In the order of the table's tie-breaks. */
  readonly values: readonly number[];
  /** The organiser's reason, where a ruling gave this rank. */
  readonly ruling: string | undefined;
  /** An opponent is the number of their row in the whole table, from 1. */
  readonly card: readonly CardEntry[];
}

export interface SwissTable {
  /** The number of its first row, from 1. */
  readonly first: number;
  /** The points of all its players, in view or not. */
  readonly total: number;
  /** The category or club, which is blank for those with none. The whole table has no name. */
  readonly name: string | undefined;
  readonly rows: readonly SwissRow[];
}

export interface SwissTables {
  readonly tieBreaks: readonly SwissTieBreak[];
  /** How many rounds they take in. */
  readonly rounds: number;
  readonly isUnderWay: boolean;
  readonly tables: readonly SwissTable[];
  /** The first tie that a prize could hang on, with everyone in it, of any category or club. */
  readonly prizeTie: readonly SwissPlayerView[] | undefined;
}

const PRIZES = 3;

/** Each category or club is ranked as in the whole table, and numbered afresh. The range counts rows across tables. */
export function swissTables(
  progress: Progress,
  stage: Swiss,
  by?: 'category' | 'club',
  lastRound?: number,
  [from, to]: readonly [number, number] = [0, Infinity],
): SwissTables {
  const event = swissEvent(progress, stage);
  const rounds = Math.min(event.rounds.length, (lastRound ?? Infinity) + 1);
  const standings = standingsOf(event, rounds);
  const rowOf = new Map(standings.map(({ player }, at) => [player, at + 1]));
  const nameOfTable = ({ player }: RuledStanding): string | undefined =>
    by && (playerAt(event, player)[by] ?? '');
  const tables = groupedBy(standings, (standing) =>
    by ? foldName(nameOfTable(standing) ?? '') : '',
  );
  const sorted = [...tables].sort(
    ([one], [other]) => +!one - +!other || one.localeCompare(other, 'en', { numeric: true }),
  );
  const contested = sorted.flatMap(([, all]) =>
    all.slice(0, PRIZES).filter(({ rank }, at) => all[at + 1]?.rank === rank),
  )[0]?.rank;
  const tied = standings.filter(({ rank }) => rank === contested);
  function rowFor(
    { player, rank, points, values, ruling }: RuledStanding,
    all: readonly RuledStanding[],
  ): SwissRow {
    const card = defined(event.cards[player])
      .slice(0, rounds)
      .map((entry) =>
        'opponent' in entry ? { ...entry, opponent: defined(rowOf.get(entry.opponent)) } : entry,
      );
    const own = 1 + all.findIndex((other) => other.rank === rank);
    return { ...playerView(event, player), rank: own, points, values, ruling, card };
  }

  let passed = 0;
  const isUnderWay = event.rounds[rounds - 1]?.some(({ result }) => isOpen(result)) ?? false;
  return {
    tieBreaks: stage.tieBreaks,
    rounds,
    isUnderWay,
    prizeTie: tied.length > 0 ? tied.map(({ player }) => playerView(event, player)) : undefined,
    tables: sorted.flatMap(([, rows]) => {
      const name = nameOfTable(defined(rows[0]));
      const start = Math.max(0, from - passed);
      const shown = rows.slice(start, Math.max(0, to - passed)).map((row) => rowFor(row, rows));
      passed += rows.length;
      const total = fromHundredths(rows.reduce((sum, { points }) => sum + toHundredths(points), 0));
      return shown.length > 0 ? { name, first: start + 1, total, rows: shown } : [];
    }),
  };
}
