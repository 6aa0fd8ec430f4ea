import type { Bracket } from './bracket';

/** The residents who do not meet a mover, cut in two: `top` is S1, and `bottom` S2. */
export interface Halves {
  readonly top: readonly number[];
  readonly bottom: readonly number[];
}

/**
 * Of the ways that the criteria leave, keeps the first in the order of the Dutch system. That order
 * is too long to walk through, so each of its comparisons is made one more aim.
 */
export function takeFirstInOrder(bracket: Bracket): Halves {
  const { ways, movers, residents } = bracket;
  for (const mover of movers) bracket.fewest('order', [mover], (_, mate) => !bracket.has(mate));
  for (const mover of bracket.paired(movers)) ways.chooseLowestMate('order', mover);

  const remainder = residents.filter((one) => ways.mateOf(one) >= movers.length);
  const pairCount = bracket.paired(remainder).length / 2;
  const halves = { top: remainder.slice(0, pairCount), bottom: remainder.slice(pairCount) };
  takeFirstExchange(bracket, halves);
  for (const one of remainder) {
    if (leads(bracket, one, ways.mateOf(one))) ways.chooseLowestMate('order', one);
  }
  return halves;
}

/** The earliest exchange that gives a pairing puts the higher-ranked player of each pair in S1. */
function leads(bracket: Bracket, one: number, mate: number): boolean {
  return one < mate && bracket.has(mate);
}

/** Settles who is in S1. */
function takeFirstExchange(bracket: Bracket, { top, bottom }: Halves): void {
  const { ways } = bracket;
  const inS1 = (one: number, mate = ways.mateOf(one)): boolean => leads(bracket, one, mate);

  bracket.fewest('order', bottom, inS1);
  const exchanged = bottom.filter((one) => inS1(one)).length;
  if (exchanged === 0) return;

  // The sum that enters less the sum that leaves is smallest when the sum of the new S1 is.
  const remainder = [...top, ...bottom];
  const numbers = new Map(remainder.map((one, index) => [one, index]));
  ways.minimise('order', remainder, (one, mate) => (inS1(one, mate) ? (numbers.get(one) ?? 0) : 0));

  const move = (candidates: readonly number[], stays: typeof inS1): void => {
    let moved = 0;
    for (const one of candidates) {
      bracket.fewest('order', [one], stays);
      if (!stays(one) && ++moved === exchanged) return;
    }
  };
  move(top.toReversed(), inS1);
  move(bottom, (one, mate) => !inS1(one, mate));
}
