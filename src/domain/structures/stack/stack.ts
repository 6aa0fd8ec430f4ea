/**
 * Stack: last in, first out, in an array.
 *
 * Invariant: slots 0 to size − 1 hold the items from the bottom up, and the rest are empty.
 *
 *     push, pop, peek   O(1)
 */
import { defined } from '../../defined';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';

export type StackMarks = {
  'stack-push': [item: unknown, slot: number];
  'stack-pop': [item: unknown, slot: number];
};

const mark = marker<StackMarks>();

export class Stack<Item> extends Structure {
  readonly slots: (Item | undefined)[] = [];
  size = 0;

  peek(): Item | undefined {
    return this.slots[this.size - 1];
  }

  push(item: Item): void {
    mark(this, 'stack-push', item, this.size);
    this.write(this.slots, this.size, item);
    this.write(this, 'size', this.size + 1);
  }

  /** Throws when it is empty. */
  pop(): Item {
    const item = defined(this.peek());
    mark(this, 'stack-pop', item, this.size - 1);
    this.write(this.slots, this.size - 1, undefined);
    this.write(this, 'size', this.size - 1);
    return item;
  }

  check(): void {
    const isFilledToSize = this.slots.every(
      (item, slot) => (item !== undefined) === slot < this.size,
    );
    ensure(isFilledToSize && this.size <= this.slots.length, 'exactly the first slots are filled');
  }
}
