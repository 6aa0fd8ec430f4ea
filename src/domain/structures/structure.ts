import type { Observer, Write } from './steps';

type Field<Node> = keyof Node & (string | number);

/** What every structure has: an observer, and assignments that are reported to it. */
export abstract class Structure {
  observer: Observer | undefined = undefined;
  /** Lists are taught one pointer at a time. Trees are not: half a rotation is not a tree. */
  readonly stepsByPointer: boolean = false;

  /** Throws unless the invariant stated at the top of the structure's file holds. */
  abstract check(): void;

  /** A structure that is made of others passes the observer on. */
  observe(observer: Observer | undefined): void {
    this.observer = observer;
  }

  /** `node[field] = to`, for anything but a pointer. Tools use it to change a stored item. */
  write<Node extends object, Key extends Field<Node>>(node: Node, field: Key, to: Node[Key]): void {
    this.report('slot', node, field, to);
    node[field] = to;
  }

  /** `node[field] = to`, for a pointer. */
  protected point<Node extends object, Key extends Field<Node>>(
    node: Node,
    field: Key,
    to: Node[Key],
  ): void {
    this.report('link', node, field, to);
    node[field] = to;
  }

  private report<Node extends object>(
    kind: Write['kind'],
    node: Node,
    field: Field<Node>,
    to: unknown,
  ): void {
    if (!this.observer || node[field] === to) return;
    this.observer({ kind, source: this, node, field, from: node[field], to });
  }
}

export function ensure(holds: boolean, invariant: string): asserts holds {
  if (!holds) throw new Error(`Broken invariant: ${invariant}`);
}
