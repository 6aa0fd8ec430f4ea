import { defined } from '../../../domain/defined';
import { substitutesFor } from '../../../domain/tournaments/commands/matches';
import { originOf, tieLabel, type Origin, type TieLabel } from '../../../domain/tournaments/labels';
import { slotKey, type Booking, type Match, type Slot } from '../../../domain/tournaments/match';
import {
  opposite,
  turned,
  winnerOf,
  type MatchResult,
  type Outcome,
  type Score,
  type Side,
} from '../../../domain/tournaments/match-result';
import { doubtAbout, scoreOf } from '../../../domain/tournaments/scoring';
import { firstOf, tieOf } from '../../../domain/tournaments/stages/elimination/ties';
import { treesOf } from '../../../domain/tournaments/stages/elimination/trees';
import type { LiveMatch, Progress } from '../../../domain/tournaments/stages/module';
import { moduleOf } from '../../../domain/tournaments/stages/registry';
import { missingBefore } from '../../../domain/tournaments/stages/round-robin/round-robin';
import { isElimination, type Stage } from '../../../domain/tournaments/stages/stage';
import { findMatch, memoised, nameOf } from '../../../domain/tournaments/tournament';

export interface SideView {
  readonly slot: Slot;
  /** The participant, once known. */
  readonly id: number | undefined;
  readonly name: string | undefined;
  /** Where they will come from, until then. */
  readonly origin: Origin | undefined;
}

export function sideView(progress: Progress, stage: Stage, slot: Slot): SideView {
  const { tournament } = progress;
  const id = progress.occupant(stage, slot);
  if (typeof id === 'number') return { slot, id, name: nameOf(tournament, id), origin: undefined };
  return {
    slot,
    id: undefined,
    name: undefined,
    origin: id === 'bye' ? { kind: 'bye' } : originOf(tournament, slot),
  };
}

export function entrantViews(
  progress: Progress,
  stage: Stage,
): (SideView & { readonly group: number })[] {
  return stage.entrants.map(({ slot, group }) => ({ ...sideView(progress, stage, slot), group }));
}

/** Those between whom a match can be added. */
export function sidesToAdd(progress: Progress, stage: Stage): ReturnType<typeof entrantViews> {
  const sides = moduleOf(stage).sidesToAdd?.(stage) ?? [];
  return sides.map(({ slot, group }) => ({ ...sideView(progress, stage, slot), group }));
}

/** A match's part in a knockout tie. Sides are those of this match. */
interface TieView {
  readonly label: TieLabel;
  /** Which of two matches it is, from 1. */
  readonly leg: number | undefined;
  readonly through: Side | undefined;
  /** On the match that should settle it: whether it ended level and needs a decider. */
  readonly isLevel: boolean;
  readonly aggregate: Score | undefined;
}

export interface MatchView
  extends Booking, Record<Side, SideView>, Pick<LiveMatch, 'result' | 'state'> {
  readonly id: number;
  readonly stage: number;
  readonly round: number;
  /** In a stage of several groups. */
  readonly group: number | undefined;
  /** In a Swiss stage, from 1. */
  readonly board: number | undefined;
  readonly tie: TieView | undefined;
  /** Of the match itself, whatever decider followed. */
  readonly winner: Outcome | undefined;
  /** The sets that each has won. */
  readonly sets: Score | undefined;
  /** Whether the sport would not allow these sets. */
  readonly isDoubtful: boolean;
  /** An entered result that no longer stands, with those who played it. */
  readonly setAside: (Record<Side, string> & { readonly result: MatchResult }) | undefined;
}

const groupsBySlot = memoised(({ entrants }: Stage) =>
  entrants.some(({ group }) => group > 0)
    ? new Map(entrants.map(({ slot, group }) => [slotKey(slot), group]))
    : undefined,
);

function tieView(progress: Progress, stage: Stage, match: Match): TieView | undefined {
  const label = tieLabel(stage, match);
  if (!label) return undefined;
  const { matches, winner, aggregate } = tieOf(progress, firstOf(stage, match));
  const isSecond = match.follows !== undefined;
  const isTurned = isSecond && label.bracket !== 'grand';
  const side = winner === 'home' || winner === 'away' ? winner : undefined;
  const deciding = matches.findLast(
    ({ result, state }) => state === 'ready' && result.kind !== 'cancelled',
  );
  return {
    label,
    leg: matches.length > 1 ? Number(isSecond) + 1 : undefined,
    through: side && isTurned ? opposite(side) : side,
    isLevel: winner === 'level' && deciding?.match === match,
    aggregate: aggregate && isTurned ? turned(aggregate) : aggregate,
  };
}

export function matchView(progress: Progress, stage: Stage, match: Match): MatchView {
  const { result, state, isSetAside } = progress.live(stage, match);
  const name = (side: Side): string => nameOf(progress.tournament, defined(match.playedBy)[side]);
  return {
    ...match.booking,
    id: match.id,
    stage: stage.id,
    round: match.round,
    group: groupsBySlot(stage)?.get(slotKey(match.home)),
    board: moduleOf(stage).boardNumber?.(stage, match),
    home: sideView(progress, stage, match.home),
    away: sideView(progress, stage, match.away),
    result,
    state,
    tie: tieView(progress, stage, match),
    winner: winnerOf(result),
    sets: result.kind === 'sets' ? scoreOf(result, stage.rules) : undefined,
    isDoubtful: doubtAbout(result, stage.rules) !== undefined,
    setAside: isSetAside
      ? { home: name('home'), away: name('away'), result: match.result }
      : undefined,
  };
}

/** Every match of every stage that is to be played, or has been. */
export function allMatches(progress: Progress): MatchView[] {
  return progress.tournament.stages.flatMap((stage) =>
    progress
      .matches(stage)
      .filter(({ state }) => state !== 'unneeded')
      .map(({ match }) => matchView(progress, stage, match)),
  );
}

export interface MatchOptions {
  readonly match: MatchView;
  /** Who could take each side instead. */
  readonly substitutes: Record<Side, readonly SideView[]>;
}

export function matchOptions(progress: Progress, id: number): MatchOptions | undefined {
  const found = findMatch(progress.tournament, id);
  if (!found) return undefined;
  const { stage, match } = found;
  const others = (side: Side): SideView[] =>
    substitutesFor(progress, stage, match, side).map((slot) => sideView(progress, stage, slot));
  return {
    match: matchView(progress, stage, match),
    substitutes: { home: others('home'), away: others('away') },
  };
}

export interface RoundView {
  readonly stage: number;
  readonly round: number;
  readonly matches: readonly MatchView[];
  readonly resting: readonly SideView[];
  /** Whether no match is waiting for its result. A postponed one holds nothing up. */
  readonly complete: boolean;
  /** The match that a classic round is waiting for. */
  readonly missing: MatchView | undefined;
}

/** When several of a group have no match, the round is only partly known: they are not resting. */
function restingIn(stage: Stage, matches: readonly Match[]): Slot[] {
  if (isElimination(stage)) return [];
  const playing = new Set(matches.flatMap(({ home, away }) => [slotKey(home), slotKey(away)]));
  const idle = stage.entrants.filter(({ slot }) => !playing.has(slotKey(slot)));
  return idle
    .filter((one) => !idle.some((other) => other !== one && other.group === one.group))
    .map(({ slot }) => slot);
}

/** A round that an undo has taken away gives the last one. */
export function roundView(progress: Progress, stage: Stage, wanted: number): RoundView {
  const round = Math.min(wanted, stage.roundCount - 1);
  const inRound = stage.matches.filter((match) => match.round === round);
  const matches = inRound
    .map((match) => matchView(progress, stage, match))
    .sort((one, other) => (one.group ?? 0) - (other.group ?? 0));
  const missing = stage.kind === 'round-robin' ? missingBefore(stage, round) : undefined;
  return {
    stage: stage.id,
    round,
    matches,
    resting: restingIn(stage, inRound).map((slot) => sideView(progress, stage, slot)),
    complete: matches.every(({ result, tie }) => result.kind !== 'unplayed' && !tie?.isLevel),
    missing: missing && matchView(progress, stage, missing),
  };
}

export interface TreeView {
  /** Children come before their parents, so the root is last. */
  readonly nodes: readonly {
    readonly column: number;
    readonly row: number;
    /** The position in `nodes` of the tie that its winner goes on to. */
    readonly parent: number | undefined;
    readonly matches: readonly [MatchView, ...MatchView[]];
    /** From 1, for a participant who starts here. */
    readonly seeds: Partial<Record<Side, number>>;
  }[];
  readonly columns: number;
  readonly rows: number;
}

export function bracketView(progress: Progress, stage: Stage, mostColumns?: number): TreeView[] {
  const seeds = new Map(
    stage.entrants.map(({ slot }, at) => [
      slotKey(slot),
      'id' in slot && !stage.feed ? at + 1 : undefined,
    ]),
  );
  return treesOf(stage, mostColumns).map(({ nodes, columns, rows }) => ({
    columns,
    rows,
    nodes: nodes.map(({ match, column, row, parent }) => {
      const [, ...later] = tieOf(progress, match).matches;
      return {
        column,
        row,
        parent:
          parent === undefined ? undefined : nodes.findIndex((node) => node.match.id === parent),
        matches: [
          matchView(progress, stage, match),
          ...later.map((each) => matchView(progress, stage, each.match)),
        ],
        seeds: { home: seeds.get(slotKey(match.home)), away: seeds.get(slotKey(match.away)) },
      };
    }),
  }));
}
