/**
 * Vector: items side by side in a block that doubles when it is full.
 *
 * Invariant: slots 0 to size − 1 hold the items in order, and the rest of the block is empty.
 *
 *     at                 O(1)
 *     push               O(1) amortised
 *     insert, removeAt   O(n): everything after the position moves by one
 *     indexOf            O(n)
 */
import { defined } from '../defined';
import { mark, slot } from './steps';
import { ensure, Structure } from './structure';

const FIRST_CAPACITY = 4;

export class Vector<Item> extends Structure {
  block = new Array<Item | undefined>(FIRST_CAPACITY);
  size = 0;

  /** Throws outside 0 to size − 1. */
  at(index: number): Item {
    return defined(this.block[index]);
  }

  indexOf(item: Item): number {
    return this.block.indexOf(item);
  }

  push(item: Item): void {
    this.insert(this.size, item);
  }

  insert(index: number, item: Item): void {
    if (index < 0 || index > this.size) throw new RangeError(`No position ${index}`);
    if (this.size === this.block.length) this.grow();
    for (let free = this.size; free > index; free--) this.shift(free - 1, free);
    this.observer?.(mark(this, 'vector-store', item, index));
    this.put(index, item);
    this.resize(this.size + 1);
  }

  removeAt(index: number): Item {
    const item = this.at(index);
    this.observer?.(mark(this, 'vector-clear', item, index));
    this.put(index, undefined);
    this.resize(this.size - 1);
    for (let free = index; free < this.size; free++) this.shift(free + 1, free);
    return item;
  }

  /** A copy of the items from `start` up to, but not including, `end`. */
  slice(start = 0, end = this.size): Item[] {
    return this.block.slice(start, Math.min(end, this.size)) as Item[];
  }

  *[Symbol.iterator](): Generator<Item, undefined> {
    for (let index = 0; index < this.size; index++) yield this.at(index);
  }

  check(): void {
    ensure(this.size <= this.block.length, 'the items fit the block');
    for (const [index, item] of this.block.entries()) {
      ensure((item !== undefined) === index < this.size, 'exactly the first slots are filled');
    }
  }

  private grow(): void {
    const larger = new Array<Item | undefined>(2 * this.block.length);
    for (let index = 0; index < this.size; index++) larger[index] = this.block[index];
    this.observer?.(mark(this, 'vector-grow', this.block.length, larger.length));
    this.point(this, 'block', larger);
  }

  private shift(from: number, to: number): void {
    const item = this.block[from];
    this.observer?.(mark(this, 'vector-shift', item, to, from));
    this.put(to, item);
    this.put(from, undefined);
  }

  private put(index: number, item: Item | undefined): void {
    this.observer?.(slot(this, this.block, index, item));
    this.block[index] = item;
  }

  private resize(size: number): void {
    this.observer?.(slot(this, this, 'size', size));
    this.size = size;
  }
}
