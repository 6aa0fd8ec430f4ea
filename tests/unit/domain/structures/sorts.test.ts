import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertionSort } from '../../../../src/domain/structures/insertion-sort';
import { mergeSort } from '../../../../src/domain/structures/merge-sort';
import type { Step } from '../../../../src/domain/structures/steps';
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

test('a long merge sort tells only its last merge, and counts what came before', () => {
  const size = 2 ** 13;
  const items = Array.from({ length: size }, (_, at) => (at * 7_919) % size);
  const steps: Step[] = [];
  let compared = 0;
  mergeSort(
    items,
    (a, b) => (compared++, a - b),
    (step) => steps.push(step),
  );
  expect(items).toEqual([...items.keys()]);

  const marks = marksOf(steps);
  const comparisons = compared - marks.filter((name) => COMPARISONS.includes(name)).length;
  expect(marks.filter((name) => name === 'merge')).toHaveLength(1);
  // Each item moves to the spare array on its own, and then once in each of 12 rounds of merges.
  const moves = 13 * size;
  expect(steps.filter((step) => step.kind === 'summary')).toMatchObject([
    { comparisons, moves, marks: comparisons + moves + size - 2 },
  ]);
});

test('a long merge sort is stable, however many items tie', async () => {
  const shape = fc.tuple(fc.integer({ min: 4_000, max: 20_000 }), fc.integer({ min: 1, max: 300 }));
  await fc.assert(
    fc.property(shape, fc.boolean(), ([size, keys], isFalling) => {
      const keyOf = (at: number) => (isFalling ? -Math.floor(at / keys) : (at * at) % keys);
      const compare = (a: number, b: number) => keyOf(a) - keyOf(b);
      const items = Array.from({ length: size }, (_, at) => at);
      const expected = items.toSorted(compare).join();
      mergeSort(items, compare);
      expect(items.join()).toBe(expected);
    }),
    SEEDED,
  );
});
