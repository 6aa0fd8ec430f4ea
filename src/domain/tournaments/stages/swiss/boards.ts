import type { Match, Slot } from '../../match';
import { UNPLAYED } from '../../match-result';
import { memoised, positionOf } from '../../tournament';
import type { Swiss } from '../stage';
import { suggestedRounds } from './constants';
import { isPaired, pairedRounds } from './event';

/** A board keeps its id and its booking whoever sits at it, so a timetable outlasts the pairing. */

const UNKNOWN: Slot = { kind: 'unknown' };

export type Sides = Pick<Match, 'home' | 'away'>;

function boardsFor(
  stage: Swiss,
  round: number,
  sides: readonly Sides[],
  newMatchId: () => number,
): Match[] {
  const before = stage.matches.filter((match) => match.round === round);
  return sides.map((each, at) => ({
    id: before[at]?.id ?? newMatchId(),
    round,
    ...each,
    result: UNPLAYED,
    booking: before[at]?.booking,
  }));
}

/** The stage with these boards in a round, and no result in it. */
export function withRound(
  stage: Swiss,
  round: number,
  sides: readonly Sides[],
  newMatchId: () => number,
): Swiss {
  const matches = [
    ...stage.matches.filter((match) => match.round < round),
    ...boardsFor(stage, round, sides, newMatchId),
    ...stage.matches.filter((match) => match.round > round),
  ];
  return { ...stage, matches };
}

export function emptyBoards(count: number): Sides[] {
  return Array.from({ length: count }, () => ({ home: UNKNOWN, away: UNKNOWN }));
}

/** Gives the stage its number of rounds, and each one that is not paired a board for every two entrants. */
export function withEmptyBoards(stage: Swiss, newMatchId: () => number): Swiss {
  const paired = pairedRounds(stage);
  const roundCount = Math.max(paired, stage.rounds ?? suggestedRounds(stage.entrants.length));
  const empty = emptyBoards(Math.floor(stage.entrants.length / 2));
  const matches = stage.matches.filter(isPaired);
  for (let round = paired; round < roundCount; round++) {
    matches.push(...boardsFor(stage, round, empty, newMatchId));
  }
  const absences = stage.absences.filter(({ round }) => round < roundCount);
  return { ...stage, roundCount, matches, absences };
}

const firstOfRounds = memoised(
  (matches: readonly Match[]) =>
    new Map(matches.map(({ round }, at) => [round, at] as const).reverse()),
);

/** From 1. */
export function boardNumber({ matches }: Swiss, { id, round }: Match): number {
  return positionOf(matches, id) - (firstOfRounds(matches).get(round) ?? 0) + 1;
}
