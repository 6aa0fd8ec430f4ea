import { link, slot, type Observer } from './steps';

/** What every structure has: an observer, and writes that are reported to it. */
export abstract class Structure {
  observer: Observer | undefined = undefined;

  /** Throws unless the invariant stated at the top of the structure's file holds. */
  abstract check(): void;

  /** Changes something that the structure holds, such as an item's name, in view of the observer. */
  write<Node extends object, Key extends keyof Node & (string | number)>(
    node: Node,
    field: Key,
    to: Node[Key],
  ): void {
    if (this.observer && node[field] !== to) this.observer(slot(this, node, field, to));
    node[field] = to;
  }

  protected point<Node extends object, Key extends keyof Node & (string | number)>(
    node: Node,
    field: Key,
    to: Node[Key],
  ): void {
    if (this.observer && node[field] !== to) this.observer(link(this, node, field, to));
    node[field] = to;
  }
}

export function ensure(holds: boolean, invariant: string): asserts holds {
  if (!holds) throw new Error(`Broken invariant: ${invariant}`);
}
