import { defined } from '../../defined';
import type { Pair } from '../table/table';
import type { TitleRace } from './race';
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

/** For each remaining match of the race, the position of its outcome in `OUTCOMES`. */
type Scenario = Uint8Array;

/** No search is needed: a runner can lose every match while any one rival wins every match. */
function clinched({ runners, remaining }: TitleRace, runner: number): Prospect | undefined {
  const { least, divisor, rank } = defined(runners[runner]);
  // With nothing left to play, the table and its tie-breaks have the answer.
  if (remaining.length === 0)
    return { status: rank > 1 ? 'out' : runners[1]?.rank === 1 ? 'clinched-level' : 'clinched' };
  const margins = runners.map((rival, index) =>
    index === runner ? Infinity : least * rival.divisor - rival.most * divisor,
  );
  const margin = Math.min(...margins);
  if (margin < 0) return undefined;
  return { status: margin > 0 ? 'clinched' : 'clinched-level' };
}

/** The runner wins every match, which never hurts them; the search settles the others. */
function scenarioFor(
  race: TitleRace,
  runner: number,
  alone: boolean,
  outOfTime: () => boolean,
): Scenario | 'impossible' | 'undecided' {
  const { most, divisor } = defined(race.runners[runner]);
  const room = race.runners.map((rival, index) => {
    const ceiling = Math.floor((most * rival.divisor - (alone ? 1 : 0)) / divisor);
    return index === runner ? 0 : ceiling - rival.least;
  });
  const isOwn = ({ home, away }: Pair): boolean => home === runner || away === runner;
  const matches = race.remaining.filter((match) => !isOwn(match));
  const shares = solve({ matches, room, win: race.win, draw: race.draw }, outOfTime);
  if (typeof shares === 'string') return shares;
  let next = 0;
  return Uint8Array.from(race.remaining, (match) => {
    if (isOwn(match)) return match.home === runner ? 2 : 0;
    return defined(shares[next++]);
  });
}

/** Exact, or `undecided` when `outOfTime` turns true first. */
export function prospectOf(race: TitleRace, runner: number, outOfTime: () => boolean): Prospect {
  const certain = clinched(race, runner);
  if (certain) return certain;
  const level = scenarioFor(race, runner, false, outOfTime);
  if (level === 'impossible') return { status: 'out' };
  if (level === 'undecided') return { status: 'undecided' };
  const alone = scenarioFor(race, runner, true, outOfTime);
  if (typeof alone !== 'string') return { status: 'alive', scenario: alone };
  return { status: 'alive-level', scenario: level, atBest: alone === 'impossible' };
}
