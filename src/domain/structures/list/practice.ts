import type { Phrase } from '../playback/lesson';
import type { Practice } from '../practice/practice';
import type { Mistakes } from '../practice/question';
import type { Row } from '../practice/rows';
import { hasAllMarks, type Topic } from '../practice/topic';
import { askOfLine, OVERFLOW, type LineCase } from './questions';

const AT_THE_HEAD: Phrase = [
  'This operation works at the head, not the tail.',
  'Esta operación actúa al inicio, no al final.',
];
const AT_THE_TAIL: Phrase = [
  'This operation works at the tail, not the head.',
  'Esta operación actúa al final, no al inicio.',
];

const mistakes: Mistakes<LineCase, Row> = {
  ...OVERFLOW,
  'wrong-end': {
    name: ['Worked at the wrong end', 'Actuar en el extremo equivocado'],
    *make({ name, key = '', before }) {
      if (name === 'insert') yield [[key, ...before], AT_THE_TAIL];
      if (name === 'insert-first') yield [[...before, key], AT_THE_HEAD];
      if (name === 'delete-first') yield [before.slice(0, -1), AT_THE_HEAD];
      if (name === 'delete-last') yield [before.slice(1), AT_THE_TAIL];
    },
  },
  'one-node-too-far': {
    name: ['Linked the node one place too far', 'Enlazar el nodo un lugar más allá'],
    *make({ name, key = '', before, right }) {
      const at = right.lastIndexOf(key);
      const next = before[at];
      if (name !== 'insert-sorted' || next === undefined) return;
      yield [
        before.toSpliced(at + 1, 0, key),
        [
          `The walk stops at ${next}, the first greater key, and ${key} goes before it, not after.`,
          `El recorrido se detiene en ${next}, la primera clave mayor, y ${key} va antes de ella, no después.`,
        ],
      ];
    },
  },
  'lost-the-rest': {
    name: ['Lost the rest of the list', 'Perder el resto de la lista'],
    *make({ name, key = '', before, right }) {
      const at = name === 'delete' ? before.indexOf(key) : right.lastIndexOf(key) + 1;
      const next = right[at];
      if (next === undefined || (name !== 'delete' && name !== 'insert-sorted')) return;
      yield [
        right.slice(0, at),
        [
          `Nothing points to ${next} now, so the rest of the list is lost.`,
          `Ya nada apunta a ${next}, así que se pierde el resto de la lista.`,
        ],
      ];
    },
  },
  'deleted-every-copy': {
    name: ['Deleted more than the first match', 'Eliminar algo más que la primera coincidencia'],
    *make({ name, key = '', before }) {
      if (name !== 'delete' || !before.includes(key)) return;
      const why: Phrase = [
        `The walk from the head stops at the first ${key}, and only that node goes.`,
        `El recorrido desde el inicio se detiene en el primer ${key}, y solo se quita ese nodo.`,
      ];
      yield [before.filter((each) => each !== key), why];
      yield [before.toSpliced(before.lastIndexOf(key), 1), why];
    },
  },
};

const adapt: Topic['adapt'] = () => ({ capacity: 'none' });

export const practice: Practice = {
  topics: {
    insert: {
      adapt,
      draft(dice, level) {
        const [sorted = 0, ...keys] = dice.keys(2 + 2 * level);
        const ends = dice.shuffled(['insert', 'insert-first']).slice(0, level - 1);
        return {
          given: [{ name: 'insert-sorted', keys: keys.slice(level - 1) }],
          asked: [
            { name: 'insert-sorted', keys: [sorted] },
            ...ends.map((name, at) => ({ name, keys: keys.slice(at, at + 1) })),
          ],
        };
      },
      teaches: hasAllMarks('walk-past', 'walk-stops'),
    },
    delete: {
      adapt,
      draft(dice, level) {
        const keys = dice.keys(3 + level);
        const twice = keys.slice(0, 1);
        const ends = dice.shuffled(['delete-first', 'delete-last']).slice(0, level - 1);
        return {
          given: [{ name: 'insert', keys: dice.shuffled([...keys, ...twice]) }],
          asked: [{ name: 'delete', keys: twice }, ...ends.map((name) => ({ name, keys: [] }))],
        };
      },
      teaches: hasAllMarks('seek-key', 'walk-past'),
    },
  },
  mistakes,
  ask: (turn) =>
    askOfLine(turn, {
      ends: [
        ['head', 'inicio'],
        ['tail', 'final'],
      ],
      isLinked: true,
      mistakes,
    }),
};
