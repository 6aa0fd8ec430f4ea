/**
 * Circular queue: first in, first out, in an array whose end wraps round to its start.
 *
 * Invariant: the `size` slots from `front` onward, counted mod the capacity, hold the items in order
 * of arrival. The rest are empty, and `rear` is the first of those. The size tells full from empty.
 *
 *     enqueue, dequeue, peek   O(1)
 */
import { defined } from '../../defined';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';

export type CircularMarks = {
  'store-at-rear': [item: unknown, slot: number];
  'advance-rear': [from: number, to: number, capacity: number];
  'take-front': [item: unknown, slot: number];
  'advance-front': [from: number, to: number, capacity: number];
};

const mark = marker<CircularMarks>();

export class CircularQueue<Item> extends Structure {
  readonly slots: (Item | undefined)[];
  front = 0;
  rear = 0;
  size = 0;

  constructor(capacity: number) {
    super();
    this.slots = new Array<undefined>(capacity).fill(undefined);
  }

  peek(): Item | undefined {
    return this.slots[this.front];
  }

  /** Throws when it is full. */
  enqueue(item: Item): void {
    if (this.size === this.slots.length) throw new RangeError('The queue is full');
    mark(this, 'store-at-rear', item, this.rear);
    this.write(this.slots, this.rear, item);
    this.write(this, 'size', this.size + 1);
    this.advance('rear');
  }

  /** Throws when it is empty. */
  dequeue(): Item {
    const item = defined(this.peek());
    mark(this, 'take-front', item, this.front);
    this.write(this.slots, this.front, undefined);
    this.write(this, 'size', this.size - 1);
    this.advance('front');
    return item;
  }

  check(): void {
    const { slots, front, size } = this;
    for (let ahead = 0; ahead < slots.length; ahead++) {
      const isFilled = slots[(front + ahead) % slots.length] !== undefined;
      ensure(isFilled === ahead < size, 'exactly the slots from the front onward are filled');
    }
    ensure(this.rear === (front + size) % slots.length, 'the rear follows the last item');
  }

  private advance(end: 'front' | 'rear'): void {
    const next = (this[end] + 1) % this.slots.length;
    mark(this, `advance-${end}`, this[end], next, this.slots.length);
    this.write<Record<typeof end, number>, typeof end>(this, end, next);
  }
}
