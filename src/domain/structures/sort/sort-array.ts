import { defined } from '../../defined';
import type { Observer } from '../steps';
import { ensure, Structure } from '../structure';

/** An array while it is being sorted. `compare` is negative when its first item goes first. */
export class SortArray<Item> extends Structure {
  /** Merge sort's second array. */
  spare: (Item | undefined)[] = [];

  constructor(
    public items: (Item | undefined)[],
    readonly compare: (a: Item, b: Item) => number,
    public override observer: Observer | undefined,
  ) {
    super();
  }

  at(index: number): Item {
    return defined(this.items[index]);
  }

  swap(a: number, b: number): void {
    const item = this.items[a];
    this.store(this.items, a, this.items[b]);
    this.store(this.items, b, item);
  }

  /**
   * A copy of `write` for these two arrays. The shared one sees every kind of node, so the
   * JavaScript engine runs it several times slower.
   */
  store(slots: (Item | undefined)[], index: number, to: Item | undefined): void {
    const from = slots[index];
    if (from !== to)
      this.observer?.({ kind: 'slot', source: this, node: slots, field: index, from, to });
    slots[index] = to;
  }

  check(): void {
    for (let index = 1; index < this.items.length; index++) {
      ensure(this.compare(this.at(index - 1), this.at(index)) <= 0, 'the items end in order');
    }
  }
}
