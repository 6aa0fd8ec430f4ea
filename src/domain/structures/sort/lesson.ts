import { COMPARISONS, MOVES, type Lesson, type Phrase, type Sentences } from '../playback/lesson';
import type { InsertionMarks } from './insertion-sort';
import type { MergeMarks } from './merge-sort';

export type SortMarks = InsertionMarks & MergeMarks;

export const SPARE: Phrase = ['Spare array', 'Arreglo auxiliar'];
export const SORT_COMPARISONS = [
  COMPARISONS,
  'in-order',
  'out-of-order',
  'take-left',
  'take-right',
] as const;

const en: Sentences<SortMarks> = {
  'insertion-sort': () => 'Insertion sort takes each one in turn and moves it back to its place.',
  'out-of-order': (item, _, before) => `${item} belongs before ${before}: they are out of order.`,
  'in-order': (item, _, before) => `${item} does not belong before ${before}, so it stays.`,
  sink: (item, _, before) => `${item} and ${before} swap places.`,
  'merge-sort': (size) =>
    `Merge sort splits the ${size} in halves until each stands alone, then merges them in order.`,
  merge: (start, middle) =>
    `The sorted runs at slots ${start} and ${middle} move aside to be merged.`,
  'take-left': (item, _, other) => `${other} does not belong before ${item}, so ${item} is next.`,
  'take-right': (item, _, other) => `${item} belongs before ${other}, so it is next.`,
  'take-rest': (item, at) => `The other run is used up, so ${item} follows, into slot ${at}.`,
  sorted: () => 'All in order.',
};

const es: typeof en = {
  'insertion-sort': () => 'La inserción los toma de uno en uno y lleva cada uno hasta su sitio.',
  'out-of-order': (item, _, before) => `${item} debe ir antes que ${before}: están desordenados.`,
  'in-order': (item, _, before) => `${item} no debe ir antes que ${before}, así que se queda.`,
  sink: (item, _, before) => `${item} y ${before} intercambian sus sitios.`,
  'merge-sort': (size) =>
    `La mezcla parte los ${size} por la mitad hasta dejarlos sueltos, y luego los va juntando.`,
  merge: (start, middle) =>
    `Se apartan, para mezclarlos, los tramos de las casillas ${start} y ${middle}.`,
  'take-left': (item, _, other) => `${other} no debe ir antes que ${item}, así que sigue ${item}.`,
  'take-right': (item, _, other) => `${item} debe ir antes que ${other}, así que es el siguiente.`,
  'take-rest': (item, at) => `El otro tramo se agotó, así que ${item} va a la casilla ${at}.`,
  sorted: () => 'Todos en orden.',
};

export const SORT_LESSON: Lesson<SortMarks> = {
  sentences: { en, es },
  counters: [SORT_COMPARISONS, [MOVES, 'slot']],
  listings: [
    {
      cost: 'O(n²)',
      lines: [
        ['for each x, from the second on:', 'para cada x, desde el segundo:', 'insertion-sort'],
        ['  while x < the one before:', '  mientras x < el anterior:', 'out-of-order', 'in-order'],
        ['    swap them', '    intercambiarlos', 'sink'],
        ['done', 'fin', 'sorted'],
      ],
    },
    {
      cost: 'O(n log n)',
      lines: [
        ['sort each half', 'ordenar cada mitad', 'merge-sort'],
        ['move both to the spare array', 'pasar ambas al arreglo auxiliar', 'merge'],
        ['while both have items:', 'mientras queden en las dos:'],
        ['  left ≤ right: move left back', '  izq. ≤ der.: devolver izq.', 'take-left'],
        ['  else: move right back', '  si no: devolver der.', 'take-right'],
        ['move the rest back', 'devolver el resto', 'take-rest'],
        ['done', 'fin', 'sorted'],
      ],
    },
  ],
};
