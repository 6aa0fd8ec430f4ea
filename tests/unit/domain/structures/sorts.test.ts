import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertionSort } from '../../../../src/domain/structures/sort/insertion-sort';
import { mergeSort } from '../../../../src/domain/structures/sort/merge-sort';
import { expectReplayable, marksOf, SEEDED } from './replay';

const COMPARISONS = ['in-order', 'out-of-order', 'take-left', 'take-right'];

test.each(Object.entries({ insertionSort, mergeSort }))(
  '%s is stable, marks every comparison, and its steps replay',
  async (_, sort) => {
    await fc.assert(
      fc.property(fc.array(fc.nat(9), { maxLength: 50, size: 'max' }), (keys) => {
        const items = keys.map((key, position) => ({ key, position }));
        const expected = items.toSorted((a, b) => a.key - b.key);
        let comparisons = 0;
        const steps = expectReplayable(items, (observer) =>
          sort(items, (a, b) => (comparisons++, a.key - b.key), observer),
        );
        expect(items).toEqual(expected);
        expect(marksOf(steps).filter((name) => COMPARISONS.includes(name))).toHaveLength(
          comparisons,
        );
      }),
      SEEDED,
    );
  },
);

test.each([
  { sort: insertionSort, size: 300 },
  { sort: mergeSort, size: 10_000 },
])('$size items with many ties take the same steps, watched or not', ({ sort, size }) => {
  function comparisons(observer?) {
    const pairs: number[] = [];
    const items = Array.from({ length: size }, (_, at) => at);
    sort(items, (a, b) => (pairs.push(a, b), ((a * a) % 7) - ((b * b) % 7)), observer);
    return pairs;
  }
  let marked = 0;
  const watched = comparisons((event) => (marked += Number(COMPARISONS.includes(event.name))));
  expect(comparisons().join()).toBe(watched.join());
  expect(marked).toBe(watched.length / 2);
});
