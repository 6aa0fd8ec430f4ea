import type { ObjectKind } from '../constants';
import type { LimitProblem } from '../problems';

export type MapProblem =
  | { readonly code: 'map-cut-off' | 'map-expands' | 'map-is-part' | 'map-export-too-large' }
  | { readonly code: 'map-syntax'; readonly line: number; readonly found: string }
  | { readonly code: 'map-bad-field'; readonly field: string }
  | { readonly code: 'map-bad-property'; readonly name: string }
  | { readonly code: 'map-orientation' | 'map-newer' | 'map-encoding'; readonly found: string }
  | { readonly code: 'map-bad-layer' | 'map-long-layer'; readonly layer: string }
  | { readonly code: 'map-too-large'; readonly rows: number; readonly columns: number };

export type MapNotice =
  | { readonly code: 'map-high-jump' | 'map-steps' | 'map-runs' | 'map-names-shortened' }
  | {
      readonly code: 'map-approximated';
      readonly swaps: readonly { readonly name: string; readonly kind: ObjectKind }[];
    }
  | {
      readonly code: 'map-left-out' | 'map-files-missing' | 'map-files-damaged';
      readonly names: readonly string[];
    }
  | { readonly code: 'map-unplaced'; readonly count: number }
  | { readonly code: 'map-cropped'; readonly rows: number; readonly columns: number };

/** Carries a problem out of the nested parts of a map, as far as the reader's caller. */
export class MapRefusal extends Error {
  constructor(
    readonly problem: MapProblem | LimitProblem,
    cause?: unknown,
  ) {
    super(problem.code, { cause });
  }
}
