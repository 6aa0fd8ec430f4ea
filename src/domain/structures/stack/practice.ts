import { addingAndTaking, askOfLine, OVERFLOW, type LineCase } from '../list/questions';
import type { Practice } from '../practice/practice';
import type { Mistakes } from '../practice/question';
import type { Row } from '../practice/rows';

const mistakes: Mistakes<LineCase, Row> = {
  ...OVERFLOW,
  'pushed-below': {
    name: ['Pushed below the top', 'Apilar por debajo del tope'],
    *make({ key, before }) {
      if (key === undefined) return;
      for (const at of before.keys()) {
        yield [
          before.toSpliced(at, 0, key),
          [
            `A stack is open only at its top: ${key} goes after ${before.at(-1) ?? ''}.`,
            `Una pila solo se abre por el tope: ${key} va después de ${before.at(-1) ?? ''}.`,
          ],
        ];
      }
    },
  },
  'took-the-oldest': {
    name: ['Took the oldest key, as a queue does', 'Sacar la clave más antigua, como en una cola'],
    *make({ name, before }) {
      if (name === 'push') return;
      yield [
        name === 'pop' ? before.slice(1) : before.slice(0, 1),
        [
          'That is the first key in, which a queue would give. A stack gives the last one in.',
          'Esa es la primera que entró, la que daría una cola. Una pila da la última.',
        ],
      ];
    },
  },
  'only-peeked': {
    name: ['Popped without removing', 'Desapilar sin quitar la clave'],
    *make({ name, before }) {
      if (name !== 'pop') return;
      yield [
        before,
        [
          'Popping removes the top key. It is peeking that leaves it there.',
          'Desapilar quita la clave del tope. Es consultar lo que la deja en su sitio.',
        ],
      ];
    },
  },
};

export const practice: Practice = {
  topics: addingAndTaking('push', 'pop', 'stack-pop'),
  mistakes,
  ask: (turn) =>
    askOfLine(turn, {
      ends: [
        ['bottom', 'fondo'],
        ['top', 'tope'],
      ],
      isLinked: false,
      mistakes,
    }),
};
