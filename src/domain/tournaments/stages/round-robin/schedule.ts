import { defined } from '../../../defined';
import type { Pair } from '../../table/table';
import { bergerRound, classicRound, firstLegRound } from './pairing';

/** The rounds of one group, whose entrants count from 0. */
export type Schedule = readonly (readonly Pair[])[];

export type Formula = 'classic' | 'berger';

/** The rounds of one leg, from 1, derived from those of the first. */
export function legOf(first: Schedule, leg: number): Pair[][] {
  return first.map((_, index) => {
    const { round, swapped } = firstLegRound(first.length, (leg - 1) * first.length + index + 1);
    return defined(first[round - 1]).map(({ home, away }) =>
      swapped ? { home: away, away: home } : { home, away },
    );
  });
}

/** With an odd count, whoever would meet the missing last number rests. */
export function generate(formula: Formula, count: number, legs: number): Pair[][] {
  const size = count + (count % 2);
  const first = Array.from({ length: size - 1 }, (_, round) =>
    (formula === 'classic' ? classicRound : bergerRound)(size, round + 1)
      .filter(([home, away]) => home <= count && away <= count)
      .map(([home, away]) => ({ home: home - 1, away: away - 1 })),
  );
  return Array.from({ length: legs }, (_, leg) => legOf(first, leg + 1)).flat();
}

/** The same number for a pair whichever side is at home. */
export function pairKey({ home, away }: Pair, count: number): number {
  return Math.min(home, away) * count + Math.max(home, away);
}

/** Gives, for each pair that it is shown, which meeting of the two that is, from 1. */
export function meetingCounter(count: number): (pair: Pair) => number {
  const met = new Uint16Array(count * count);
  return (pair) => {
    const key = pairKey(pair, count);
    return (met[key] = defined(met[key]) + 1);
  };
}

/** How often everyone meets everyone, if that is the same for all. */
export function legsIn(schedule: Schedule, count: number): number | undefined {
  const pairs = schedule.flat();
  const most = pairs.map(meetingCounter(count)).reduce((high, each) => Math.max(high, each), 0);
  return most > 0 && pairs.length === (most * count * (count - 1)) / 2 ? most : undefined;
}

/** The formula that a schedule turns out to follow, if any. Empty rounds may end it. */
export function formulaOf(
  schedule: Schedule,
  count: number,
  candidates: readonly Formula[],
): Formula | undefined {
  const legs = legsIn(schedule, count);
  const isSame = (round: readonly Pair[], other: readonly Pair[] = []): boolean =>
    round.length === other.length &&
    round.every(({ home, away }, at) => home === other[at]?.home && away === other[at].away);
  return candidates.find(
    (formula) =>
      legs && generate(formula, count, legs).every((round, at) => isSame(round, schedule[at])),
  );
}
