/**
 * Merge sort: sort each half, then merge the two by always taking the smaller front item.
 *
 * Invariant: during a merge, the slots filled so far hold the smallest items of both halves, in
 * order. A tie takes from the left half, so the sort is stable.
 *
 *     time    O(n log n), whatever the order of the items
 *     space   O(n), to set the left half aside; the recursion is only log₂ n deep
 */
import { defined } from '../defined';
import { mark, slot, type Observer } from './steps';

type Slots<Item> = (Item | undefined)[];

interface Sorting<Item> {
  readonly items: Slots<Item>;
  readonly aside: Slots<Item>;
  readonly compare: (a: Item, b: Item) => number;
  readonly observer: Observer | undefined;
}

/** Sorts in place. `compare` is negative when its first item goes before its second. */
export function mergeSort<Item>(
  items: Item[],
  compare: (a: Item, b: Item) => number,
  observer?: Observer,
): void {
  const aside: Slots<Item> = new Array<Item | undefined>(items.length).fill(undefined);
  observer?.(mark(items, 'merge-sort', items.length, aside));
  sort({ items, aside, compare, observer }, 0, items.length);
  observer?.(mark(items, 'sorted', items.length));
}

function sort<Item>(sorting: Sorting<Item>, start: number, end: number): void {
  if (end - start < 2) return;
  const middle = (start + end) >>> 1;
  sort(sorting, start, middle);
  sort(sorting, middle, end);
  merge(sorting, start, middle, end);
}

function merge<Item>(sorting: Sorting<Item>, start: number, middle: number, end: number): void {
  const { items, aside, compare, observer } = sorting;
  observer?.(mark(items, 'merge', start, middle, end));
  for (let index = start; index < middle; index++) move(sorting, items, index, aside, index);

  // Once the left half is used up, what remains of the right half is already in its place.
  for (let left = start, right = middle, free = start; left < middle; free++) {
    let fromRight = false;
    if (right < end) {
      const a = defined(aside[left]);
      const b = defined(items[right]);
      fromRight = compare(a, b) > 0;
      observer?.(
        fromRight ? mark(items, 'take-right', b, free, a) : mark(items, 'take-left', a, free, b),
      );
    }
    observer?.(mark(items, 'move', fromRight ? items[right] : aside[left], free));
    if (fromRight) move(sorting, items, right++, items, free);
    else move(sorting, aside, left++, items, free);
  }
}

/** Empties the slot that it takes from, so an item is only ever in one place. */
function move<Item>(
  { items, observer }: Sorting<Item>,
  from: Slots<Item>,
  fromIndex: number,
  to: Slots<Item>,
  toIndex: number,
): void {
  observer?.(slot(items, to, toIndex, from[fromIndex]));
  to[toIndex] = from[fromIndex];
  observer?.(slot(items, from, fromIndex, undefined));
  from[fromIndex] = undefined;
}
