/** The operations by key that a class is taught, on either kind of list. All but the ends are O(n). */
import { compareKeys, type BenchKey } from '../keys';
import type { QueueNode } from '../queue/queue';
import { marker, type Observer } from '../steps';
import { Structure } from '../structure';
import { hasAny, hasRoom } from './limits';
import { LinkedList, type ListNode } from './linked-list';
import { SinglyLinkedList } from './singly-linked-list';

type Node = QueueNode<BenchKey>;

export type WalkMarks = {
  'walk-past': [node: Node];
  'walk-stops': [node: Node];
  'list-found': [node: Node, position: number];
  'list-missing': [key: BenchKey];
  'seek-key': [key: BenchKey];
  'seek-place': [key: BenchKey];
  'seek-last': [];
};

const mark = marker<WalkMarks>();

export class KeyList extends Structure {
  readonly list: LinkedList<BenchKey> | SinglyLinkedList<BenchKey>;

  constructor(
    links: 'double' | 'single',
    private readonly capacity: number | 'none',
  ) {
    super();
    this.list = links === 'double' ? new LinkedList() : new SinglyLinkedList();
  }

  override observe(observer: Observer | undefined): void {
    this.list.observe(observer);
  }

  insert(key: BenchKey, where: 'first' | 'last' | 'in-order' = 'last'): void {
    const { list } = this;
    if (!hasRoom(list, this.capacity, key)) return;
    let previous: Node | null = where === 'last' ? list.tail : null;
    if (where === 'in-order') {
      mark(list, 'seek-place', key);
      ({ previous } = this.walk((node) => compareKeys(node.item, key) > 0));
    }
    if (list instanceof SinglyLinkedList) list.insertAfter(previous, key);
    else
      list.insertBefore(key, (previous ? previous.next : list.head) as ListNode<BenchKey> | null);
  }

  find(key: BenchKey): void {
    const { node, position } = this.seek(key);
    if (node) mark(this.list, 'list-found', node, position);
  }

  delete(key: BenchKey): void {
    const { previous, node } = this.seek(key);
    if (!node) return;
    if (this.list instanceof SinglyLinkedList) this.list.removeAfter(previous);
    else this.list.unlink(node as ListNode<BenchKey>);
  }

  remove(end: 'first' | 'last'): void {
    const { list } = this;
    if (!hasAny(list)) return;
    if (list instanceof LinkedList) {
      if (end === 'first') list.shift();
      else list.pop();
    } else if (end === 'first') {
      list.removeAfter(null);
    } else {
      mark(list, 'seek-last');
      list.removeAfter(this.walk((node) => !node.next).previous);
    }
  }

  check(): void {
    this.list.check();
  }

  private seek(key: BenchKey): ReturnType<KeyList['walk']> {
    mark(this.list, 'seek-key', key);
    const place = this.walk((node) => node.item === key);
    if (!place.node) mark(this.list, 'list-missing', key);
    return place;
  }

  /** From the head to the first node that passes a test. Positions count from 1. */
  private walk(stopsAt: (node: Node) => boolean): {
    previous: Node | null;
    node: Node | null;
    position: number;
  } {
    let previous: Node | null = null;
    let position = 1;
    for (
      let node: Node | null = this.list.head;
      node;
      previous = node, node = node.next, position++
    ) {
      const stops = stopsAt(node);
      mark(this.list, stops ? 'walk-stops' : 'walk-past', node);
      if (stops) return { previous, node, position };
    }
    return { previous, node: null, position };
  }
}
