/** The lessons of selection sort, bubble sort and quicksort. */
import { COMPARISONS, MOVES, type CodeLine, type Lesson, type Sentences } from '../playback/lesson';
import type { BubbleMarks } from './bubble-sort';
import type { QuickMarks, QuickRules } from './quick-sort';
import type { SelectionMarks } from './selection-sort';

export type SwappingMarks = SelectionMarks & BubbleMarks & QuickMarks;

const en: Sentences<SwappingMarks> = {
  'selection-sort': () => 'Selection sort fills each slot in turn with the smallest of the rest.',
  'select-for': (item, slot) =>
    `Look for the key for slot ${slot}. So far the smallest is ${item}.`,
  'new-least': (item, least) => `${item} is less than ${least}, so it is the smallest so far.`,
  'not-least': (item, least) => `${item} is not less than ${least}.`,
  'put-least': (least, _, slot) =>
    `${least} is the smallest of the rest, so it takes slot ${slot}.`,
  'bubble-sort': () => 'Bubble sort swaps neighbours that are out of order, pass after pass.',
  pass: (turn) => `Pass ${turn} will carry the largest of the rest to the end.`,
  'bubble-up': (item, next) => `${item} is greater than ${next}, so they swap.`,
  'leave-pair': (item, next) => `${item} and ${next} are in order.`,
  'no-swaps': () => 'A whole pass made no swap, so the rest is in order.',
  quicksort: () => 'Quicksort splits the keys around a pivot, and then sorts each part.',
  partition: (pivot, first, last) =>
    `Partition slots ${first} to ${last} around the pivot ${pivot}.`,
  'move-pivot': (pivot, slot) =>
    `The pivot ${pivot} is swapped into slot ${slot}, where this partition expects it.`,
  'goes-left': (item, pivot, i) =>
    `${item} ≤ ${pivot}, so the left part grows to slot ${i} and takes it.`,
  'stays-right': (item, pivot) => `${item} > ${pivot}, so it stays in the right part.`,
  'i-passes': (item, pivot) => `${item} < ${pivot}, so it can stay on the left.`,
  'i-stops': (item, pivot) => `${item} ≥ ${pivot}, so i stops here.`,
  'j-passes': (item, pivot) => `${item} > ${pivot}, so it can stay on the right.`,
  'j-stops': (item, pivot) => `${item} ≤ ${pivot}, so j stops here.`,
  exchange: (a, b) => `i and j have not crossed, so ${a} and ${b} swap.`,
  'place-pivot': (pivot, slot) =>
    `The pivot ${pivot} goes between the two parts, to slot ${slot}, its final place.`,
  'split-at': (_, slot) => `i and j have met or crossed: the left part ends at slot ${slot}.`,
  sorted: () => 'All in order.',
};

const es: typeof en = {
  'selection-sort': () => 'La selección llena cada casilla con la menor de las claves que quedan.',
  'select-for': (item, slot) =>
    `Se busca la clave de la casilla ${slot}. De momento, la menor es ${item}.`,
  'new-least': (item, least) => `${item} es menor que ${least}, así que es la menor hasta ahora.`,
  'not-least': (item, least) => `${item} no es menor que ${least}.`,
  'put-least': (least, _, slot) =>
    `${least} es la menor de las que quedan, así que ocupa la casilla ${slot}.`,
  'bubble-sort': () => 'La burbuja intercambia las vecinas desordenadas, pasada tras pasada.',
  pass: (turn) => `La pasada ${turn} llevará al final la mayor de las que quedan.`,
  'bubble-up': (item, next) => `${item} es mayor que ${next}, así que se intercambian.`,
  'leave-pair': (item, next) => `${item} y ${next} están en orden.`,
  'no-swaps': () => 'Una pasada entera sin intercambios: el resto ya está en orden.',
  quicksort: () => 'Quicksort reparte las claves en torno a un pivote y luego ordena cada parte.',
  partition: (pivot, first, last) =>
    `Se parten las casillas de la ${first} a la ${last} en torno al pivote ${pivot}.`,
  'move-pivot': (pivot, slot) =>
    `El pivote ${pivot} pasa a la casilla ${slot}, donde lo espera esta partición.`,
  'goes-left': (item, pivot, i) =>
    `${item} ≤ ${pivot}, así que la parte izquierda crece hasta la casilla ${i} y lo acoge.`,
  'stays-right': (item, pivot) => `${item} > ${pivot}, así que se queda en la parte derecha.`,
  'i-passes': (item, pivot) => `${item} < ${pivot}, así que puede quedarse a la izquierda.`,
  'i-stops': (item, pivot) => `${item} ≥ ${pivot}, así que i se detiene aquí.`,
  'j-passes': (item, pivot) => `${item} > ${pivot}, así que puede quedarse a la derecha.`,
  'j-stops': (item, pivot) => `${item} ≤ ${pivot}, así que j se detiene aquí.`,
  exchange: (a, b) => `i y j no se han cruzado, así que ${a} y ${b} se intercambian.`,
  'place-pivot': (pivot, slot) =>
    `El pivote ${pivot} queda entre las dos partes, en la casilla ${slot}, su sitio definitivo.`,
  'split-at': (_, slot) =>
    `i y j se han juntado o cruzado: la parte izquierda acaba en la casilla ${slot}.`,
  sorted: () => 'Todos en orden.',
};

type Line = CodeLine<SwappingMarks>;

const DONE: Line = ['done', 'fin', 'sorted'];
const UP: Line = [
  '  raise i until A[i] ≥ p',
  '  subir i hasta que A[i] ≥ p',
  'i-passes',
  'i-stops',
];
const DOWN: Line = [
  '  lower j until A[j] ≤ p',
  '  bajar j hasta que A[j] ≤ p',
  'j-passes',
  'j-stops',
];
const UNTIL: Line = ['until i and j cross:', 'hasta que i y j se crucen:'];
const EXCHANGE: Line = [
  '  if i < j: swap A[i], A[j]',
  '  si i < j: cambiar A[i], A[j]',
  'exchange',
];
const TO_FIRST: Line = ['put p first', 'poner p al principio', 'move-pivot'];

const PARTITIONS: Record<QuickRules['partition'], Line[]> = {
  lomuto: [
    ['put p last; i ← first − 1', 'poner p al final; i ← inicio − 1', 'move-pivot'],
    ['for each j before p:', 'para cada j anterior a p:'],
    ['  A[j] ≤ p: i++; swap A[i], A[j]', '  A[j] ≤ p: i++; cambiar A[i], A[j]', 'goes-left'],
    ['  else: leave it', '  si no: dejarla', 'stays-right'],
    ['swap p with A[i + 1]', 'cambiar p con A[i + 1]', 'place-pivot'],
  ],
  hoare: [
    TO_FIRST,
    UNTIL,
    DOWN,
    UP,
    EXCHANGE,
    ['split after slot j', 'partir tras la casilla j', 'split-at'],
  ],
  sedgewick: [
    TO_FIRST,
    UNTIL,
    UP,
    DOWN,
    EXCHANGE,
    ['swap p with A[j]', 'cambiar p con A[j]', 'place-pivot'],
  ],
};

export function swappingLesson(partition: QuickRules['partition']): Lesson<SwappingMarks> {
  return {
    sentences: { en, es },
    counters: [
      [
        COMPARISONS,
        'new-least',
        'not-least',
        'bubble-up',
        'leave-pair',
        'goes-left',
        'stays-right',
        'i-passes',
        'i-stops',
        'j-passes',
        'j-stops',
      ],
      [MOVES, 'slot'],
    ],
    listings: [
      {
        cost: 'O(n²)',
        lines: [
          [
            'for each slot i but the last:',
            'para cada casilla i, salvo la última:',
            'selection-sort',
          ],
          ['  m ← i', '  m ← i', 'select-for'],
          ['  for each j after i:', '  para cada j posterior a i:'],
          ['    if A[j] < A[m]:', '    si A[j] < A[m]:', 'not-least'],
          ['      m ← j', '      m ← j', 'new-least'],
          ['  swap A[i], A[m]', '  intercambiar A[i], A[m]', 'put-least'],
          DONE,
        ],
      },
      {
        cost: 'O(n²)',
        lines: [
          ['until one key is left unsorted:', 'hasta que quede una sin ordenar:', 'bubble-sort'],
          ['  for each unsorted pair:', '  para cada pareja sin ordenar:', 'pass'],
          ['    if A[j] > A[j + 1]:', '    si A[j] > A[j + 1]:', 'leave-pair'],
          ['      swap them', '      intercambiarlas', 'bubble-up'],
          ['  if none was swapped: stop', '  si no hubo cambios: parar', 'no-swaps'],
          DONE,
        ],
      },
      {
        cost: ['O(n) a partition', 'O(n) por partición'],
        lines: [
          ['for each part of 2 keys or more:', 'para cada parte de 2 claves o más:', 'quicksort'],
          ['choose the pivot p', 'elegir el pivote p', 'partition'],
          ...PARTITIONS[partition],
          DONE,
        ],
      },
    ],
  };
}
