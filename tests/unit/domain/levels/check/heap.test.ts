import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Heap } from '../../../../../src/domain/levels/check/heap';

test('a heap pops what a sorted array would', async () => {
  await fc.assert(
    fc.property(fc.array(fc.option(fc.nat(50)), { size: 'large' }), (operations) => {
      const heap = new Heap<number>();
      const model: number[] = [];
      for (const value of operations) {
        if (value === null) expect(heap.pop()).toBe(model.sort((a, b) => a - b).shift());
        else {
          heap.push(value, value);
          model.push(value);
        }
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
