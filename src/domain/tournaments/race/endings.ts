import { defined } from '../../defined';
import type { TitleRace } from './race';

/** For each remaining match, the home side's shares that it may end with: 0 a loss, 1 a draw, 2 a win. */
export type Allowed = readonly (readonly number[])[];

export interface Goal {
  readonly runner: number;
  readonly places: number;
  /** Whether to look for an ending that keeps the runner in those places, or puts them out. */
  readonly isIn: boolean;
  /** Whether a rival who ends level counts as being above. */
  readonly losesTies: boolean;
}

export type Ending = Uint8Array | 'none' | 'undecided';

/**
 * An ending that meets the goal, by depth-first search. The runner's own matches need none: their
 * best result, or their worst, serves the goal on both sides. Nor does a match of a rival who is
 * sure to end above the runner, or below.
 */
export function findEnding(
  race: TitleRace,
  allowed: Allowed,
  goal: Goal,
  outOfTime: () => boolean,
): Ending {
  const { runners, remaining, win } = race;
  const { runner, places, isIn, losesTies } = goal;
  if (remaining.length === 0) {
    // The table and its tie-breaks have the answer.
    const { rank } = defined(runners[runner]);
    const position = losesTies ? runners.filter((each) => each.rank <= rank).length : rank;
    return position <= places === isIn ? new Uint8Array() : 'none';
  }
  const worth = [0, race.draw, win];
  const shares = new Uint8Array(remaining.length);
  const gained = runners.map(() => 0);
  const left = runners.map(() => 0);
  const at = (values: readonly number[], index: number): number => defined(values[index]);

  function give(match: number, share: number, sign: 1 | -1): void {
    const { home, away } = defined(remaining[match]);
    shares[match] = share;
    gained[home] = at(gained, home) + sign * at(worth, share);
    gained[away] = at(gained, away) + sign * at(worth, 2 - share);
    for (const side of [home, away]) left[side] = at(left, side) - sign;
  }
  const extreme = (match: number, isHigh: boolean): number =>
    (isHigh ? Math.max : Math.min)(...defined(allowed[match]));

  const open: number[] = [];
  for (const [match, { home, away }] of remaining.entries()) {
    for (const side of [home, away]) left[side] = at(left, side) + 1;
    if (home === runner || away === runner)
      give(match, extreme(match, (home === runner) === isIn), 1);
    else open.push(match);
  }
  const own = defined(runners[runner]);
  // What each rival must gain to end above the runner.
  const needed = runners.map(({ least, divisor }, rival) => {
    const level = ((own.least + at(gained, runner)) * divisor) / own.divisor;
    return rival === runner
      ? Infinity
      : (losesTies ? Math.ceil(level) : Math.floor(level) + 1) - least;
  });
  const shortBy = (rival: number): number => at(needed, rival) - at(gained, rival);
  const isAbove = (rival: number): boolean => shortBy(rival) <= 0;
  const canBeAbove = (rival: number): boolean => shortBy(rival) <= at(left, rival) * win;
  const isSettled = (rival: number): boolean => isAbove(rival) || !canBeAbove(rival);
  const count = (test: (rival: number) => boolean): number =>
    needed.filter((_, rival) => test(rival)).length;

  /** The likeliest share comes last. */
  function choicesFor(match: number): number[] {
    const { home, away } = defined(remaining[match]);
    if (isSettled(home) || isSettled(away)) return [extreme(match, isSettled(home) === isIn)];
    return defined(allowed[match]).toSorted((one, other) =>
      shortBy(home) > shortBy(away) === isIn ? one - other : other - one,
    );
  }

  const path: number[][] = [];
  for (;;) {
    const [isOut, staysIn] = [count(isAbove) >= places, count(canBeAbove) < places];
    if (isIn ? staysIn : isOut) {
      for (const match of open.slice(path.length)) shares[match] = extreme(match, true);
      return shares;
    }
    if (!isOut && !staysIn) {
      path.push(choicesFor(at(open, path.length)));
    } else {
      for (;;) {
        const choices = path.at(-1);
        if (!choices) return 'none';
        const match = at(open, path.length - 1);
        give(match, defined(shares[match]), -1);
        if (choices.length > 0) break;
        path.pop();
      }
      if (outOfTime()) return 'undecided';
    }
    give(at(open, path.length - 1), defined(path.at(-1)?.pop()), 1);
  }
}
