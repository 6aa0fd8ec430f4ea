import type { AlienColumn, AlienFigure } from './constants';

type Located<Report> = Report & { readonly line?: number };

export type RosterProblem = Located<
  | { readonly code: 'name-missing' }
  | { readonly code: 'name-too-long'; readonly found: string }
  | { readonly code: 'name-has-separator'; readonly found: string }
  | { readonly code: 'name-repeated'; readonly name: string }
  | { readonly code: 'bad-figure'; readonly figure: AlienFigure; readonly found: string }
  | { readonly code: 'bad-alien-line'; readonly found: string }
  | { readonly code: 'column-missing'; readonly column: AlienColumn }
  | { readonly code: 'too-many-aliens' }
  | { readonly code: 'roster-too-large' }
  | { readonly code: 'bad-amount' }
  | { readonly code: 'newer-roster' }
  | { readonly code: 'roster-cut-short' }
  | { readonly code: 'bad-extra-line'; readonly found: string }
  | { readonly code: 'bad-battle' }
  | { readonly code: 'row-cut-short' }
  | { readonly code: 'no-such-alien'; readonly name: string }
>;

type TreeFault = 'absent' | 'out-of-order' | 'not-a-tree';

export type RosterNotice = Located<
  | { readonly code: 'tree-rebuilt'; readonly fault: TreeFault; readonly aliens: number }
  | { readonly code: 'cell-may-be-cut'; readonly column: AlienColumn; readonly found: string }
  | { readonly code: 'extra-skipped'; readonly name: string }
>;
