/**
 * Merge sort: sort each half, then merge the two by always taking the smaller front item. Merges go
 * back and forth between the array and a spare one, so nothing is ever copied back.
 *
 * Invariant: during a merge, the slots filled so far hold the smallest items of both halves, in
 * order. A tie takes from the left half, so the sort is stable.
 *
 *     time    O(n log n), whatever the order of the items
 *     space   O(n) for the spare array; the recursion is only log₂ n deep
 */
import { hasManyTies, mergeByStretches } from './galloping';
import { mark, slot, type Observer } from './steps';

/** Of a longer sort, an observer is told only the last merge. The rest would be millions of steps. */
const LONGEST_TOLD = 4_096;

type Slots<Item> = (Item | undefined)[];

interface Sorting<Item> {
  readonly items: Slots<Item>;
  readonly spare: Slots<Item>;
  readonly compare: (a: Item, b: Item) => number;
  readonly observer: Observer | undefined;
}

/** Sorts in place. `compare` is negative when its first item goes before its second. */
export function mergeSort<Item>(
  items: Item[],
  compare: (a: Item, b: Item) => number,
  observer?: Observer,
): void {
  // With a copy of every item in both arrays, a run of one is already wherever it is wanted.
  const spare: Slots<Item> = items.slice();
  const sorting = { items, spare, compare, observer };
  observer?.(mark(items, 'merge-sort', items.length, spare));
  if (observer && items.length > LONGEST_TOLD) {
    showLastMerge(sorting);
  } else {
    if (observer) spare.fill(undefined);
    sortInto(sorting, items, 0, items.length);
  }
  observer?.(mark(items, 'sorted', items.length));
}

/** Leaves the items from `start` up to `end`, sorted, in the same slots of `to`. */
function sortInto<Item>(sorting: Sorting<Item>, to: Slots<Item>, start: number, end: number): void {
  if (end - start < 2) {
    if (sorting.observer && to === sorting.spare) showMove(sorting, sorting.items, start, start);
    return;
  }
  const from = to === sorting.items ? sorting.spare : sorting.items;
  const middle = (start + end) >>> 1;
  sortInto(sorting, from, start, middle);
  sortInto(sorting, from, middle, end);
  if (end - start > LONGEST_TOLD && hasManyTies(from, (start + middle) >>> 1, sorting.compare)) {
    mergeByStretches(from, to, start, middle, end, sorting.compare);
  } else {
    merge(sorting, from, to, start, middle, end);
  }
}

function merge<Item>(
  sorting: Sorting<Item>,
  from: Slots<Item>,
  to: Slots<Item>,
  start: number,
  middle: number,
  end: number,
): void {
  const { items, compare, observer } = sorting;
  observer?.(mark(items, 'merge', start, middle, end));
  let left = start;
  let right = middle;
  let free = start;
  let a = from[left] as Item;
  let b = from[right] as Item;
  for (;;) {
    if (compare(a, b) <= 0) {
      observer?.(mark(items, 'take-left', a, free, b));
      if (observer) showMove(sorting, from, left, free);
      to[free++] = a;
      if (++left === middle) break;
      a = from[left] as Item;
    } else {
      observer?.(mark(items, 'take-right', b, free, a));
      if (observer) showMove(sorting, from, right, free);
      to[free++] = b;
      if (++right === end) break;
      b = from[right] as Item;
    }
  }
  // One half has run out, and the rest of the other follows as it is.
  for (let next = left < middle ? left : right; free < end; next++, free++) {
    if (observer) showMove(sorting, from, next, free);
    else to[free] = from[next];
  }
}

/** The same copy to the other array, but it empties the old slot: a drawing has no stale twin. */
function showMove<Item>(
  { items, spare, observer }: Sorting<Item>,
  from: Slots<Item>,
  index: number,
  free: number,
): void {
  const to = from === items ? spare : items;
  observer?.(mark(items, to === spare ? 'move-to-spare' : 'move-to-array', from[index], free));
  observer?.(slot(items, to, free, from[index]));
  to[free] = from[index];
  observer?.(slot(items, from, index, undefined));
  from[index] = undefined;
}

function showLastMerge<Item>(sorting: Sorting<Item>): void {
  const { items, spare, observer } = sorting;
  const [size, middle] = [items.length, items.length >>> 1];
  let comparisons = 0;
  const compare = (a: Item, b: Item): number => {
    comparisons++;
    return sorting.compare(a, b);
  };
  const unobserved = { items, spare, compare, observer: undefined };
  sortInto(unobserved, spare, 0, middle);
  sortInto(unobserved, spare, middle, size);
  items.fill(undefined);
  const moves = movesInto('spare', middle) + movesInto('spare', size - middle);
  const merges = size - 2;
  observer?.({
    kind: 'summary',
    source: items,
    marks: merges + comparisons + moves,
    comparisons,
    moves,
  });
  merge(sorting, spare, items, 0, middle, size);
}

/** How many moves `sortInto` shows. The order of the items makes no difference. */
function movesInto(to: 'items' | 'spare', size: number): number {
  if (size < 2) return to === 'spare' ? size : 0;
  const from = to === 'items' ? 'spare' : 'items';
  return size + movesInto(from, size >>> 1) + movesInto(from, size - (size >>> 1));
}
