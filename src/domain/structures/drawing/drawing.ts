import type { PointerName } from '../constants';

/** Boxes pinned in place, in points, with y growing downward. Graphviz renders it. */
export interface Drawing extends WindowNote {
  readonly boxes: readonly Box[];
  readonly arrows: readonly Arrow[];
}

/** `scarlet` and `black` are solid, for the nodes of a red-black tree. */
export type Tint =
  'amber' | 'brown' | 'red' | 'green' | 'blue' | 'violet' | 'pink' | 'slate' | 'scarlet' | 'black';

/** How an item reads. */
export interface BoxText {
  readonly label: string;
  readonly detail?: string;
  readonly tint?: Tint;
  /** What the text outline says instead of a missing label, or besides one. */
  readonly spoken?: string;
}

export interface Box extends BoxText {
  /** The same in every drawing that shows this node, so that it can glide. */
  readonly id: string;
  /** A `handle` is one of the structure's own pointers; `more` stands for nodes left out; a
   * `frame` lies under the keys of one node. */
  readonly role:
    'item' | 'empty' | 'header' | 'handle' | 'more' | 'caption' | 'index' | 'frame' | 'weight';
  /** `x` and `y` are the box's centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly emphasis?: 'focus' | 'involved' | 'found';
  /** Where pressing the box takes the window. */
  readonly leadsTo?: WindowAnchor;
  /** Where pressing the box takes the timeline. */
  readonly position?: number;
}

export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly name: PointerName;
  /** `forward` runs beside `back`, and a tree's `child` beside `parent`. In a graph an
   * `edge` has a direction, a `paired` one has an opposite too, and a `line` has none. */
  readonly role: 'single' | 'forward' | 'back' | 'child' | 'parent' | 'edge' | 'paired' | 'line';
  /** Tells apart the arrows of one name that leave one box. */
  readonly turn?: number;
  /** Where under its box a `child` starts, if not by the middle. */
  readonly fromX?: number;
  /** Whether a graph algorithm has chosen or rejected this edge. */
  readonly standing?: 'chosen' | 'rejected';
  readonly isChanged: boolean;
}

/** Where the window is put: its first row and column, or on the `match`th node with a name. */
export type WindowAnchor =
  | { readonly row: number; readonly column: number }
  | { readonly name: string; readonly match: number };

/** What a window leaves out, and how to move it. Empty for a drawing that is whole. */
export interface WindowNote {
  readonly note?: {
    readonly code: 'range' | 'nodes' | 'keys' | 'vertices' | 'area' | 'sample';
    readonly numbers: readonly number[];
  };
  readonly moves?: Partial<Record<'up' | 'down' | 'left' | 'right', WindowAnchor>>;
}
