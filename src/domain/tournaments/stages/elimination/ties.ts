import { defined } from '../../../defined';
import { SIDES } from '../../constants';
import type { Match, Slot } from '../../match';
import {
  forfeits,
  isOpen,
  isPlayed,
  leaderOf,
  mirrored,
  opposite,
  winnerOf,
  type MatchResult,
  type Outcome,
  type Score,
  type Side,
} from '../../match-result';
import { scoreOf } from '../../scoring';
import { findMatch, memoised, positionOf } from '../../tournament';
import {
  holderAt,
  perProgress,
  type LiveMatch,
  type Occupant,
  type Progress,
  type Tiers,
} from '../module';
import type { Stage } from '../stage';

/** A tie is one match, two legs, or a final and its second. Its sides are those of its first match. */

const secondsIn = memoised(
  (matches: readonly Match[]) =>
    new Map(matches.flatMap(({ follows, id }) => (follows === undefined ? [] : [[follows, id]]))),
);

export function secondOf({ matches }: Stage, first: Match): Match | undefined {
  return matches[positionOf(matches, secondsIn(matches).get(first.id) ?? -1)];
}

export function firstOf({ matches }: Stage, match: Match): Match {
  return match.follows === undefined ? match : defined(matches[positionOf(matches, match.follows)]);
}

/** `level` needs a decider. `nobody` goes through when both stay away, or the tie is cancelled. */
export type TieWinner = Side | 'nobody' | 'level' | undefined;

function sumOf(scores: readonly Score[]): Score {
  return scores.reduce(
    (sum, { home, away }) => ({ home: sum.home + home, away: sum.away + away }),
    { home: 0, away: 0 },
  );
}

/** Goals or sets where every leg has them, and otherwise legs won. */
function aggregateOf(stage: Stage, legs: readonly MatchResult[]): Score {
  const byWins = legs.some((leg) => leg.kind === 'outcome');
  return sumOf(
    legs.map((leg) =>
      byWins
        ? { home: Number(winnerOf(leg) === 'home'), away: Number(winnerOf(leg) === 'away') }
        : scoreOf(leg, stage.rules),
    ),
  );
}

/** Who wins over these legs, all told with the same side at home. */
export function winnerOver(stage: Stage, all: readonly MatchResult[]): TieWinner {
  if (all.some(isOpen)) return undefined;
  const legs = all.filter(({ kind }) => kind !== 'cancelled');
  const last = legs.at(-1);
  // Whoever does not finish the last leg is out, whatever their lead.
  if (!last || !isPlayed(last))
    return SIDES.find((side) => last && !forfeits(last, side)) ?? 'nobody';
  if (last.kind === 'sets' && last.retired) return opposite(last.retired);

  const { extraTime, shootOut, winner } = last.decider ?? {};
  const steps: (Outcome | undefined)[] = [
    leaderOf(aggregateOf(stage, legs)),
    extraTime && leaderOf(aggregateOf(stage, legs.with(-1, { kind: 'score', ...extraTime }))),
    shootOut && leaderOf(shootOut),
    winner,
  ];
  return steps.find((step) => step === 'home' || step === 'away') ?? 'level';
}

export interface LiveTie {
  readonly matches: readonly [LiveMatch, ...LiveMatch[]];
  readonly winner: TieWinner;
  /** Over two legs, once both are settled. */
  readonly aggregate: Score | undefined;
}

export const tieOf = perProgress((progress, match: Match): LiveTie => {
  const { stage } = defined(findMatch(progress.tournament, match.id));
  const first = progress.live(stage, match);
  const next = secondOf(stage, match);
  const second = next && progress.live(stage, next);
  const matches: LiveTie['matches'] = second ? [first, second] : [first];
  if (first.state === 'waiting') return { matches, winner: undefined, aggregate: undefined };
  if (second && match.stake?.bracket !== 'grand') {
    const legs = [first.result, mirrored(second.result)];
    return {
      matches,
      winner: winnerOver(stage, legs),
      aggregate: legs.some(isOpen) ? undefined : aggregateOf(stage, legs),
    };
  }
  const deciding =
    second && second.state !== 'unneeded' && second.state !== 'waiting' ? second : first;
  return { matches, winner: winnerOver(stage, [deciding.result]), aggregate: undefined };
});

function tiesOf(progress: Progress, stage: Stage): LiveTie[] {
  return stage.matches.filter(({ stake }) => stake).map((match) => tieOf(progress, match));
}

/** By the last tie that each played: its best place for the winner, and its worst for the loser. */
export function tiers(stage: Stage, progress: Progress): Tiers {
  const places = new Map<number, number>();
  for (const {
    matches: [first],
    winner,
  } of tiesOf(progress, stage)) {
    const { best, worst } = defined(first.match.stake);
    for (const side of SIDES) {
      const id = first[side];
      if (typeof id === 'number') places.set(id, winner === side ? best : worst);
    }
  }
  return [...new Set(places.values())]
    .sort((one, other) => one - other)
    .map((place) => [...places.keys()].filter((id) => places.get(id) === place));
}

export function holder(stage: Stage, slot: Slot, progress: Progress): Occupant | readonly number[] {
  if (!('tie' in slot)) {
    return slot.kind === 'rank' && progress.isOver(stage)
      ? holderAt(tiers(stage, progress), slot.rank)
      : undefined;
  }
  const {
    matches: [first],
    winner,
  } = tieOf(progress, defined(stage.matches[positionOf(stage.matches, slot.tie)]));
  if (winner === undefined || winner === 'level') return undefined;
  return winner === 'nobody' ? 'bye' : first[slot.kind === 'winner' ? winner : opposite(winner)];
}

export function goesOn(stage: Stage, progress: Progress): boolean {
  return tiesOf(progress, stage).some(({ winner }) => winner === undefined || winner === 'level');
}
