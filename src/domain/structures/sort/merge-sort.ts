/**
 * Merge sort: sort each half, then merge the two by always taking the smaller front item.
 *
 * Invariant: during a merge, the slots filled so far hold the smallest items of both halves, in
 * order. A tie takes from the left half, so the sort is stable.
 *
 *     time    O(n log n), whatever the order of the items
 *     space   O(n) for the spare array; the recursion is only log₂ n deep
 */
import { defined } from '../../defined';
import { marker, type Observer } from '../steps';
import { SortArray } from './sort-array';

export type MergeMarks = {
  'merge-sort': [size: number];
  merge: [start: number, middle: number, end: number];
  'take-left': [item: unknown, to: number, other: unknown];
  'take-right': [item: unknown, to: number, other: unknown];
  'take-rest': [item: unknown, to: number];
  sorted: [];
};

const mark = marker<MergeMarks>();

/** Sorts in place. `compare` is negative when its first item goes before its second. */
export function mergeSort<Item>(
  items: Item[],
  compare: (a: Item, b: Item) => number,
  observer?: Observer,
): SortArray<Item> {
  const array = new SortArray(items, compare, observer);
  array.spare = items.map(() => undefined);
  mark(array, 'merge-sort', items.length);
  sort(array, 0, items.length);
  mark(array, 'sorted');
  return array;
}

/** From `start` up to, but not including, `end`. */
function sort<Item>(array: SortArray<Item>, start: number, end: number): void {
  if (end - start < 2) return;
  const middle = (start + end) >>> 1;
  sort(array, start, middle);
  sort(array, middle, end);
  merge(array, start, middle, end);
}

function merge<Item>(array: SortArray<Item>, start: number, middle: number, end: number): void {
  const { items, spare, compare } = array;
  mark(array, 'merge', start, middle, end);
  for (let at = start; at < end; at++) {
    array.store(spare, at, items[at]);
    array.store(items, at, undefined);
  }
  let [left, right] = [start, middle];
  for (let free = start; free < end; free++) {
    let from: number;
    if (left === middle || right === end) {
      from = left < middle ? left++ : right++;
      mark(array, 'take-rest', spare[from], free);
    } else if (compare(defined(spare[left]), defined(spare[right])) <= 0) {
      from = left++;
      mark(array, 'take-left', spare[from], free, spare[right]);
    } else {
      from = right++;
      mark(array, 'take-right', spare[from], free, spare[left]);
    }
    array.store(items, free, spare[from]);
    array.store(spare, from, undefined);
  }
}
