import { defined } from '../../defined';
import { findEnding, type Allowed, type Ending, type Goal } from './endings';
import type { TitleRace } from './race';

interface OtherGroup {
  readonly race: TitleRace;
  /** Once it and the runner's group are both complete: the sign of its lead, tie-breaks included. */
  readonly lead: number | undefined;
}

/** The best few of those who just miss the certain places go through too, compared per match. */
export interface Pool {
  readonly best: number;
  /** Their remaining matches are numbered on from those of the runner's group. */
  readonly groups: readonly OtherGroup[];
}

const anyEnding = (allowed: Allowed): number[] => allowed.map(([share]) => defined(share));

/** The least and most points per match that whoever ends at `position`, from 0, can have. */
function averagesAt(
  { runners, remaining, win, draw }: TitleRace,
  position: number,
  shares: readonly number[],
): number[] {
  const ranges = runners.map((runner) => ({ ...runner }));
  for (const [match, share] of shares.entries()) {
    const { home, away } = defined(remaining[match]);
    for (const [side, own] of [[home, share] as const, [away, 2 - share] as const]) {
      const [range, gain] = [defined(ranges[side]), defined([0, draw, win][own])];
      range.least += gain;
      range.most -= win - gain;
    }
  }
  const nth = (key: 'least' | 'most'): number =>
    defined(ranges.map((each) => each[key] / each.divisor).sort((a, b) => b - a)[position]);
  const [low, high] = [nth('least'), nth('most')];
  // A cancelled match leaves some with fewer, so it matters who is there.
  const candidates = remaining.length > 0 ? ranges : [defined(ranges[position])];
  return candidates.flatMap(({ least, most, divisor, matches }) => {
    const [from, to] = [Math.max(low, least / divisor), Math.min(high, most / divisor)];
    return from > to ? [] : [from, to].map((value) => matches && value / (matches / divisor));
  });
}

/** An ending of another group whose entry to the pool is below this average, or above it, as the goal needs. */
function otherEnding(
  { race, lead }: OtherGroup,
  allowed: Allowed,
  average: number,
  { places, isIn, losesTies }: Goal,
  outOfTime: () => boolean,
): Ending {
  const serves = (margin: number): boolean => (margin > 0 || (margin === 0 && losesTies)) !== isIn;
  if (lead !== undefined) return serves(lead) ? new Uint8Array() : 'none';
  const untried: number[][] = [];
  const shares: number[] = [];
  for (;;) {
    const verdicts = averagesAt(race, places, shares).map((each) => serves(each - average));
    const isEnd = shares.length === allowed.length;
    const canServe = verdicts.includes(true);
    // At the end, only a tie-break leaves it in doubt.
    if (!verdicts.includes(false) || (isEnd && canServe && losesTies !== isIn))
      return Uint8Array.from([...shares, ...anyEnding(allowed.slice(shares.length))]);
    if (canServe && !isEnd) untried.push([...defined(allowed[shares.length])]);
    while (untried.at(-1)?.length === 0) untried.pop();
    if (untried.length === 0) return 'none';
    if (outOfTime()) return 'undecided';
    shares.splice(untried.length - 1, Infinity, defined(untried.at(-1)?.pop()));
  }
}

/** As `findEnding`, where the next place can do too. Groups share no match, so each is searched alone. */
export function findPooledEnding(
  race: TitleRace,
  pool: Pool,
  allowed: Allowed,
  goal: Goal,
  outOfTime: () => boolean,
): Ending {
  const { runner, places, isIn } = goal;
  const own = allowed.slice(0, race.remaining.length);
  const within = (extra: boolean): Ending =>
    findEnding(race, own, { ...goal, places: places + Number(extra) }, outOfTime);
  const shares = anyEnding(allowed);

  const alone = within(!isIn);
  const ending = alone === 'none' ? within(isIn) : alone;
  if (typeof ending === 'string') return ending;
  const whole = Uint8Array.from(shares);
  whole.set(ending);
  if (ending === alone) return whole;

  const { least, matches } = defined(race.runners[runner]);
  const points = race.remaining.reduce((sum, { home, away }, match) => {
    const share = defined(ending[match]);
    const taken = home === runner ? share : away === runner ? 2 - share : 0;
    return sum + defined([0, race.draw, race.win][taken]);
  }, least);
  let wanted = isIn ? pool.groups.length - pool.best + 1 : pool.best;
  let first = own.length;
  for (const group of pool.groups) {
    const theirs = allowed.slice(first, first + group.race.remaining.length);
    const found =
      wanted > 0
        ? otherEnding(group, theirs, matches && points / matches, goal, outOfTime)
        : 'none';
    if (found === 'undecided') return found;
    if (found !== 'none') {
      whole.set(found, first);
      wanted--;
    }
    first += theirs.length;
  }
  return wanted > 0 ? 'none' : whole;
}
