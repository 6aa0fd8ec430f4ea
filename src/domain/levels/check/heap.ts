import { defined } from '../../defined';

/** A binary min-heap: no item has a lower priority than its parent. Both operations are O(log n). */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly priorities: number[] = [];

  push(item: Item, priority: number): void {
    let hole = this.items.length;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.priorityAt(parent) <= priority) break;
      this.move(parent, hole);
      hole = parent;
    }
    this.items[hole] = item;
    this.priorities[hole] = priority;
  }

  /** Takes out the item with the lowest priority. */
  pop(): Item | undefined {
    const top = this.items[0];
    const item = this.items.pop();
    const priority = this.priorities.pop();
    if (item === undefined || priority === undefined || this.items.length === 0) return top;
    let hole = 0;
    for (let child = 1; child < this.items.length; child = 2 * hole + 1) {
      if (this.priorityAt(child + 1) < this.priorityAt(child)) child++;
      if (priority <= this.priorityAt(child)) break;
      this.move(child, hole);
      hole = child;
    }
    this.items[hole] = item;
    this.priorities[hole] = priority;
    return top;
  }

  private priorityAt(index: number): number {
    return this.priorities[index] ?? Infinity;
  }

  private move(from: number, to: number): void {
    this.items[to] = defined(this.items[from]);
    this.priorities[to] = this.priorityAt(from);
  }
}
