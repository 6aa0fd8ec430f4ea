import { defined } from '../../../domain/defined';
import { SIDES } from '../../../domain/tournaments/constants';
import { opposite, outcomeFor, type SideOutcome } from '../../../domain/tournaments/match-result';
import type { Pool } from '../../../domain/tournaments/race/pool';
import { raceOf, type TitleRace } from '../../../domain/tournaments/race/race';
import { scoreOf } from '../../../domain/tournaments/scoring';
import type { Progress } from '../../../domain/tournaments/stages/module';
import {
  leadAt,
  placeOfRank,
  type GroupTable,
} from '../../../domain/tournaments/stages/round-robin/tables';
import type { RoundRobin } from '../../../domain/tournaments/stages/stage';
import type { Pair } from '../../../domain/tournaments/table/table';
import { tableAt } from '../../../domain/tournaments/table-at';
import { explain, type TieBreakComparison } from '../../../domain/tournaments/table/ranking';
import {
  placings,
  standings,
  trajectories,
  type Standing,
} from '../../../domain/tournaments/table/standings';
import { findParticipant, sourceOf, type Withdrawal } from '../../../domain/tournaments/tournament';
import { sideView, type SideView } from './matches';

function sidesOf(
  progress: Progress,
  stage: RoundRobin,
  { slots }: GroupTable,
): (entrant: number) => SideView {
  return (entrant) => sideView(progress, stage, defined(slots[entrant]));
}

/** What the first places of a group lead to: the next stage, where there are several. */
interface Qualifying {
  /** How many go through for certain. */
  readonly places: number;
  /** How many of those in the next place go through too, as the best of all the groups. */
  readonly best: number;
}

function qualifying({ tournament }: Progress, stage: RoundRobin, group: number): Qualifying {
  const takes = (place: number) => (other: (typeof tournament.stages)[number]) =>
    other.entrants.some(
      ({ slot }) => slot.kind === 'place' && slot.group === group && slot.place === place,
    );
  const later = tournament.stages.filter((other) => sourceOf(other) === stage.id);
  const next = later.find(takes(1));
  let places = 0;
  while (next && takes(places + 1)(next)) places++;
  const pooled = (next ?? later[0])?.entrants.filter(
    ({ slot }) => slot.kind === 'rank' && placeOfRank(stage, slot.rank).place === places + 1,
  );
  return { places, best: pooled?.length ?? 0 };
}

export interface StandingView extends Standing, SideView {
  readonly withdrawal: Withdrawal | undefined;
}

export interface GroupView extends Qualifying {
  readonly group: number;
  readonly rows: readonly StandingView[];
  /** The last round whose adjustments it shows. */
  readonly adjustedThrough: number;
}

function groupView(
  progress: Progress,
  stage: RoundRobin,
  group: number,
  lastRound?: number,
): GroupView {
  const table = tableAt(progress, stage, group, lastRound);
  const side = sidesOf(progress, stage, table);
  const rows = standings(table).map((row) => {
    const who = side(row.entrant);
    return {
      ...row,
      ...who,
      withdrawal: findParticipant(progress.tournament, who.id ?? -1)?.withdrawal,
    };
  });
  const adjustedThrough = Math.max(-1, ...table.adjustments.map(({ round }) => round));
  return { group, rows, adjustedThrough, ...qualifying(progress, stage, group) };
}

export function groupViews(progress: Progress, stage: RoundRobin, lastRound?: number): GroupView[] {
  return Array.from({ length: stage.groups }, (_, group) =>
    groupView(progress, stage, group, lastRound),
  );
}

export interface BrokenTie {
  readonly above: SideView;
  readonly below: SideView;
  readonly comparisons: readonly (Omit<TieBreakComparison, 'among'> & {
    readonly among?: SideView[];
  })[];
}

/** Those whom no tie-break separates: they share a rank, unless a ruling has ordered them. */
export interface UnbrokenTie {
  readonly sharing: readonly SideView[];
  readonly ruling: string | undefined;
}

export type TieExplanation = BrokenTie | UnbrokenTie;

/** Down the table: those who are level on everything, and what separates two neighbours who are tied. */
export function explanations(
  progress: Progress,
  stage: RoundRobin,
  group: number,
  lastRound?: number,
): TieExplanation[] {
  const table = tableAt(progress, stage, group, lastRound);
  const side = sidesOf(progress, stage, table);
  const ranked = placings(table);
  const found: TieExplanation[] = [];
  let sharing: SideView[] = [];
  for (const [index, placing] of ranked.entries()) {
    const above = side(placing.account.entrant);
    const next = ranked[index + 1];
    const comparisons = next && explain(placing, next);
    sharing.push(above);
    if (comparisons?.every((each) => each.above === each.below)) continue;
    if (sharing.length > 1) found.push({ sharing, ruling: placing.ruling });
    sharing = [];
    if (!next || !comparisons) continue;
    found.push({
      above,
      below: side(next.account.entrant),
      comparisons: comparisons.map((each) => ({ ...each, among: each.among?.map(side) })),
    });
  }
  return found;
}

/** A meeting as the entrant of the row saw it. */
interface Meeting {
  readonly outcome: SideOutcome;
  readonly score?: readonly [own: number, other: number];
}

interface Heading extends SideView {
  readonly entrant: number;
}

export interface CrossTable {
  readonly columns: readonly Heading[];
  readonly rows: readonly (Heading & { readonly cells: readonly Meeting[][] })[];
}

/** A square of the cross table, whose rows and columns are in the order of the standings. */
export function crossTable(
  progress: Progress,
  stage: RoundRobin,
  group: number,
  top: number,
  left: number,
  size: number,
): CrossTable {
  const table = tableAt(progress, stage, group);
  const side = sidesOf(progress, stage, table);
  const order = standings(table).map(({ entrant }) => ({ entrant, ...side(entrant) }));
  const columns = order.slice(left, left + size);
  const rows = order
    .slice(top, top + size)
    .map((heading) => ({ ...heading, cells: columns.map((): Meeting[] => []) }));
  const rowOf = new Map(rows.map((row) => [row.entrant, row]));
  const columnOf = new Map(columns.map(({ entrant }, index) => [entrant, index]));
  for (const match of table.rounds.flat()) {
    for (const own of SIDES) {
      const { result } = match;
      const cell = rowOf.get(match[own])?.cells[columnOf.get(match[opposite(own)]) ?? -1];
      const outcome = cell && outcomeFor(result, own);
      if (!outcome) continue;
      const score =
        result.kind === 'score' || result.kind === 'sets'
          ? scoreOf(result, stage.rules)
          : undefined;
      cell.push({ outcome, score: score && [score[own], score[opposite(own)]] });
    }
  }
  return { columns, rows };
}

export interface PositionLine extends Heading {
  readonly ranks: readonly number[];
}

export function positions(progress: Progress, stage: RoundRobin, group: number): PositionLine[] {
  const table = tableAt(progress, stage, group, Infinity);
  const side = sidesOf(progress, stage, table);
  return trajectories(table).map((line) => ({ ...line, ...side(line.entrant) }));
}

export interface RaceStanding extends Qualifying {
  readonly race: TitleRace;
  readonly pool: Pool | undefined;
  /** By runner, and then those of each group of the pool. */
  readonly sides: readonly SideView[];
  /** The matches of the race and its pool, whose sides are positions in `sides`. */
  readonly remaining: readonly Pair[];
}

/** The race is about the end, so it takes in adjustments that are still to come. */
export function raceView(progress: Progress, stage: RoundRobin, group: number): RaceStanding {
  const { places, best } = qualifying(progress, stage, group);
  const own = tableAt(progress, stage, group, Infinity);
  const race = raceOf(own);
  const others = Array.from({ length: best > 0 ? stage.groups : 0 }, (_, other) => other)
    .filter((other) => other !== group)
    .map((other) => tableAt(progress, stage, other, Infinity))
    .map((table) => ({ table, race: raceOf(table) }))
    .filter((other) => other.race.runners.length > places);
  const sides: SideView[] = [];
  const remaining = [{ table: own, race }, ...others].flatMap((each) => {
    const [first, side] = [sides.length, sidesOf(progress, stage, each.table)];
    sides.push(...each.race.runners.map(({ entrant }) => side(entrant)));
    return each.race.remaining.map(({ home, away }) => ({
      home: first + home,
      away: first + away,
    }));
  });
  const groups = others.map((other) => ({
    race: other.race,
    lead: leadAt(stage, own, other.table, places),
  }));
  return { race, pool: best > 0 ? { best, groups } : undefined, sides, remaining, places, best };
}
