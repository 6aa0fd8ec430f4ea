import type { MarkName, OperationName } from '../../domain/structures/steps';
import type { Anchor, Direction, Graph, PointerName } from './graph';

export type ExhibitId =
  | 'tree'
  | 'hash-table'
  | 'vector'
  | 'queue'
  | 'sort'
  | 'race'
  | 'matrix'
  | 'list'
  | 'game'
  | 'round'
  | 'meetings';

/** The words that go inside drawings. The page supplies them, because the worker has no language. */
export type Terms = Readonly<
  Record<
    | PointerName
    | 'nothing'
    | 'row'
    | 'column'
    | 'theRow'
    | 'theColumn'
    | 'corner'
    | 'array'
    | 'spare'
    | 'oldBuckets'
    | 'newBuckets'
    | 'insertionSort'
    | 'mergeSort'
    | 'rests',
    string
  >
> & {
  /** What the tool calls the kinds of thing that it stores. */
  readonly kinds: Readonly<Record<string, string>>;
};

export type SentenceCode =
  | MarkName
  | 'cut-root-no-join'
  | 'move-rest'
  | 'move-single'
  | 'take-only'
  | 'pointer'
  | 'own-pointer'
  | 'rewrite'
  | 'before'
  | 'after'
  | 'race-ready'
  | 'race-both'
  | 'race-insertion-left'
  | 'race-merge-left'
  | 'race-over'
  | 'race-sample'
  | 'classic-pair'
  | 'classic-last'
  | 'berger-pair'
  | 'berger-last'
  | 'given-pair'
  | 'repeated-leg'
  | 'swapped-leg'
  | 'showing-range'
  | 'showing-nodes'
  | 'showing-area';

export interface Sentence {
  readonly code: SentenceCode;
  readonly details: readonly (string | number)[];
}

export type CounterName = 'comparisons' | 'rotations' | 'pointerWrites' | 'moves';

export interface Counter {
  readonly name: CounterName | 'insertionSort' | 'mergeSort';
  readonly soFar: number;
  readonly total: number;
}

export type Phase = 'tree-remove' | 'change-key' | 'tree-insert';

/** One position in something that can be stepped through. */
export interface Story {
  /** Changes when another story takes this one's place. */
  readonly key: string;
  readonly name: OperationName | 'race' | 'schedule';
  readonly subject?: string;
  /** The steps are 1 to `steps`. An operation also has 0 for before, and `steps + 1` for after. */
  readonly steps: number;
  readonly first: number;
  readonly last: number;
  readonly position: number;
  /** Earlier steps that were not kept. */
  readonly dropped: number;
  readonly narration: readonly Sentence[];
  /** Picks the pseudocode, and its line. */
  readonly cue: string;
  readonly counters: readonly Counter[];
  /** Present when the operation changes a key in a tree; `now` is absent before and after. */
  readonly phases?: { readonly now?: Phase };
  /** The position at which each round starts. */
  readonly rounds?: readonly number[];
}

/** What a window leaves out, and how to move it. Empty for a drawing that is whole. */
export interface Framing {
  readonly note?: Sentence;
  readonly moves?: Partial<Record<Direction, Anchor>>;
}

/** Why splaying a node did nothing. */
export type SplayObstacle = 'at-root' | 'gone';

export interface FrameRequest {
  /** By default, the first. */
  readonly exhibit?: string;
  /** By default, and once the story is another, where the story rests. */
  readonly at?: { readonly key: string; readonly position: number };
  /** By default the window follows the action. */
  readonly anchor?: Anchor;
}

export interface Frame {
  readonly exhibit: ExhibitId;
  readonly tabs: readonly { readonly id: ExhibitId; readonly hasNews: boolean }[];
  /** Absent when the structure does not exist just now. */
  readonly drawing?: Graph & Framing;
  readonly story?: Story;
  /** Whether this is what would be shown anyway just now, as a game is while paused. */
  readonly isLead: boolean;
  readonly canSplay: boolean;
  /** The seed of a small document to learn on. */
  readonly example?: object;
}
