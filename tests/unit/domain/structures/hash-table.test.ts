import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HashTable } from '../../../../src/domain/structures/hash/hash-table';
import { marksOf, observed, SEEDED } from './replay';

test('behaves as a Map, and its steps replay', async () => {
  const key = fc.string({ unit: fc.constantFrom(...'abñ😀'), maxLength: 3 });
  const command = fc.tuple(fc.constantFrom('set', 'set', 'get', 'delete'), key, fc.nat());
  await fc.assert(
    fc.property(fc.array(command, { maxLength: 80, size: 'max' }), (script) => {
      const table = new HashTable<number>();
      const model = new Map<string, number>();
      for (const [name, key, value] of script) {
        observed(table, () => {
          if (name === 'delete') expect(table.delete(key)).toBe(model.delete(key));
          if (name === 'set') {
            table.set(key, value);
            model.set(key, value);
          }
          expect(table.get(key)).toBe(model.get(key));
        });
        expect(table.size).toBe(model.size);
      }
      for (const [key, value] of model) expect(table.get(key)).toBe(value);
    }),
    SEEDED,
  );
});

test('doubles when the load factor passes ¾, moving every entry once', () => {
  const table = new HashTable<number>();
  for (let index = 0; index < 6; index++) table.set(`key ${index}`, index);
  expect(table.buckets).toHaveLength(8);
  const marks = marksOf(observed(table, () => table.set('one more', 6)));
  expect(table.buckets).toHaveLength(16);
  expect(marks.filter((name) => name === 'rehash')).toHaveLength(7);
});

test.each([0, 6, 7, 96, 97])('expecting %i entries, starts as large as they make it', (size) => {
  const grown = new HashTable<number>();
  for (let index = 0; index < size; index++) grown.set(`key ${index}`, index);
  expect(new HashTable(size).buckets).toHaveLength(grown.buckets.length);
});

test('numbered names spread into short chains', () => {
  const table = new HashTable<number>();
  for (let index = 0; index < 20_000; index++) table.set(`Alien ${index}`, index);
  let longest = 0;
  for (const first of table.buckets) {
    let length = 0;
    for (let entry = first; entry; entry = entry.next) longest = Math.max(longest, ++length);
  }
  expect(longest).toBeLessThan(10);
});
