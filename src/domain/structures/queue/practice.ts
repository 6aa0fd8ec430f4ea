import { addingAndTaking, askOfLine, OVERFLOW, type LineCase } from '../list/questions';
import type { Practice } from '../practice/practice';
import type { Mistakes } from '../practice/question';
import type { Row } from '../practice/rows';

const mistakes: Mistakes<LineCase, Row> = {
  ...OVERFLOW,
  'jumped-the-queue': {
    name: ['Enqueued ahead of other keys', 'Encolar por delante de otras claves'],
    *make({ key, before }) {
      if (key === undefined) return;
      for (const at of before.keys()) {
        yield [
          before.toSpliced(at, 0, key),
          [
            `A new key waits behind all the others: ${key} goes after ${before.at(-1) ?? ''}.`,
            `Una clave nueva espera detrás de todas: ${key} va después de ${before.at(-1) ?? ''}.`,
          ],
        ];
      }
    },
  },
  'took-the-newest': {
    name: ['Took the newest key, as a stack does', 'Sacar la clave más reciente, como en una pila'],
    *make({ name, before }) {
      if (name === 'enqueue') return;
      yield [
        name === 'dequeue' ? before.slice(0, -1) : before.slice(-1),
        [
          'That is the last key in, which a stack would give. A queue gives the first one in.',
          'Esa es la última que entró, la que daría una pila. Una cola da la primera.',
        ],
      ];
    },
  },
  'only-peeked': {
    name: ['Dequeued without removing', 'Desencolar sin quitar la clave'],
    *make({ name, before }) {
      if (name !== 'dequeue') return;
      yield [
        before,
        [
          'Dequeuing removes the front key. It is peeking that leaves it there.',
          'Desencolar quita la clave del frente. Es consultar lo que la deja en su sitio.',
        ],
      ];
    },
  },
};

export const practice: Practice = {
  topics: addingAndTaking('enqueue', 'dequeue', 'dequeue'),
  mistakes,
  ask: (turn) =>
    askOfLine(turn, {
      ends: [
        ['front', 'frente'],
        ['rear', 'final'],
      ],
      isLinked: true,
      mistakes,
    }),
};
