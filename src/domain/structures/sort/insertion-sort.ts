/**
 * Insertion sort: each item in turn sinks leftward until the one before it is not greater.
 *
 * Invariant: before item i is taken, items 0 to i − 1 are sorted. Equal items never pass each
 * other, so the sort is stable.
 *
 *     time    O(n²), and O(n) when the items are nearly in order
 *     space   O(1)
 */
import { marker, type Observer } from '../steps';
import { SortArray } from './sort-array';

export type InsertionMarks = {
  'insertion-sort': [];
  'in-order': [item: unknown, at: number, before: unknown, taken: number];
  'out-of-order': [item: unknown, at: number, before: unknown, taken: number];
  sink: [item: unknown, at: number, before: unknown, taken: number];
  sorted: [];
};

const mark = marker<InsertionMarks>();

/** Sorts in place. `compare` is negative when its first item goes before its second. */
export function insertionSort<Item>(
  items: Item[],
  compare: (a: Item, b: Item) => number,
  observer?: Observer,
): SortArray<Item> {
  const array = new SortArray(items, compare, observer);
  mark(array, 'insertion-sort');
  for (let taken = 1; taken < items.length; taken++) {
    for (let at = taken; at > 0; at--) {
      const [before, item] = [array.at(at - 1), array.at(at)];
      const isInOrder = compare(before, item) <= 0;
      mark(array, isInOrder ? 'in-order' : 'out-of-order', item, at, before, taken);
      if (isInOrder) break;
      mark(array, 'sink', item, at - 1, before, taken);
      array.swap(at - 1, at);
    }
  }
  mark(array, 'sorted');
  return array;
}
