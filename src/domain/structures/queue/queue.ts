/**
 * Queue: first in, first out, as a singly linked list with a pointer to each end.
 *
 * Invariant: following `next` from the head passes every item in order of arrival and stops at the
 * tail. An empty queue has neither.
 *
 *     enqueue, dequeue, peek   O(1)
 */
import { marker } from '../steps';
import { ensure, Structure } from '../structure';

export interface QueueNode<Item> {
  readonly item: Item;
  next: QueueNode<Item> | null;
}

export type QueueMarks = {
  enqueue: [node: QueueNode<unknown>];
  dequeue: [node: QueueNode<unknown>];
};

const mark = marker<QueueMarks>();

export class Queue<Item> extends Structure {
  override readonly stepsByPointer = true;
  head: QueueNode<Item> | null = null;
  tail: QueueNode<Item> | null = null;
  size = 0;

  peek(): Item | undefined {
    return this.head?.item;
  }

  enqueue(item: Item): void {
    const node: QueueNode<Item> = { item, next: null };
    mark(this, 'enqueue', node);
    if (this.tail) this.point(this.tail, 'next', node);
    else this.point(this, 'head', node);
    this.point(this, 'tail', node);
    this.write(this, 'size', this.size + 1);
  }

  dequeue(): Item | undefined {
    const node = this.head;
    if (!node) return undefined;
    mark(this, 'dequeue', node);
    this.point(this, 'head', node.next);
    if (!node.next) this.point(this, 'tail', null);
    this.point(node, 'next', null);
    this.write(this, 'size', this.size - 1);
    return node.item;
  }

  *[Symbol.iterator](): Generator<Item, undefined> {
    for (let node = this.head; node; node = node.next) yield node.item;
  }

  check(): void {
    let last: QueueNode<Item> | null = null;
    let count = 0;
    for (let node = this.head; node && count <= this.size; node = node.next, count++) last = node;
    ensure(count === this.size, 'the size counts the nodes');
    ensure(last === this.tail, 'the chain ends at the tail');
  }
}
