/**
 * Doubly linked list. Taken from the tail it is a stack, and from the head a queue.
 *
 * Invariant: `next` leads from the head through every node to the tail, and `previous` is its exact
 * mirror. An empty list has neither head nor tail.
 *
 *     push, pop, shift, insertBefore, unlink   O(1)
 *     nodeAt                                   O(n), walking from the nearer end
 *     window                                   nodeAt, plus the items returned
 */
import { defined } from '../../defined';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';

export interface ListNode<Item> {
  readonly item: Item;
  previous: ListNode<Item> | null;
  next: ListNode<Item> | null;
}

type AnyNode = ListNode<unknown>;
type Among = [node: AnyNode, next: AnyNode | null, previous: AnyNode | null];

export type ListMarks = {
  push: Among;
  'insert-before': Among;
  pop: Among;
  shift: Among;
  'take-only': Among;
  unlink: Among;
};

const mark = marker<ListMarks>();

export class LinkedList<Item> extends Structure {
  override readonly stepsByPointer = true;
  head: ListNode<Item> | null = null;
  tail: ListNode<Item> | null = null;
  size = 0;

  push(item: Item): ListNode<Item> {
    return this.insertBefore(item, null);
  }

  /** If `next` is null, inserts at the tail. */
  insertBefore(item: Item, next: ListNode<Item> | null): ListNode<Item> {
    const node: ListNode<Item> = { item, previous: null, next: null };
    const previous = next ? next.previous : this.tail;
    mark(this, next ? 'insert-before' : 'push', node, next, previous);
    this.write(this, 'size', this.size + 1);
    this.point(node, 'previous', previous);
    this.point(node, 'next', next);
    this.pointForward(previous, node);
    this.pointBack(next, node);
    return node;
  }

  pop(): Item | undefined {
    return this.tail ? this.remove(this.tail, 'pop') : undefined;
  }

  shift(): Item | undefined {
    return this.head ? this.remove(this.head, this.head.next ? 'shift' : 'take-only') : undefined;
  }

  unlink(node: ListNode<Item>): Item {
    return this.remove(node, 'unlink');
  }

  /** From 0 at the head; `null` where there is no such position. */
  nodeAt(index: number): ListNode<Item> | null {
    if (index < 0 || index >= this.size) return null;
    const fromHead = index < this.size / 2;
    let node = defined(fromHead ? this.head : this.tail);
    for (let hops = fromHead ? index : this.size - 1 - index; hops > 0; hops--) {
      node = defined(fromHead ? node.next : node.previous);
    }
    return node;
  }

  /** Up to `count` items, from position `start`. */
  window(start: number, count: number): Item[] {
    const items: Item[] = [];
    for (let node = this.nodeAt(start); node && items.length < count; node = node.next) {
      items.push(node.item);
    }
    return items;
  }

  *[Symbol.iterator](): Generator<Item, undefined> {
    for (let node = this.head; node; node = node.next) yield node.item;
  }

  check(): void {
    let previous: ListNode<Item> | null = null;
    let count = 0;
    for (let node = this.head; node; previous = node, node = node.next, count++) {
      ensure(node.previous === previous, 'previous mirrors next');
    }
    ensure(previous === this.tail, 'the chain ends at the tail');
    ensure(count === this.size, 'the size counts the nodes');
  }

  private remove(node: ListNode<Item>, how: keyof ListMarks): Item {
    const { previous, next } = node;
    mark(this, how, node, next, previous);
    this.pointForward(previous, next);
    this.pointBack(next, previous);
    this.point(node, 'previous', null);
    this.point(node, 'next', null);
    this.write(this, 'size', this.size - 1);
    return node.item;
  }

  /** Sets `from.next`, or the head if `from` is null. */
  private pointForward(from: ListNode<Item> | null, to: ListNode<Item> | null): void {
    if (from) this.point(from, 'next', to);
    else this.point(this, 'head', to);
  }

  /** Sets `from.previous`, or the tail if `from` is null. */
  private pointBack(from: ListNode<Item> | null, to: ListNode<Item> | null): void {
    if (from) this.point(from, 'previous', to);
    else this.point(this, 'tail', to);
  }
}
