import { MOVES, POINTER_WRITES, type Lesson, type Sentences } from '../playback/lesson';
import type { VectorMarks } from './vector';

const en: Sentences<VectorMarks> = {
  'vector-grow': (from, to) =>
    `All ${from} slots are full, so everything is copied to a block of ${to}.`,
  'vector-shift': (item, to, from) => `${item} moves from slot ${from} to slot ${to}.`,
  'vector-store': (item, at) => `${item} goes into slot ${at}.`,
  'vector-clear': (item, at) => `${item} leaves slot ${at}.`,
};

const es: typeof en = {
  'vector-grow': (from, to) =>
    `Las ${from} casillas están llenas, así que todo se copia a un bloque de ${to}.`,
  'vector-shift': (item, to, from) => `${item} pasa de la casilla ${from} a la ${to}.`,
  'vector-store': (item, at) => `${item} entra en la casilla ${at}.`,
  'vector-clear': (item, at) => `${item} sale de la casilla ${at}.`,
};

export const VECTOR_LESSON: Lesson<VectorMarks> = {
  sentences: { en, es },
  counters: [[MOVES, 'vector-shift', 'vector-store'], POINTER_WRITES],
  listings: [
    {
      cost: ['O(1) amortised', 'O(1) amortizado'],
      lines: [
        ['if the block is full: double it', 'si el bloque está lleno: duplicarlo', 'vector-grow'],
        ['block[position] ← item', 'bloque[posición] ← elemento', 'vector-store'],
      ],
    },
    {
      cost: 'O(n)',
      lines: [
        [
          'free the slot, to take an item out',
          'vaciar la casilla, si sale un elemento',
          'vector-clear',
        ],
        ['for each item after the position:', 'para cada elemento posterior:'],
        ['  move it by one slot', '  correrlo una casilla', 'vector-shift'],
      ],
    },
  ],
};
