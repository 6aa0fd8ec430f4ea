import { POINTER_WRITES, type Lesson, type Phrase, type Sentences } from '../playback/lesson';
import type { ListMarks } from './linked-list';

const COST: Phrase = ['O(1) a node', 'O(1) por nodo'];
const REMOVALS = ['pop', 'shift', 'take-only', 'unlink'] as const;

/** The cues for these pointer writes under each kind of removal, since all make the same writes. */
function removing(...pointers: string[]): `${keyof ListMarks} ${string}`[] {
  return REMOVALS.flatMap((how) => pointers.map((pointer) => `${how} ${pointer}` as const));
}

const en: Sentences<ListMarks> = {
  push: (node) => `Push: a new node is made for ${node}, to go at the tail.`,
  'insert-before': (node, next) => `A new node is made for ${node}, to go before ${next}.`,
  pop: (node) => `Pop: ${node} is at the tail, so it comes off, as from a stack.`,
  shift: (node) => `${node} is at the head, so it comes off, as from a queue.`,
  'take-only': (node) => `${node} is the only node, both head and tail, so it comes off.`,
  unlink: (node, next, previous) =>
    `Unlink ${node}: ${previous} and ${next} will point at each other.`,
};

const es: typeof en = {
  push: (node) => `Se crea un nodo para ${node}, que irá al final.`,
  'insert-before': (node, next) => `Se crea un nodo para ${node}, que irá antes de ${next}.`,
  pop: (node) => `${node} está al final, así que sale como de una pila.`,
  shift: (node) => `${node} está al inicio, así que sale como de una cola.`,
  'take-only': (node) => `${node} es el único nodo, inicio y final a la vez, así que sale.`,
  unlink: (node, next, previous) =>
    `Se desenlaza ${node}: ${previous} y ${next} se apuntarán entre sí.`,
};

export const LIST_LESSON: Lesson<ListMarks> = {
  sentences: { en, es },
  outcomes: ['pop', 'shift', 'take-only'],
  counters: [POINTER_WRITES],
  listings: [
    {
      cost: COST,
      lines: [
        ['x ← a new node', 'x ← un nodo nuevo', 'push'],
        ['x.previous ← tail', 'x.anterior ← final', 'push own previous'],
        ['if empty: head ← x', 'si está vacía: inicio ← x', 'push head'],
        ['else: tail.next ← x', 'si no: final.siguiente ← x', 'push next'],
        ['tail ← x', 'final ← x', 'push tail'],
      ],
    },
    {
      cost: COST,
      lines: [
        ['x ← a new node, between a and b', 'x ← un nodo nuevo, entre a y b', 'insert-before'],
        ['x.previous ← a', 'x.anterior ← a', 'insert-before own previous'],
        ['x.next ← b', 'x.siguiente ← b', 'insert-before own next'],
        [
          'a.next (or head) ← x',
          'a.siguiente (o inicio) ← x',
          'insert-before next',
          'insert-before head',
        ],
        ['b.previous ← x', 'b.anterior ← x', 'insert-before previous'],
      ],
    },
    {
      cost: COST,
      lines: [
        ['a ← x.previous; b ← x.next', 'a ← x.anterior; b ← x.siguiente', ...REMOVALS],
        ['a.next (or head) ← b', 'a.siguiente (o inicio) ← b', ...removing('next', 'head')],
        ['b.previous (or tail) ← a', 'b.anterior (o final) ← a', ...removing('previous', 'tail')],
        [
          'clear the pointers of x',
          'anular los punteros de x',
          ...removing('own previous', 'own next'),
        ],
      ],
    },
  ],
};
