/**
 * Bubble sort: pass over the array, swapping neighbours that are out of order, until none is.
 *
 * Invariant: after pass p, the last p slots hold the largest items, in order. It is stable.
 *
 *     time    O(n²), and O(n) when the items are already in order
 *     space   O(1)
 */
import { marker } from '../steps';
import type { SortArray } from './sort-array';

export type BubbleMarks = {
  'bubble-sort': [];
  pass: [turn: number, end: number];
  'bubble-up': [item: unknown, next: unknown];
  'leave-pair': [item: unknown, next: unknown];
  'no-swaps': [];
  sorted: [];
};

const mark = marker<BubbleMarks>();

export function bubbleSort<Item>(array: SortArray<Item>): void {
  const { length } = array.items;
  mark(array, 'bubble-sort');
  for (let end = length; end > 1; end--) {
    mark(array, 'pass', length - end + 1, end);
    let hasSwapped = false;
    for (let at = 1; at < end; at++) {
      const isOutOfOrder = array.compare(array.at(at - 1), array.at(at)) > 0;
      mark(array, isOutOfOrder ? 'bubble-up' : 'leave-pair', array.at(at - 1), array.at(at));
      if (isOutOfOrder) array.swap(at - 1, at);
      hasSwapped ||= isOutOfOrder;
    }
    if (hasSwapped) continue;
    mark(array, 'no-swaps');
    break;
  }
  mark(array, 'sorted');
}
