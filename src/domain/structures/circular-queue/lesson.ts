import { MOVES, type Lesson, type Sentences } from '../playback/lesson';
import type { CircularMarks } from './circular-queue';

const en: Sentences<CircularMarks> = {
  'store-at-rear': (item, slot) => `${item} goes into the rear slot, ${slot}.`,
  'advance-rear': (from, to, n) =>
    `The rear ${to === 0 ? 'wraps round' : 'moves on'}: (${from} + 1) mod ${n} = ${to}.`,
  'take-front': (item, slot) => `${item} is at the front, in slot ${slot}, so it leaves the queue.`,
  'advance-front': (from, to, n) =>
    `The front ${to === 0 ? 'wraps round' : 'moves on'}: (${from} + 1) mod ${n} = ${to}.`,
};

const es: typeof en = {
  'store-at-rear': (item, slot) => `${item} entra en la casilla del final, la ${slot}.`,
  'advance-rear': (from, to, n) =>
    `El final ${to === 0 ? 'da la vuelta' : 'avanza'}: (${from} + 1) mod ${n} = ${to}.`,
  'take-front': (item, slot) =>
    `${item} está al frente, en la casilla ${slot}, así que sale de la cola.`,
  'advance-front': (from, to, n) =>
    `El frente ${to === 0 ? 'da la vuelta' : 'avanza'}: (${from} + 1) mod ${n} = ${to}.`,
};

export const CIRCULAR_LESSON: Lesson<CircularMarks> = {
  sentences: { en, es },
  counters: [[MOVES, 'store-at-rear', 'take-front']],
  outcomes: ['take-front'],
  listings: [
    {
      cost: 'O(1)',
      lines: [
        ['enqueue(x):', 'encolar(x):'],
        ['  Q[rear] ← x', '  C[final] ← x', 'store-at-rear'],
        ['  rear ← (rear + 1) mod n', '  final ← (final + 1) mod n', 'advance-rear'],
        ['dequeue():', 'desencolar():'],
        ['  x ← Q[front]', '  x ← C[frente]', 'take-front'],
        ['  front ← (front + 1) mod n', '  frente ← (frente + 1) mod n', 'advance-front'],
      ],
    },
  ],
};
