import * as fc from 'fast-check';
import { STRUCTURES } from '../../../../src/domain/structures/registry';

const key = fc.integer({ min: -5, max: 30 });
const edge = fc
  .tuple(fc.nat(6), fc.integer({ min: 1, max: 6 }), fc.integer({ min: 0, max: 9 }))
  .map(([from, ahead, weight]) => `${from}-${(from + ahead) % 7} ${weight}`);

/** Seeded lists of a structure's own operations, each on one key unless it takes them together. */
export function scriptsFor(structure, length: number, count: number, seed = 2026) {
  const operations = Object.entries(STRUCTURES[structure].operations).map(
    ([name, { takes, role }]) => {
      const one = structure === 'graph' ? edge : key;
      const keys = {
        each: fc.tuple(
          name === 'delete' && structure === 'graph' ? fc.oneof(edge, fc.nat(6).map(String)) : one,
        ),
        all: fc.array(key, { maxLength: 12 }),
        start: fc.array(fc.nat(7).map(String), { maxLength: 1 }),
        none: fc.constant([]),
      }[takes];
      const weight = role === 'add' ? 12 : name === 'delete' || role === 'take' ? 7 : 1;
      return { weight, arbitrary: keys.map((each) => ({ name, keys: each })) };
    },
  );
  const script = fc.array(fc.oneof(...operations), { minLength: length, maxLength: length });
  return fc.sample(script, { seed, numRuns: count, unbiased: true });
}
