import type { CsvProblem } from '../text/csv';
import type { Column, Figure } from './constants';

type Located<Report> = Report & { readonly line?: number };

export type Problem =
  | CsvProblem
  | Located<
      | { readonly code: 'name-missing' }
      | { readonly code: 'name-too-long'; readonly found: string }
      | { readonly code: 'name-has-separator'; readonly found: string }
      | { readonly code: 'name-repeated'; readonly name: string }
      | { readonly code: 'bad-figure'; readonly figure: Figure; readonly found: string }
      | { readonly code: 'bad-alien-line'; readonly found: string }
      | { readonly code: 'column-missing'; readonly column: Column }
      | { readonly code: 'too-many-aliens' }
      | { readonly code: 'roster-too-large' }
      | { readonly code: 'bad-amount' }
      | { readonly code: 'no-such-alien'; readonly name: string }
    >;

type TreeFault = 'absent' | 'out-of-order' | 'not-a-tree';

export type Notice = Located<{ readonly code: 'tree-rebuilt'; readonly fault: TreeFault }>;
