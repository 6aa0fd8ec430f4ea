/**
 * Selection sort: find the smallest of the rest, and swap it into the next slot.
 *
 * Invariant: before slot i is filled, slots 0 to i − 1 hold the smallest items, in order.
 *
 *     time    O(n²) comparisons whatever the order, but under n swaps. It is not stable.
 *     space   O(1)
 */
import { marker } from '../steps';
import type { SortArray } from './sort-array';

export type SelectionMarks = {
  'select-for': [item: unknown, slot: number];
  'new-least': [item: unknown, least: unknown];
  'not-least': [item: unknown, least: unknown];
  'put-least': [least: unknown, displaced: unknown, slot: number];
  'selection-sort': [];
  sorted: [];
};

const mark = marker<SelectionMarks>();

export function selectionSort<Item>(array: SortArray<Item>): void {
  const { length } = array.items;
  mark(array, 'selection-sort');
  for (let slot = 0; slot < length - 1; slot++) {
    let least = slot;
    mark(array, 'select-for', array.at(slot), slot);
    for (let at = slot + 1; at < length; at++) {
      const isLess = array.compare(array.at(at), array.at(least)) < 0;
      mark(array, isLess ? 'new-least' : 'not-least', array.at(at), array.at(least));
      if (isLess) least = at;
    }
    mark(array, 'put-least', array.at(least), array.at(slot), slot);
    array.swap(slot, least);
  }
  mark(array, 'sorted');
}
