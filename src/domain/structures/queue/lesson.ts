import { POINTER_WRITES, type Lesson, type Sentences } from '../playback/lesson';
import type { QueueMarks } from './queue';

const en: Sentences<QueueMarks> = {
  enqueue: (node) => `${node} arrives at the back of the queue.`,
  dequeue: (node) => `${node} is at the front, so it leaves the queue.`,
};

const es: typeof en = {
  enqueue: (node) => `${node} llega al final de la cola.`,
  dequeue: (node) => `${node} es el primero, así que sale de la cola.`,
};

export const QUEUE_LESSON: Lesson<QueueMarks> = {
  sentences: { en, es },
  outcomes: ['dequeue'],
  counters: [POINTER_WRITES],
  listings: [
    {
      cost: ['O(1) a node', 'O(1) por nodo'],
      lines: [
        ['x ← a new node', 'x ← un nodo nuevo', 'enqueue'],
        ['if empty: head ← x', 'si está vacía: inicio ← x', 'enqueue head'],
        ['else: tail.next ← x', 'si no: final.siguiente ← x', 'enqueue next'],
        ['tail ← x', 'final ← x', 'enqueue tail'],
      ],
    },
    {
      cost: ['O(1) a node', 'O(1) por nodo'],
      lines: [
        ['x ← head', 'x ← inicio', 'dequeue'],
        ['head ← x.next', 'inicio ← x.siguiente', 'dequeue head'],
        ['if now empty: tail ← nothing', 'si queda vacía: final ← nulo', 'dequeue tail'],
        ['x.next ← nothing', 'x.siguiente ← nulo', 'dequeue own next'],
      ],
    },
  ],
};
