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
import { defined } from '../../defined';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';

export type VectorMarks = {
  'vector-grow': [from: number, to: number];
  'vector-shift': [item: unknown, to: number, from: number];
  'vector-store': [item: unknown, at: number];
  'vector-clear': [item: unknown, at: number];
};

const mark = marker<VectorMarks>();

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
    mark(this, 'vector-store', item, index);
    this.write(this.block, index, item);
    this.write(this, 'size', this.size + 1);
  }

  removeAt(index: number): Item {
    const item = this.at(index);
    mark(this, 'vector-clear', item, index);
    this.write(this.block, index, undefined);
    this.write(this, 'size', this.size - 1);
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
    mark(this, 'vector-grow', this.block.length, larger.length);
    this.point(this, 'block', larger);
  }

  private shift(from: number, to: number): void {
    const item = this.block[from];
    mark(this, 'vector-shift', item, to, from);
    this.write(this.block, to, item);
    this.write(this.block, from, undefined);
  }
}
