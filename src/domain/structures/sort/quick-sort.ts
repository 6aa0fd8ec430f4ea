/**
 * Quicksort: partition around a pivot, then sort each part, the left one first.
 *
 * Invariant: after a partition, nothing in the left part is greater than the pivot, and nothing in
 * the right part is less. Lomuto's and Sedgewick's leave the pivot between them, in its final slot.
 *
 *     time    O(n log n) expected; O(n²) when the pivot is always an extreme. It is not stable.
 *     space   O(log n) expected, for the parts still to be sorted
 */
import { defined } from '../../defined';
import { marker } from '../steps';
import type { SortArray } from './sort-array';

export interface QuickRules {
  readonly partition: 'lomuto' | 'hoare' | 'sedgewick';
  /** `usual` is the last item for Lomuto, and the first for the other two. */
  readonly pivot: 'usual' | 'first' | 'last' | 'middle' | 'median-of-three';
}

/** The item looked at, the pivot, and the two indexes as they are after the step. */
type Scan = [item: unknown, pivot: unknown, i: number, j: number];

export type QuickMarks = {
  quicksort: [];
  partition: [pivot: unknown, first: number, last: number];
  'move-pivot': [pivot: unknown, slot: number];
  'goes-left': Scan;
  'stays-right': Scan;
  'i-passes': Scan;
  'i-stops': Scan;
  'j-passes': Scan;
  'j-stops': Scan;
  exchange: Scan;
  'place-pivot': [pivot: unknown, slot: number];
  'split-at': [item: unknown, slot: number];
  sorted: [];
};

const mark = marker<QuickMarks>();

/** The last slot of the left part, and the first of the right one. */
type Parts = readonly [leftEnd: number, rightStart: number];

export function quickSort<Item>(array: SortArray<Item>, rules: QuickRules): void {
  mark(array, 'quicksort');
  // A stack of its own, because sorted items would make the recursion n deep.
  const pending: [number, number][] = [[0, array.items.length - 1]];
  for (let range = pending.pop(); range; range = pending.pop()) {
    const [first, last] = range;
    if (first >= last) continue;
    const [leftEnd, rightStart] = partition(array, rules, first, last);
    pending.push([rightStart, last], [first, leftEnd]);
  }
  mark(array, 'sorted');
}

export function partition<Item>(
  array: SortArray<Item>,
  rules: QuickRules,
  first: number,
  last: number,
): Parts {
  const home = rules.partition === 'lomuto' ? last : first;
  const middle = (first + last) >>> 1;
  const byItem = (a: number, b: number): number => array.compare(array.at(a), array.at(b));
  const chosen =
    rules.pivot === 'median-of-three'
      ? defined([first, middle, last].sort(byItem)[1])
      : { usual: home, first, last, middle }[rules.pivot];
  mark(array, 'partition', array.at(chosen), first, last);
  if (chosen !== home) {
    mark(array, 'move-pivot', array.at(chosen), home);
    array.swap(chosen, home);
  }
  return { lomuto, hoare, sedgewick }[rules.partition](array, first, last);
}

function lomuto<Item>(array: SortArray<Item>, first: number, last: number): Parts {
  const pivot = array.at(last);
  let i = first - 1;
  for (let j = first; j < last; j++) {
    if (array.compare(array.at(j), pivot) <= 0) {
      mark(array, 'goes-left', array.at(j), pivot, ++i, j);
      array.swap(i, j);
    } else {
      mark(array, 'stays-right', array.at(j), pivot, i, j);
    }
  }
  mark(array, 'place-pivot', pivot, i + 1);
  array.swap(i + 1, last);
  return [i, i + 2];
}

function hoare<Item>(array: SortArray<Item>, first: number, last: number): Parts {
  const pivot = array.at(first);
  for (let [i, j] = [first - 1, last + 1]; ;) {
    j = scanDown(array, pivot, i, j);
    i = scanUp(array, pivot, i, j, last);
    if (i >= j) {
      mark(array, 'split-at', array.at(j), j);
      return [j, j + 1];
    }
    mark(array, 'exchange', array.at(i), array.at(j), i, j);
    array.swap(i, j);
  }
}

function sedgewick<Item>(array: SortArray<Item>, first: number, last: number): Parts {
  const pivot = array.at(first);
  for (let [i, j] = [first, last + 1]; ;) {
    i = scanUp(array, pivot, i, j, last);
    j = scanDown(array, pivot, i, j);
    if (i >= j) {
      mark(array, 'place-pivot', pivot, j);
      array.swap(first, j);
      return [j - 1, j + 1];
    }
    mark(array, 'exchange', array.at(i), array.at(j), i, j);
    array.swap(i, j);
  }
}

/** The next i that holds something not less than the pivot, or else the last slot. */
function scanUp<Item>(
  array: SortArray<Item>,
  pivot: Item,
  from: number,
  j: number,
  last: number,
): number {
  for (let i = from + 1; ; i++) {
    const passes = array.compare(array.at(i), pivot) < 0;
    mark(array, passes ? 'i-passes' : 'i-stops', array.at(i), pivot, i, j);
    if (!passes || i === last) return i;
  }
}

/** The next j that holds something not greater than the pivot. The left end always does. */
function scanDown<Item>(array: SortArray<Item>, pivot: Item, i: number, from: number): number {
  for (let j = from - 1; ; j--) {
    const passes = array.compare(array.at(j), pivot) > 0;
    mark(array, passes ? 'j-passes' : 'j-stops', array.at(j), pivot, i, j);
    if (!passes) return j;
  }
}
