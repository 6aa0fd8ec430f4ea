import * as v from 'valibot';
import { OUTCOMES, SIDES } from './constants';

export const whole = v.pipe(v.number(), v.integer(), v.minValue(0));

const side = v.picklist(SIDES);
export const scoreSchema = v.object({ home: whole, away: whole });

/** What settles a knockout tie that ends level, in this order. No table counts it. */
const decider = v.optional(
  v.object({
    /** The score of the match after extra time. */
    extraTime: v.optional(scoreSchema),
    shootOut: v.optional(scoreSchema),
    winner: v.optional(side),
  }),
);

export const resultSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['unplayed', 'postponed', 'cancelled']) }),
  v.object({ kind: v.literal('outcome'), winner: v.picklist(OUTCOMES), decider }),
  v.object({ kind: v.literal('score'), ...scoreSchema.entries, decider }),
  v.object({
    kind: v.literal('sets'),
    sets: v.array(scoreSchema),
    retired: v.optional(side),
    decider,
  }),
  v.object({ kind: v.literal('forfeit'), by: v.picklist([...SIDES, 'both']) }),
]);

/** Closed, so that "not played" can never be taken for a goalless draw. */
export type MatchResult = Readonly<v.InferOutput<typeof resultSchema>>;
export type PlayedResult = Extract<MatchResult, { kind: 'outcome' | 'score' | 'sets' }>;
export type SetsResult = Extract<MatchResult, { kind: 'sets' }>;
export type Decider = NonNullable<PlayedResult['decider']>;
export type Side = (typeof SIDES)[number];
export type Score = Readonly<Record<Side, number>>;
export type Outcome = Side | 'draw';
export type SideOutcome = 'won' | 'drawn' | 'lost';

export const UNPLAYED: MatchResult = { kind: 'unplayed' };
export const CANCELLED: MatchResult = { kind: 'cancelled' };

export function isPlayed(result: MatchResult): result is PlayedResult {
  return result.kind === 'outcome' || result.kind === 'score' || result.kind === 'sets';
}

/** Whether the result counts in a table. */
export function isDecided(result: MatchResult): boolean {
  return isPlayed(result) || result.kind === 'forfeit';
}

/** Whether the match is still to be played. */
export function isOpen({ kind }: MatchResult): boolean {
  return kind === 'unplayed' || kind === 'postponed';
}

export function opposite(one: Side): Side {
  return one === 'home' ? 'away' : 'home';
}

export function forfeits(result: MatchResult, one: Side): boolean {
  return result.kind === 'forfeit' && result.by !== opposite(one);
}

export function leaderOf({ home, away }: Score): Outcome {
  if (home === away) return 'draw';
  return home > away ? 'home' : 'away';
}

export function setsWon(sets: readonly Score[]): Score {
  const won = (one: Side): number => sets.filter((set) => leaderOf(set) === one).length;
  return { home: won('home'), away: won('away') };
}

/** Who won the match itself, whatever decider followed. Nobody wins a double forfeit. */
export function winnerOf(result: MatchResult): Outcome | undefined {
  switch (result.kind) {
    case 'outcome':
      return result.winner;
    case 'score':
      return leaderOf(result);
    case 'sets':
      return result.retired ? opposite(result.retired) : leaderOf(setsWon(result.sets));
    case 'forfeit':
      return result.by === 'both' ? undefined : opposite(result.by);
    default:
      return undefined;
  }
}

/** How the match went for one side, if it is decided. */
export function outcomeFor(result: MatchResult, one: Side): SideOutcome | undefined {
  if (!isDecided(result)) return undefined;
  const winner = winnerOf(result);
  if (winner === 'draw') return 'drawn';
  return winner === one ? 'won' : 'lost';
}

export function turned({ home, away }: Score): Score {
  return { home: away, away: home };
}

/** The same result, told with the sides the other way round. */
export function mirrored(result: MatchResult): MatchResult {
  if (result.kind === 'forfeit' && result.by !== 'both')
    return { ...result, by: opposite(result.by) };
  if (!isPlayed(result)) return result;
  const { extraTime, shootOut, winner } = result.decider ?? {};
  const rest = result.decider && {
    decider: {
      extraTime: extraTime && turned(extraTime),
      shootOut: shootOut && turned(shootOut),
      winner: winner && opposite(winner),
    },
  };
  switch (result.kind) {
    case 'outcome':
      return {
        ...result,
        ...rest,
        winner: result.winner === 'draw' ? 'draw' : opposite(result.winner),
      };
    case 'score':
      return { ...result, ...rest, ...turned(result) };
    case 'sets': {
      const retired = result.retired && opposite(result.retired);
      return { ...result, ...rest, sets: result.sets.map(turned), retired };
    }
  }
}
