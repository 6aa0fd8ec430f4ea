/** A drawing before Graphviz: boxes pinned in place, in points, with y growing downward. */
export interface Graph {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

export type Tint = 'amber' | 'brown' | 'red' | 'green' | 'blue' | 'violet' | 'pink' | 'slate';

/** How an item reads. */
export interface Look {
  readonly label: string;
  readonly detail?: string;
  readonly tint?: Tint;
}

export interface Box extends Look {
  /** The same in every drawing that shows this node, so that it can glide. */
  readonly id: string;
  /** A `handle` is one of the structure's own pointers; `more` stands for nodes left out. */
  readonly role: 'item' | 'empty' | 'header' | 'handle' | 'more' | 'caption';
  /** Of the centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** What the text outline calls a box that is too thin for a label. */
  readonly spoken?: string;
  readonly emphasis?: 'focus' | 'involved' | 'found';
  /** Where pressing the box takes the window. */
  readonly leadsTo?: Anchor;
  /** Where pressing the box takes the story. */
  readonly position?: number;
}

export type PointerName =
  | 'root'
  | 'head'
  | 'tail'
  | 'first'
  | 'next'
  | 'previous'
  | 'left'
  | 'right'
  | 'up'
  | 'down'
  | 'parent'
  | 'hosts';

export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly name: PointerName;
  /** `forward` runs beside `back`, and a tree's `child` beside `parent`. */
  readonly role: 'single' | 'forward' | 'back' | 'child' | 'parent';
  readonly isChanged: boolean;
}

/** Where the window is put: its first row and column, or on the `match`th node with a name. */
export type Anchor =
  | { readonly row: number; readonly column: number }
  | { readonly name: string; readonly match: number };

export type Direction = 'up' | 'down' | 'left' | 'right';
