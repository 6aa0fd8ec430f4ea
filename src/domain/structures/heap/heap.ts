/**
 * Binary heap: a complete binary tree laid out in an array, level by level. Counting from 0, the
 * children of slot i are slots 2i + 1 and 2i + 2.
 *
 * Invariant: among the first `size` items, none belongs above its parent. `compare` is positive
 * when its first item belongs above its second, so an ascending one makes a max-heap.
 *
 *     insert, extract   O(log n)
 *     build             O(n) by Floyd's method, O(n log n) by insertion
 *     sort              O(n log n), in place
 */
import { SortArray } from '../sort/sort-array';
import { marker } from '../steps';
import { ensure } from '../structure';

export type HeapMarks = {
  append: [item: unknown];
  rise: [item: unknown, parent: unknown];
  'stay-below': [item: unknown, parent: unknown];
  extract: [top: unknown];
  'last-to-top': [item: unknown];
  'heap-empty': [];
  'pick-child': [child: unknown, other: unknown];
  fall: [item: unknown, child: unknown];
  'stay-above': [item: unknown, child: unknown];
  floyd: [size: number];
  'build-at': [item: unknown];
  'by-insertion': [size: number];
  'build-with': [item: unknown];
  retire: [top: unknown, last: unknown];
  'heap-sorted': [];
};

const mark = marker<HeapMarks>();

export type HeapBuild = 'floyd' | 'insertion';

export function parentOf(index: number): number {
  return (index - 1) >> 1;
}

export class BinaryHeap<Item> extends SortArray<Item> {
  size = 0;
  /** The slots in use. Those past `size` hold what a sort has finished with. */
  filled = 0;

  insert(item: Item): void {
    mark(this, 'append', item);
    this.write(this.items, this.size, item);
    this.resize(this.size + 1);
    this.siftUp(this.size - 1);
  }

  extract(): Item | undefined {
    if (this.size === 0) {
      mark(this, 'heap-empty');
      return undefined;
    }
    const [top, last] = [this.at(0), this.at(this.size - 1)];
    mark(this, 'extract', top);
    if (this.size > 1) mark(this, 'last-to-top', last);
    this.write(this.items, 0, last);
    this.write(this.items, this.size - 1, undefined);
    this.resize(this.size - 1);
    this.siftDown(0);
    return top;
  }

  /** Makes a heap of these items, in their own array, instead of what it held. */
  build(items: (Item | undefined)[], method: HeapBuild): void {
    mark(this, method === 'floyd' ? 'floyd' : 'by-insertion', items.length);
    this.write(this, 'items', items);
    this.write(this, 'filled', items.length);
    this.write(this, 'size', method === 'floyd' ? items.length : 0);
    if (method === 'floyd') {
      for (let at = parentOf(items.length - 1); at >= 0; at--) {
        mark(this, 'build-at', items[at]);
        this.siftDown(at);
      }
      return;
    }
    for (let at = 0; at < items.length; at++) {
      mark(this, 'build-with', items[at]);
      this.write(this, 'size', at + 1);
      this.siftUp(at);
    }
  }

  /** Empties the heap into the end of its own array, which is left in order. */
  sort(): void {
    while (this.size > 1) {
      mark(this, 'retire', this.at(0), this.at(this.size - 1));
      this.swap(0, this.size - 1);
      this.write(this, 'size', this.size - 1);
      this.siftDown(0);
    }
    mark(this, 'heap-sorted');
    this.write(this, 'size', 0);
  }

  override check(): void {
    for (let at = 1; at < this.filled; at++) {
      if (at < this.size) {
        ensure(
          this.compare(this.at(at), this.at(parentOf(at))) <= 0,
          'no item belongs above its parent',
        );
      } else {
        ensure(this.compare(this.at(at - 1), this.at(at)) <= 0, 'what has been sorted is in order');
      }
    }
  }

  private siftUp(from: number): void {
    for (let at = from; at > 0; at = parentOf(at)) {
      const [item, parent] = [this.at(at), this.at(parentOf(at))];
      const rises = this.compare(item, parent) > 0;
      mark(this, rises ? 'rise' : 'stay-below', item, parent);
      if (!rises) return;
      this.swap(at, parentOf(at));
    }
  }

  private siftDown(from: number): void {
    for (let at = from, child = 2 * at + 1; child < this.size; at = child, child = 2 * at + 1) {
      if (child + 1 < this.size) {
        const other = this.compare(this.at(child + 1), this.at(child)) > 0 ? child++ : child + 1;
        mark(this, 'pick-child', this.at(child), this.at(other));
      }
      const falls = this.compare(this.at(child), this.at(at)) > 0;
      mark(this, falls ? 'fall' : 'stay-above', this.at(at), this.at(child));
      if (!falls) return;
      this.swap(at, child);
    }
  }

  private resize(size: number): void {
    this.write(this, 'size', size);
    this.write(this, 'filled', size);
  }
}
