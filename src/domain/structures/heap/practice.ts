import { defined } from '../../defined';
import { compareKeys, writeSlots, type BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import { performWatching, type Practice, type Turn } from '../practice/practice';
import { pose, slipsOf, type Mistakes, type Question } from '../practice/question';
import { rowNotation, swapped, SWAPPING, type Row } from '../practice/rows';
import { countMarks, insertions } from '../practice/topic';
import { heapBoard } from './board';
import { parentOf } from './heap';

interface HeapCase {
  readonly name: string;
  readonly start: Row;
  readonly isMax: boolean;
  readonly isFloyd: boolean;
  /** The array just before each swap, and the two keys. */
  readonly swaps: readonly { readonly keys: Row; readonly about: readonly BenchKey[] }[];
}

function isAbove(keys: Row, a: number, b: number, isMax: boolean): boolean {
  return compareKeys(defined(keys[a]), defined(keys[b])) * (isMax ? 1 : -1) > 0;
}

/** Sifts down by at most `levels`. */
function sifted(start: Row, from: number, isMax: boolean, levels = Infinity): Row {
  let keys = start;
  for (let [at, left] = [from, levels]; left > 0; left--) {
    const row = keys;
    const children = [2 * at + 1, 2 * at + 2]
      .filter((child) => child < row.length && isAbove(row, child, at, isMax))
      .sort((a, b) => (isAbove(row, a, b, isMax) ? -1 : 1));
    if (children[0] === undefined) break;
    keys = swapped(keys, at, children[0]);
    at = children[0];
  }
  return keys;
}

function outOfPlace(keys: Row, isMax: boolean): Phrase | undefined {
  const at = keys.findIndex(
    (_, index) => index > 0 && isAbove(keys, index, parentOf(index), isMax),
  );
  const [key, parent] = [keys[at], keys[parentOf(at)]];
  if (key === undefined || parent === undefined) return undefined;
  return [
    `${key} is ${isMax ? 'greater' : 'less'} than its parent, ${parent}.`,
    `${key} es ${isMax ? 'mayor' : 'menor'} que su padre, ${parent}.`,
  ];
}

const mistakes: Mistakes<HeapCase, Row> = {
  'no-sifting': {
    name: ['Did not sift', 'No recolocar la clave'],
    *make({ name, isMax, swaps: [first] }) {
      const why = first && outOfPlace(first.keys, isMax);
      if (!why || (name !== 'insert' && name !== 'extract')) return;
      yield [
        first.keys,
        [
          `That is the start, but ${why[0]} Now sift.`,
          `Así se empieza, pero ${why[1]} Ahora hay que intercambiar.`,
        ],
      ];
    },
  },
  'stopped-sifting': {
    name: ['Stopped sifting too soon', 'Dejar de intercambiar demasiado pronto'],
    *make({ name, swaps, isMax }) {
      if (name !== 'insert' && name !== 'extract') return;
      for (const [levels, { keys }] of swaps.entries()) {
        const why = outOfPlace(keys, isMax);
        if (levels === 0 || !why) continue;
        yield [
          keys,
          [
            `You stopped sifting after ${levels === 1 ? 'one level' : `${levels} levels`}, but ${why[0]}`,
            `Has parado tras ${levels === 1 ? 'un nivel' : `${levels} niveles`}, pero ${why[1]}`,
          ],
        ];
      }
    },
  },
  'wrong-child': {
    name: ['Swapped with the wrong child', 'Intercambiar con el hijo equivocado'],
    *make({ name, swaps, isMax }) {
      if (name !== 'extract') return;
      for (const {
        keys,
        about: [key = '', child = ''],
      } of swaps) {
        const why: Phrase = [
          `${key} must swap with its ${isMax ? 'larger' : 'smaller'} child, ${child}, which can be above the other.`,
          `${key} debe cambiarse por su hijo ${isMax ? 'mayor' : 'menor'}, ${child}, que sí puede quedar sobre el otro.`,
        ];
        const at = keys.indexOf(key);
        if (keys[2 * at + 1] === undefined || keys[2 * at + 2] === undefined) continue;
        const other = keys[2 * at + 1] === child ? 2 * at + 2 : 2 * at + 1;
        yield [swapped(keys, at, other), why];
        yield [sifted(swapped(keys, at, other), other, isMax), why];
      }
    },
  },
  'shifted-left': {
    name: ['Closed the gap by shifting the array', 'Cerrar el hueco desplazando el arreglo'],
    *make({ name, start }) {
      if (name !== 'extract') return;
      yield [
        start.slice(1),
        [
          'Shifting the array gives the keys new parents. Move the last key to the top instead, and sift it down.',
          'Desplazar el arreglo cambia el padre de cada clave. Lleva la última a la cima y húndela.',
        ],
      ];
    },
  },
  'built-from-the-top': {
    name: ['Built from the root down', 'Construir desde la raíz hacia abajo'],
    *make({ name, start, isMax, isFloyd }) {
      if (name !== 'build' || !isFloyd) return;
      yield [
        start.reduce((keys, _, at) => sifted(keys, at, isMax), start),
        [
          'You began at the root. Floyd’s method begins at the last parent, and works back to the root.',
          'Has empezado por la raíz. El método de Floyd empieza por el último padre y retrocede hasta la raíz.',
        ],
      ];
    },
  },
  'one-swap-a-parent': {
    name: ['Sifted each parent by one level only', 'Hundir cada padre un solo nivel'],
    *make({ name, start, isMax, isFloyd }) {
      if (name !== 'build' || !isFloyd) return;
      yield [
        start.reduceRight((keys, _, at) => sifted(keys, at, isMax, 1), start),
        [
          'You stopped sifting after one level. Each key goes on down until it is in its place.',
          'Has parado tras un nivel. Cada clave sigue bajando hasta quedar en su sitio.',
        ],
      ];
    },
  },
  'sorted-instead': {
    name: ['Sorted the array', 'Ordenar el arreglo'],
    *make({ name, start, isMax }) {
      if (name !== 'build') return;
      yield [
        start.toSorted((a, b) => compareKeys(a, b) * (isMax ? -1 : 1)),
        [
          'A sorted array is a heap, but not the one that building gives. Swap only a parent with its child.',
          'Un arreglo ordenado es un montículo, pero no el que sale al construirlo. Intercambia solo padres con hijos.',
        ],
      ];
    },
  },
};

const HOW: Record<string, Phrase> = {
  insert: [
    'Tap + to add the key. Tap two keys to swap them.',
    'Toca + para añadir la clave. Toca dos claves para intercambiarlas.',
  ],
  extract: [
    'Tap two keys to swap them. Only the last can be removed.',
    'Toca dos claves para intercambiarlas. Solo se puede quitar la última.',
  ],
};

function ask(turn: Turn): Question[] {
  const { name, keys, conventions } = turn;
  const notation = rowNotation(turn.known);
  const { before, after, frames } = performWatching(
    turn,
    ['insert', 'extract'].includes(name) ? ['rise', 'fall'] : [],
  );
  const isAfresh = name !== 'insert' && keys.length > 0;
  const start = isAfresh ? keys : notation.read(before);
  const isMax = conventions.kind === 'max';
  const question = pose(notation, {
    task: ['Give the array afterwards.', 'Da el arreglo que queda.'],
    how: HOW[name] ?? SWAPPING,
    start: writeSlots(start),
    right: after,
    board: (row, selected, isStill) =>
      heapBoard(row, {
        selected,
        base: Number(conventions.indexes),
        adding: !isStill && name === 'insert' && row.length <= start.length ? keys[0] : undefined,
        canRemove: name === 'extract',
      }),
    slips: () =>
      slipsOf(mistakes, {
        name,
        start,
        isMax,
        isFloyd: conventions.build === 'floyd',
        swaps: frames.map(({ text, about }) => ({ keys: notation.read(text), about })),
      }),
    fault: (row) => (name === 'sort' ? undefined : outOfPlace(row, isMax)),
    under: (others) => (isAfresh ? turn.rerun(others) : undefined),
  });
  return [question];
}

const size = (level: number): number => 4 + 2 * level;

export const practice: Practice = {
  topics: {
    insert: { draft: insertions(size), teaches: (marks) => countMarks(marks, 'rise') >= 2 },
    extract: {
      draft: (dice, level) => ({
        given: [{ name: 'build', keys: dice.keys(size(level) + 1) }],
        asked: Array.from({ length: level }, () => ({ name: 'extract', keys: [] })),
      }),
      teaches: (marks) => countMarks(marks, 'fall') >= 2,
    },
    build: {
      draft: (dice, level) => ({
        given: [],
        asked: [{ name: 'build', keys: dice.keys(size(level)) }],
      }),
      teaches: (marks, level) => countMarks(marks, 'fall', 'rise') >= 3 + level,
    },
  },
  conventionsFor: (name) =>
    name === 'insert' || name === 'extract' ? ['kind'] : ['kind', 'build'],
  mistakes,
  ask,
};
