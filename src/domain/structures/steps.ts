/**
 * What a structure tells its observer: a link changed, a slot changed, or a mark.
 *
 * A write is reported with the old and the new content, so a list of steps can be run in either
 * direction. A mark comes before the writes that it explains. Reporting is
 * always `observer?.(…)`: with no observer the step is never even built.
 */
export type Step = Write | Mark | Operation | Summary;

export type Observer = (step: Step) => void;

export interface Write {
  /** A link is a pointer to a node. A slot is anything else: an item, a size, a figure. */
  readonly kind: 'link' | 'slot';
  /** The structure, or the array being sorted. */
  readonly source: object;
  readonly node: object;
  readonly field: string | number;
  readonly from: unknown;
  readonly to: unknown;
}

export type MarkName =
  // Vector
  | 'vector-grow'
  | 'vector-shift'
  | 'vector-store'
  | 'vector-clear'
  // Hash table
  | 'hash'
  | 'chain-step'
  | 'chain-match'
  | 'chain-end'
  | 'chain-add'
  | 'chain-remove'
  | 'table-grow'
  | 'rehash'
  | 'table-grown'
  // Splay tree
  | 'go-left'
  | 'go-right'
  | 'plant'
  | 'attach'
  | 'zig'
  | 'zig-zig'
  | 'zig-zag'
  | 'rotate-left'
  | 'rotate-right'
  | 'tree-remove'
  | 'cut-root'
  | 'find-largest'
  | 'join'
  | 'change-key'
  | 'tree-insert'
  // Queue
  | 'enqueue'
  | 'dequeue'
  // Sorts
  | 'insertion-sort'
  | 'out-of-order'
  | 'in-order'
  | 'swap'
  | 'merge-sort'
  | 'merge'
  | 'take-left'
  | 'take-right'
  | 'move-to-spare'
  | 'move-to-array'
  | 'sorted'
  // Doubly linked list
  | 'push'
  | 'insert-before'
  | 'pop'
  | 'shift'
  | 'unlink'
  // Orthogonal matrix
  | 'new-row'
  | 'new-column'
  | 'new-cell'
  | 'delete-row'
  | 'delete-column'
  | 'bypass-cell'
  | 'line-gone'
  | 'fill-cell'
  | 'empty-cell';

export interface Mark {
  readonly kind: 'mark';
  readonly source: object;
  readonly name: MarkName;
  /** The nodes, items, keys and numbers concerned, the main one first. */
  readonly about: readonly unknown[];
}

/** Stands for the start of an operation that is too long to tell step by step. */
export interface Summary {
  readonly kind: 'summary';
  readonly source: object;
  readonly marks: number;
  readonly comparisons: number;
  readonly moves: number;
}

export type OperationName =
  | 'add'
  | 'edit'
  | 'delete'
  | 'look-up'
  | 'choose'
  | 'use'
  | 'win'
  | 'select'
  | 'splay'
  | 'load'
  | 'place'
  | 'take-off'
  | 'move'
  | 'resize';

/** The mark by which a tool names what the user asked for, ahead of the structures' own steps. */
export interface Operation {
  readonly kind: 'operation';
  readonly name: OperationName;
  /** The name of what it is done to, if that is one thing. */
  readonly subject?: string;
}

type Field<Node> = keyof Node & (string | number);

export function link<Node extends object, Key extends Field<Node>>(
  source: object,
  node: Node,
  field: Key,
  to: Node[Key],
): Write {
  return { kind: 'link', source, node, field, from: node[field], to };
}

export function slot<Node extends object, Key extends Field<Node>>(
  source: object,
  node: Node,
  field: Key,
  to: Node[Key],
): Write {
  return { kind: 'slot', source, node, field, from: node[field], to };
}

export function mark(source: object, name: MarkName, ...about: unknown[]): Mark {
  return { kind: 'mark', source, name, about };
}

export function operation(name: OperationName, subject?: string): Operation {
  return { kind: 'operation', name, subject };
}

const ids = new WeakMap<object, number>();
let lastId = 0;

/** A node's id for life. It is given when first asked for, so unobserved nodes carry none. */
export function nodeId(node: object): number {
  let id = ids.get(node);
  if (id === undefined) ids.set(node, (id = ++lastId));
  return id;
}
