import type { Axis, ObjectKind, LevelSettings, UniqueKind } from './constants';
import type { LevelObject } from './objects';

/** The limits are the same for a file and for an edit. */
export type LimitProblem =
  | { readonly code: 'too-many-lines'; readonly axis: Axis }
  | { readonly code: 'too-many-objects' }
  | { readonly code: 'name-too-long'; readonly found: string }
  | { readonly code: 'names-too-large' }
  | { readonly code: 'only-one'; readonly kind: UniqueKind };

export type EditProblem =
  | LimitProblem
  | { readonly code: 'bad-quantity' }
  | { readonly code: 'file-full' }
  | { readonly code: 'occupied'; readonly object: LevelObject }
  | { readonly code: 'move-blocked'; readonly object: LevelObject | undefined }
  | { readonly code: 'level-changed' }
  | { readonly code: 'list-empty' }
  | { readonly code: 'no-such-object' }
  | { readonly code: 'no-such-line'; readonly axis: Axis; readonly count: number }
  | { readonly code: 'last-line'; readonly axis: Axis };

interface Found {
  readonly found: string;
}

export type FileProblem = { readonly line: number } & (
  | LimitProblem
  | ({ readonly code: 'bad-header' } & Found)
  | { readonly code: 'newer-version'; readonly version: number }
  | ({ readonly code: 'unknown-setting' } & Found)
  | ({ readonly code: 'bad-setting'; readonly setting: keyof LevelSettings } & Found)
  | ({ readonly code: 'unknown-section' } & Found)
  | ({ readonly code: 'repeated' } & Found)
  | { readonly code: 'no-board' }
  | { readonly code: 'uneven-row'; readonly cells: number; readonly expected: number }
  | ({ readonly code: 'bad-cell'; readonly column: number; readonly expected: string } & Found)
  | ({ readonly code: 'bad-name-line' } & Found)
  | { readonly code: 'nothing-to-name'; readonly row: number; readonly column: number }
  | ({ readonly code: 'bad-list-line' } & Found)
  | ({ readonly code: 'bad-settings-line' } & Found)
  | ({ readonly code: 'nothing-to-set' } & Found)
  | ({ readonly code: 'bad-object-setting'; readonly kind: ObjectKind } & Found)
);

/** Letters of a bare grid that stand for something this game lacks, and what they became. */
export interface Approximation {
  readonly letters: readonly string[];
  readonly kind: ObjectKind | 'empty';
}

export type LevelNotice =
  | { readonly code: 'bare-grid'; readonly approximations: readonly Approximation[] }
  | {
      readonly code: 'marker-added';
      readonly kind: UniqueKind;
      readonly row: number;
      readonly column: number;
    }
  | { readonly code: 'marker-missing'; readonly kind: UniqueKind }
  | { readonly code: 'run-other-physics' }
  | {
      readonly code:
        | 'run-damaged'
        | 'run-too-long'
        | 'run-set-aside'
        | 'no-end'
        | 'text-after-end'
        | 'maybe-cut';
      readonly line: number;
    };
