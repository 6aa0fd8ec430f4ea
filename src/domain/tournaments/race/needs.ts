import { defined } from '../../defined';
import { findEnding, type Allowed, type Ending } from './endings';
import { findPooledEnding, type Pool } from './pool';
import type { TitleRace } from './race';

/** One of the remaining matches of the race and its pool, and the home side's shares that will do. */
export interface Condition {
  readonly match: number;
  readonly shares: readonly number[];
}

/**
 * What a runner needs to end in the first few places, on points.
 *
 * - `through` and `out`: whatever happens.
 * - `open`: the conditions are enough, whatever else happens.
 * - `tie-break`: they can at best end level across the line, and the conditions make sure of that.
 */
export type Need =
  | { readonly status: 'through' | 'out' | 'undecided' }
  | { readonly status: 'open' | 'tie-break'; readonly conditions: readonly Condition[] };

/** Loosens an ending that works, a match at a time, for as long as nothing can then go wrong. */
function conditionsFrom(
  race: TitleRace,
  runner: number,
  ending: Uint8Array,
  any: number[],
  isSafe: (allowed: Allowed) => boolean,
): Condition[] {
  const isOwn = (match: number): boolean =>
    [race.remaining[match]?.home, race.remaining[match]?.away].includes(runner);
  const matches = [...ending.keys()];
  const exact = matches.map((match) => [defined(ending[match])]);
  const ownOnly = exact.map((shares, match) => (isOwn(match) ? shares : any));
  const allowed = isSafe(ownOnly) ? ownOnly : exact;
  for (const match of [...matches.filter((each) => !isOwn(each)), ...matches.filter(isOwn)]) {
    const before = defined(allowed[match]);
    if (before === any) continue;
    const pairs = race.hasDraws
      ? [
          [1, 2],
          [0, 1],
        ].filter((pair) => pair.includes(defined(before[0])))
      : [];
    allowed[match] =
      [any, ...pairs].find((shares) => {
        allowed[match] = shares;
        return isSafe(allowed);
      }) ?? before;
  }
  return allowed.flatMap((shares, match) => (shares === any ? [] : [{ match, shares }]));
}

/** Exact, or `undecided` when `outOfTime` turns true first. */
export function needOf(
  race: TitleRace,
  runner: number,
  places: number,
  outOfTime: () => boolean,
  pool?: Pool,
): Need {
  const any = race.hasDraws ? [0, 1, 2] : [0, 2];
  const races = [race, ...(pool?.groups.map((group) => group.race) ?? [])];
  const free = races.flatMap(({ remaining }) => remaining.map(() => any));
  function find(allowed: Allowed, isIn: boolean, losesTies: boolean): Ending {
    const goal = { runner, places, isIn, losesTies };
    return pool
      ? findPooledEnding(race, pool, allowed, goal, outOfTime)
      : findEnding(race, allowed, goal, outOfTime);
  }

  const slip = find(free, false, true);
  if (typeof slip === 'string') return { status: slip === 'none' ? 'through' : slip };
  for (const losesTies of [true, false]) {
    const ending = find(free, true, losesTies);
    if (ending === 'undecided') return { status: ending };
    if (ending === 'none') continue;
    const isSafe = (allowed: Allowed): boolean =>
      !outOfTime() && find(allowed, false, losesTies) === 'none';
    return {
      status: losesTies ? 'open' : 'tie-break',
      conditions: conditionsFrom(race, runner, ending, any, isSafe),
    };
  }
  return { status: 'out' };
}
