/** What each pointer is called, in narration and in the text outline. */
export const POINTER_NAMES = {
  root: ['root', 'raíz'],
  head: ['head', 'inicio'],
  tail: ['tail', 'final'],
  first: ['first', 'primero'],
  next: ['next', 'siguiente'],
  previous: ['previous', 'anterior'],
  left: ['left', 'izquierda'],
  right: ['right', 'derecha'],
  up: ['up', 'arriba'],
  down: ['down', 'abajo'],
  parent: ['parent', 'padre'],
  child: ['child', 'hijo'],
  edge: ['edge', 'arista'],
  arc: ['leads to', 'lleva a'],
  hosts: ['hosts', 'recibe a'],
} as const;

/** A saved picture holds the whole structure up to this many boxes: a level of 32 by 300. */
export const MOST_PICTURED = 10_000;

export type PointerName = keyof typeof POINTER_NAMES;
