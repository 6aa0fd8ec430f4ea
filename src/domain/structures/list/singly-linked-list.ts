/**
 * Singly linked list: each node points only to the next, so a change needs the node before it.
 *
 * Invariant: following `next` from the head passes every item and stops at the tail.
 *
 *     insertAfter, removeAfter   O(1)
 *     removing the last          O(n), to find the node before it
 */
import { defined } from '../../defined';
import { Queue, type QueueNode } from '../queue/queue';
import { marker } from '../steps';

type AnyNode = QueueNode<unknown>;

export type SinglyMarks = {
  'link-after': [node: AnyNode, next: AnyNode | null, previous: AnyNode | null];
  'skip-over': [node: AnyNode, next: AnyNode | null, previous: AnyNode | null];
};

const mark = marker<SinglyMarks>();

export class SinglyLinkedList<Item> extends Queue<Item> {
  /** If `previous` is null, inserts at the head. */
  insertAfter(previous: QueueNode<Item> | null, item: Item): void {
    const node: QueueNode<Item> = { item, next: null };
    const next = previous ? previous.next : this.head;
    mark(this, 'link-after', node, next, previous);
    this.write(this, 'size', this.size + 1);
    this.point(node, 'next', next);
    this.pointAfter(previous, node);
    if (!next) this.point(this, 'tail', node);
  }

  removeAfter(previous: QueueNode<Item> | null): void {
    const node = defined(previous ? previous.next : this.head);
    mark(this, 'skip-over', node, node.next, previous);
    this.write(this, 'size', this.size - 1);
    this.pointAfter(previous, node.next);
    if (!node.next) this.point(this, 'tail', previous);
    this.point(node, 'next', null);
  }

  private pointAfter(previous: QueueNode<Item> | null, to: QueueNode<Item> | null): void {
    if (previous) this.point(previous, 'next', to);
    else this.point(this, 'head', to);
  }
}
