import { defined } from '../defined';
import { LinkedList, type ListNode } from '../structures/list/linked-list';
import { isSameObject, levelObject, ObjectCounts, type LevelObject } from './objects';

/** Neighbours in the list, from a position that counts from 0 at the head. */
export interface ListSpan {
  readonly index: number;
  count: number;
}

/** Neighbours in the list that are equal. */
export interface Batch extends ListSpan {
  readonly object: LevelObject;
}

/** Adds one object to ascending batches, joining the last batch if it can. */
export function addToBatches(batches: Batch[], index: number, object: LevelObject): void {
  const last = batches.at(-1);
  if (last && last.index + last.count === index && isSameObject(last.object, object)) last.count++;
  else batches.push({ index, count: 1, object });
}

/** The objects that wait to be placed. However many an edit touches, it walks the list once. */
export class ObjectList extends LinkedList<LevelObject> {
  readonly totals = new ObjectCounts();

  append(object: LevelObject): void {
    this.push(object);
    this.totals.add(object, 1);
  }

  /** The batches ascend, and each index is where its batch ends up. */
  insertBatches(batches: readonly Batch[]): void {
    let position = batches[0]?.index ?? 0;
    let next = this.nodeAt(position);
    for (const { index, count, object } of batches) {
      for (; position < index; position++) next = defined(next).next;
      for (; position < index + count; position++) this.insertBefore(object, next);
      this.totals.add(object, count);
    }
  }

  /** The spans ascend, and each index is where its span is now. Returns what they held. */
  removeSpans(spans: readonly ListSpan[]): Batch[] {
    const removed: Batch[] = [];
    let position = spans[0]?.index ?? 0;
    let next = this.nodeAt(position);
    for (const { index, count } of spans) {
      for (; position < index; position++) next = defined(next).next;
      for (; position < index + count; position++) {
        const node = defined(next);
        next = node.next;
        this.takeOut(node);
        addToBatches(removed, position, node.item);
      }
    }
    return removed;
  }

  /** Returns the old name. */
  rename(index: number, name: string): string {
    const node = defined(this.nodeAt(index));
    const old = node.item;
    this.write(node, 'item', levelObject(old.kind, name, old.settings));
    this.totals.add(old, -1);
    this.totals.add(node.item, 1);
    return old.name;
  }

  /** At an end this is the queue's or the stack's own operation, and Inside tells it so. */
  private takeOut(node: ListNode<LevelObject>): void {
    if (node === this.head) this.shift();
    else if (node === this.tail) this.pop();
    else this.unlink(node);
    this.totals.add(node.item, -1);
  }
}
