/**
 * The two pairing formulas, in the numbers of the printed tables: participants and rounds count
 * from 1 here, and from 0 everywhere else. `size` is even.
 */

/** Home first. */
export type NumberedPair = readonly [home: number, away: number];

/** `value` modulo `modulus`, written from 1 to `modulus`. */
function wrap(value: number, modulus: number): number {
  return ((((value - 1) % modulus) + modulus) % modulus) + 1;
}

/** i meets j when i + j ≡ round (mod size − 1); whoever would meet themselves meets the last. */
export function classicOpponent(size: number, round: number, participant: number): number {
  // size / 2 is the inverse of 2 modulo size − 1, so this solves 2i ≡ round.
  if (participant === size) return wrap((round * size) / 2, size - 1);
  const opponent = wrap(round - participant, size - 1);
  return opponent === participant ? size : opponent;
}

/** The lower number is written first, and the round is sorted by it. */
export function classicRound(size: number, round: number): NumberedPair[] {
  const pairs: NumberedPair[] = [];
  for (let participant = 1; participant < size; participant++) {
    const opponent = classicOpponent(size, round, participant);
    if (participant < opponent) pairs.push([participant, opponent]);
  }
  return pairs;
}

/** Who meets the last number in a Berger round: the i for which 2i ≡ round + 1 (mod size − 1). */
export function bergerPivot(size: number, round: number): number {
  return wrap(((round + 1) * size) / 2, size - 1);
}

/**
 * The pivot meets the last number, at home in odd rounds. On each further board, the number that
 * many steps after the pivot is at home to the one as many steps before it.
 */
export function bergerRound(size: number, round: number): NumberedPair[] {
  const pivot = bergerPivot(size, round);
  const pairs: NumberedPair[] = [round % 2 === 1 ? [pivot, size] : [size, pivot]];
  for (let step = 1; step < size / 2; step++) {
    pairs.push([wrap(pivot + step, size - 1), wrap(pivot - step, size - 1)]);
  }
  return pairs;
}

/**
 * The round of leg 1 that a round repeats. Even legs swap sides and play round 1, then the others
 * in reverse, so that nobody is at home, or away, three times running where two legs join.
 */
export function firstLegRound(
  roundsPerLeg: number,
  round: number,
): { readonly leg: number; readonly round: number; readonly swapped: boolean } {
  const leg = Math.ceil(round / roundsPerLeg);
  const position = wrap(round, roundsPerLeg);
  const swapped = leg % 2 === 0;
  return { leg, round: swapped ? wrap(2 - position, roundsPerLeg) : position, swapped };
}
