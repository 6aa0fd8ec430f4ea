/**
 * What a structure tells its observer. A mark names a line of the algorithm, and comes before the
 * writes that the line makes. A write holds the old and the new content, so it can be undone.
 */
export type StructureEvent = Write | Mark | Operation;

export type Observer = (event: StructureEvent) => void;

export interface Write {
  /** A link is a pointer to a node. A slot is anything else: an item, a size, a figure. */
  readonly kind: 'link' | 'slot';
  readonly source: object;
  readonly node: object;
  readonly field: string | number;
  readonly from: unknown;
  readonly to: unknown;
}

/** A structure's marks: for each name, the nodes and numbers concerned, the main one first. */
export type MarkTable = Record<string, readonly unknown[]>;

export type Mark<Marks extends MarkTable = MarkTable> = {
  [Name in keyof Marks & string]: {
    readonly kind: 'mark';
    readonly source: object;
    readonly name: Name;
    readonly about: Marks[Name];
  };
}[keyof Marks & string];

type Marker<Marks extends MarkTable> = <Name extends keyof Marks & string>(
  source: { readonly observer: Observer | undefined },
  name: Name,
  ...about: Marks[Name]
) => void;

/** Returns a function that reports marks, typed to one structure's table. */
export function marker<Marks extends MarkTable>(): Marker<Marks> {
  return (source, name, ...about) => source.observer?.({ kind: 'mark', source, name, about });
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

/** A tool reports what the user asked for, ahead of the structures' own events. */
export interface Operation {
  readonly kind: 'operation';
  readonly name: OperationName;
  /** The name of what it is done to, if that is one thing. */
  readonly subject?: string;
}

export function operation(name: OperationName, subject?: string): Operation {
  return { kind: 'operation', name, subject };
}
