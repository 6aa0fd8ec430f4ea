import { defined } from '../../defined';
import type { Outcome } from '../match-result';
import type { Pair } from '../tournament';
import type { Race } from './race';
import { solve } from './search';

/**
 * What can still happen to a runner, on points alone.
 *
 * - `clinched`: first and alone, whatever happens.
 * - `clinched-level`: nobody can pass them, but somebody can finish level.
 * - `alive`: the scenario puts them first and alone.
 * - `alive-level`: the scenario puts them level at the top; `atBest` when no results do better.
 */
export type Prospect =
  | { readonly status: 'clinched' | 'clinched-level' | 'out' | 'undecided' }
  | { readonly status: 'alive'; readonly scenario: Scenario }
  | { readonly status: 'alive-level'; readonly scenario: Scenario; readonly atBest: boolean };

/** An outcome for each remaining match of the race, in order. */
export type Scenario = readonly Outcome[];

const OUTCOME_OF_SHARE = ['away', 'draw', 'home'] as const;

function matchesLeft({ runners, remaining }: Race): number[] {
  const counts = runners.map(() => 0);
  for (const { home, away } of remaining) {
    for (const side of [home, away]) counts[side] = defined(counts[side]) + 1;
  }
  return counts;
}

/** No search is needed: a runner can lose every match while any one rival wins every match. */
function clinched(race: Race, runner: number, left: readonly number[]): Prospect | undefined {
  const { points, divisor } = defined(race.runners[runner]);
  const worst = points + defined(left[runner]) * race.worth.loss;
  const margins = race.runners.map((rival, index) => {
    const best = rival.points + defined(left[index]) * race.worth.win;
    return index === runner ? Infinity : worst * rival.divisor - best * divisor;
  });
  const margin = Math.min(...margins);
  if (margin < 0) return undefined;
  return { status: margin > 0 ? 'clinched' : 'clinched-level' };
}

/** The runner wins every match, which never hurts them; the search settles the others. */
function scenarioFor(
  race: Race,
  runner: number,
  left: readonly number[],
  alone: boolean,
  outOfTime: () => boolean,
): Scenario | 'impossible' | 'undecided' {
  const { win, draw, loss } = race.worth;
  const { points, divisor } = defined(race.runners[runner]);
  const best = points + defined(left[runner]) * win;
  const room = race.runners.map((rival, index) => {
    const ceiling = Math.floor((best * rival.divisor - (alone ? 1 : 0)) / divisor);
    return index === runner ? 0 : ceiling - rival.points - defined(left[index]) * loss;
  });
  const isOwn = ({ home, away }: Pair): boolean => home === runner || away === runner;
  const matches = race.remaining.filter((match) => !isOwn(match));
  const shares = solve({ matches, room, win: win - loss, draw: draw - loss }, outOfTime);
  if (typeof shares === 'string') return shares;
  let next = 0;
  return race.remaining.map((match) => {
    if (isOwn(match)) return match.home === runner ? 'home' : 'away';
    return defined(OUTCOME_OF_SHARE[defined(shares[next++])]);
  });
}

/** Exact, or `undecided` when `outOfTime` turns true first. */
export function prospectOf(race: Race, runner: number, outOfTime: () => boolean): Prospect {
  const left = matchesLeft(race);
  const certain = clinched(race, runner, left);
  if (certain) return certain;
  const level = scenarioFor(race, runner, left, false, outOfTime);
  if (level === 'impossible') return { status: 'out' };
  if (level === 'undecided') return { status: 'undecided' };
  const alone = scenarioFor(race, runner, left, true, outOfTime);
  if (typeof alone !== 'string') return { status: 'alive', scenario: alone };
  return { status: 'alive-level', scenario: level, atBest: alone === 'impossible' };
}
