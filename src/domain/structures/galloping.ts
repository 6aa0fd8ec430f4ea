/**
 * A shortcut for merge sort's longest merges. Aliens have few different scores, so hundreds in a row
 * come from the same half. Galloping finds where such a stretch ends in O(log n) comparisons.
 */

/** With shorter stretches than this, galloping compares more than a plain merge. */
const SHORTEST_STRETCH = 16;

/** Judges a sorted run by the items from `index` on. */
export function hasManyTies<Item>(
  run: readonly (Item | undefined)[],
  index: number,
  compare: (a: Item, b: Item) => number,
): boolean {
  return compare(run[index] as Item, run[index + SHORTEST_STRETCH] as Item) === 0;
}

/** Merges as merge sort does: a tie takes from the left half. */
export function mergeByStretches<Item>(
  from: (Item | undefined)[],
  to: (Item | undefined)[],
  start: number,
  middle: number,
  end: number,
  compare: (a: Item, b: Item) => number,
): void {
  let [left, right, free] = [start, middle, start];
  const leftGoesFirst = (a: number, b: number): boolean =>
    b === end || (a < middle && compare(from[a] as Item, from[b] as Item) <= 0);
  while (free < end) {
    const leftEnd = gallop(left, middle, (index) => leftGoesFirst(index, right));
    while (left < leftEnd) to[free++] = from[left++];
    const rightEnd = gallop(right, end, (index) => !leftGoesFirst(left, index));
    while (right < rightEnd) to[free++] = from[right++];
  }
}

/** The first index that fails `holds`, by doubling the stride and then halving it. */
function gallop(start: number, end: number, holds: (index: number) => boolean): number {
  let [index, stride] = [start, 1];
  for (; index + stride <= end && holds(index + stride - 1); stride *= 2) index += stride;
  while ((stride >>>= 1) > 0) {
    if (index + stride <= end && holds(index + stride - 1)) index += stride;
  }
  return index;
}
