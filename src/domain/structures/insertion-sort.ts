/**
 * Insertion sort: each item in turn sinks leftward until the one before it is not greater.
 *
 * Invariant: before item i is taken, items 0 to i − 1 are sorted. Equal items never pass each
 * other, so the sort is stable.
 *
 *     time    O(n²), and O(n) when the items are nearly in order
 *     space   O(1)
 */
import { defined } from '../defined';
import { mark, slot, type Observer } from './steps';

/** Sorts in place. `compare` is negative when its first item goes before its second. */
export function insertionSort<Item>(
  items: Item[],
  compare: (a: Item, b: Item) => number,
  observer?: Observer,
): void {
  observer?.(mark(items, 'insertion-sort', items.length));
  for (let next = 1; next < items.length; next++) {
    const item = defined(items[next]);
    for (let at = next; at > 0; at--) {
      const before = defined(items[at - 1]);
      const inOrder = compare(before, item) <= 0;
      observer?.(mark(items, inOrder ? 'in-order' : 'out-of-order', item, at, before, next));
      if (inOrder) break;
      observer?.(mark(items, 'swap', item, at - 1, before, next));
      observer?.(slot(items, items, at, before));
      items[at] = before;
      observer?.(slot(items, items, at - 1, item));
      items[at - 1] = item;
    }
  }
  observer?.(mark(items, 'sorted', items.length));
}
