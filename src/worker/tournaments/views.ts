import { defined } from '../../domain/defined';
import {
  isDecided,
  isOpen,
  opposite,
  verdictFor,
  type MatchResult,
  type Verdict,
} from '../../domain/tournaments/match-result';
import {
  countedResult,
  currentRound,
  hasResult,
  missingBefore,
} from '../../domain/tournaments/progress';
import { explain, rank, type Comparison } from '../../domain/tournaments/ranking';
import { resting } from '../../domain/tournaments/schedule';
import { standings, trajectories } from '../../domain/tournaments/standings';
import { Tally } from '../../domain/tournaments/tally';
import {
  matchAt,
  nameOf,
  type Booking,
  type MatchId,
  type Tournament,
} from '../../domain/tournaments/tournament';

export interface Overview extends Omit<Tournament, 'rounds'> {
  readonly roundCount: number;
  readonly currentRound: number;
  /** Whether there is any result yet. */
  readonly started: boolean;
  /** Matches that count in the table, and matches still to play. */
  readonly decided: number;
  readonly open: number;
  readonly hasDates: boolean;
}

export function overview(tournament: Tournament): Overview {
  const { rounds, ...head } = tournament;
  let decided = 0;
  let open = 0;
  for (const round of rounds) {
    for (const match of round) {
      const result = countedResult(tournament, match);
      if (isDecided(result)) decided++;
      else if (isOpen(result)) open++;
    }
  }
  return {
    ...head,
    roundCount: rounds.length,
    currentRound: currentRound(tournament),
    started: rounds.some(hasResult),
    decided,
    open,
    hasDates: rounds.some((round) => round.some(({ booking }) => booking?.date)),
  };
}

export interface MatchView extends MatchId, Booking {
  readonly home: string;
  readonly away: string;
  /** As it counts. */
  readonly result: MatchResult;
  /** Whether a withdrawal settles it, in place of what was entered. */
  readonly byWithdrawal: boolean;
}

function matchView(tournament: Tournament, id: MatchId): MatchView {
  const match = matchAt(tournament, id);
  const result = countedResult(tournament, match);
  return {
    ...id,
    ...match.booking,
    home: nameOf(tournament, match.home),
    away: nameOf(tournament, match.away),
    result,
    byWithdrawal: result !== match.result,
  };
}

export interface RoundView {
  readonly round: number;
  readonly matches: readonly MatchView[];
  readonly resting: readonly string[];
  /** Whether no match is waiting for its result. A postponed one holds nothing up. */
  readonly complete: boolean;
  /** The match that a classic round is waiting for. */
  readonly missing: MatchView | undefined;
}

/** A round that an undo has taken away gives the last one. */
export function roundView(tournament: Tournament, wanted: number): RoundView {
  const round = Math.min(wanted, tournament.rounds.length - 1);
  const matches = defined(tournament.rounds[round]).map((_, match) =>
    matchView(tournament, { round, match }),
  );
  const idle = resting(tournament, round);
  const missing = tournament.rules === 'classic' ? missingBefore(tournament, round) : undefined;
  return {
    round,
    matches,
    // When several have no match, the round is only partly known: they are not resting.
    resting: idle.length === 1 ? idle.map((participant) => nameOf(tournament, participant)) : [],
    complete: matches.every(({ result }) => result.kind !== 'unplayed'),
    missing: missing && matchView(tournament, missing),
  };
}

export interface BrokenTie {
  readonly above: string;
  readonly below: string;
  readonly comparisons: readonly (Omit<Comparison, 'among'> & { readonly among?: string[] })[];
}

export type Explanation = BrokenTie | { readonly sharing: readonly string[] };

/** Down the table: those who share a rank, and what separates two neighbours who are tied. */
export function explanations(
  tournament: Tournament,
  lastRound = tournament.rounds.length - 1,
): Explanation[] {
  const placings = rank(tournament, new Tally(tournament).through(lastRound).accounts);
  const name = (participant: number): string => nameOf(tournament, participant);
  const found: Explanation[] = [];
  let sharing: string[] = [];
  for (const [index, placing] of placings.entries()) {
    const above = name(placing.account.participant);
    const next = placings[index + 1];
    const comparisons = next && explain(placing, next);
    sharing.push(above);
    if (comparisons?.every((each) => each.above === each.below)) continue;
    if (sharing.length > 1) found.push({ sharing });
    sharing = [];
    if (!next || !comparisons) continue;
    found.push({
      above,
      below: name(next.account.participant),
      comparisons: comparisons.map((each) => ({ ...each, among: each.among?.map(name) })),
    });
  }
  return found;
}

/** A meeting as the participant of the row saw it. */
interface Meeting {
  readonly verdict: Verdict;
  readonly score?: readonly [own: number, other: number];
}

interface Heading {
  readonly participant: number;
  readonly name: string;
}

export interface CrossTable {
  readonly columns: readonly Heading[];
  readonly rows: readonly (Heading & { readonly cells: readonly Meeting[][] })[];
}

/** A square of the cross table, whose rows and columns are in the order of the standings. */
export function crossTable(
  tournament: Tournament,
  top: number,
  left: number,
  size: number,
): CrossTable {
  const order = standings(tournament).map(({ participant, name }) => ({ participant, name }));
  const columns = order.slice(left, left + size);
  const rows = order
    .slice(top, top + size)
    .map((heading) => ({ ...heading, cells: columns.map((): Meeting[] => []) }));
  const rowOf = new Map(rows.map((row) => [row.participant, row]));
  const columnOf = new Map(columns.map(({ participant }, index) => [participant, index]));
  for (const matches of tournament.rounds) {
    for (const match of matches) {
      for (const side of ['home', 'away'] as const) {
        const cell = rowOf.get(match[side])?.cells[columnOf.get(match[opposite(side)]) ?? -1];
        if (!cell) continue;
        const result = countedResult(tournament, match);
        const verdict = verdictFor(result, side);
        if (!verdict) continue;
        const score =
          result.kind === 'score' ? ([result[side], result[opposite(side)]] as const) : undefined;
        cell.push({ verdict, score });
      }
    }
  }
  return { columns, rows };
}

export interface PositionLine {
  readonly participant: number;
  readonly name: string;
  readonly ranks: readonly number[];
}

export function positions(tournament: Tournament): PositionLine[] {
  return trajectories(tournament).map((line) => ({
    ...line,
    name: nameOf(tournament, line.participant),
  }));
}
