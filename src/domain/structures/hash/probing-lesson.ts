import type { CodeLine, Lesson, Sentences } from '../playback/lesson';
import type { ProbingMarks, ProbingRules } from './probing-table';

const after = (sum: string): string => (sum ? `${sum}. ` : '');

const hashing = (key: string | number, slot: number, k: string, m: number): string =>
  typeof key === 'number'
    ? `${key} mod ${m} = ${slot}`
    : `“${key}” → k = ${k}, k mod ${m} = ${slot}`;

const startEn: Sentences<ProbingMarks>['probe-find'] = (key, slot, k, m) =>
  `${hashing(key, slot, k, m)}, so the search starts at slot ${slot}.`;
const startEs: typeof startEn = (key, slot, k, m) =>
  `${hashing(key, slot, k, m)}, así que se empieza por la casilla ${slot}.`;

const en: Sentences<ProbingMarks> = {
  'probe-insert': startEn,
  'probe-find': startEn,
  'probe-delete': startEn,
  stride: (key, _, formula) => `The second hash gives the stride for ${key}: ${formula}.`,
  'probe-taken': (cell, slot, _, sum) => `${after(sum)}Slot ${slot} is taken by ${cell}.`,
  'probe-match': (cell, slot, _, sum) => `${after(sum)}Slot ${slot} holds ${cell}.`,
  'probe-tombstone': (_, slot, key, sum) =>
    `${after(sum)}Slot ${slot} has a tombstone, and ${key} could lie beyond it.`,
  'probe-empty': (_, slot, _key, sum) => `${after(sum)}Slot ${slot} is empty.`,
  'probe-known': (cell) => `${cell} is already in the table, so it is not added again.`,
  'probe-found': (cell, slot) => `Found ${cell} in slot ${slot}.`,
  'probe-missing': (key) => `${key} is not in the table.`,
  'table-full': (key) =>
    `The table is full, so there is no room for ${key}. Give it a larger size, or let it grow.`,
  'no-slot-reached': (key) =>
    `The probes of ${key} reach no free slot, although the table has some. A prime size and a load of ½ at most prevent this.`,
  store: (cell, slot, wasDeleted) =>
    `${cell} goes into slot ${slot}${wasDeleted ? ', over the first tombstone' : ''}.`,
  bury: (key, slot) =>
    `${key} leaves a tombstone in slot ${slot}, so that searches still go past it.`,
  vacate: (key, slot) =>
    `${key} leaves slot ${slot}. The keys that follow it must be inserted again.`,
  reinsert: (cell, slot, from) =>
    slot === from
      ? `${cell} is inserted again, and stays in slot ${slot}.`
      : `${cell} is inserted again, and moves from slot ${from} to ${slot}.`,
  'slots-grow': (used, from, to) =>
    `${used} of ${from} slots are in use, which passes the load factor. The table grows to ${to}.`,
  'move-over': (cell, slot, from) => `${cell} moves from old slot ${from} to new slot ${slot}.`,
  'slots-grown': () => 'The old slots are dropped, and any tombstones with them.',
};

const es: typeof en = {
  'probe-insert': startEs,
  'probe-find': startEs,
  'probe-delete': startEs,
  stride: (key, _, formula) => `El segundo hash da el salto de ${key}: ${formula}.`,
  'probe-taken': (cell, slot, _, sum) =>
    `${after(sum)}La casilla ${slot} está ocupada por ${cell}.`,
  'probe-match': (cell, slot, _, sum) => `${after(sum)}La casilla ${slot} guarda ${cell}.`,
  'probe-tombstone': (_, slot, key, sum) =>
    `${after(sum)}La casilla ${slot} tiene una lápida, y ${key} podría estar más allá.`,
  'probe-empty': (_, slot, _key, sum) => `${after(sum)}La casilla ${slot} está vacía.`,
  'probe-known': (cell) => `${cell} ya está en la tabla, así que no se repite.`,
  'probe-found': (cell, slot) => `Se encontró ${cell} en la casilla ${slot}.`,
  'probe-missing': (key) => `${key} no está en la tabla.`,
  'table-full': (key) =>
    `La tabla está llena y no cabe ${key}. Dale un tamaño mayor o deja que crezca.`,
  'no-slot-reached': (key) =>
    `Los sondeos de ${key} no llegan a ninguna casilla libre, aunque las hay. Se evita con un tamaño primo y una carga de ½ como mucho.`,
  store: (cell, slot, wasDeleted) =>
    `${cell} entra en la casilla ${slot}${wasDeleted ? ', sobre la primera lápida' : ''}.`,
  bury: (key, slot) =>
    `${key} deja una lápida en la casilla ${slot}, para que las búsquedas sigan de largo.`,
  vacate: (key, slot) =>
    `${key} sale de la casilla ${slot}. Hay que reinsertar las claves que le siguen.`,
  reinsert: (cell, slot, from) =>
    slot === from
      ? `${cell} se reinserta y sigue en la casilla ${slot}.`
      : `${cell} se reinserta y pasa de la casilla ${from} a la ${slot}.`,
  'slots-grow': (used, from, to) =>
    `Hay ${used} de ${from} casillas en uso, más que el factor de carga. La tabla crece a ${to}.`,
  'move-over': (cell, slot, from) => `${cell} pasa de la casilla vieja ${from} a la nueva ${slot}.`,
  'slots-grown': () => 'Se descartan las casillas viejas, y con ellas las lápidas.',
};

type Line = CodeLine<ProbingMarks>;

const OFFSETS = { linear: 'i', quadratic: 'i²', double: 'i·h₂(k)' };
const MISSING: Line = ['if k was not met: not there', 'si no apareció k: no está', 'probe-missing'];

export function probingLesson({
  probing,
  hasTombstones,
}: Pick<ProbingRules, 'probing' | 'hasTombstones'>): Lesson<ProbingMarks> {
  const slot = `  j ← (h + ${OFFSETS[probing]}) mod m`;
  const search = (start: keyof ProbingMarks): Line[] => [
    ['h ← k mod m', 'h ← k mod m', start],
    ['for i from 0 to m − 1:', 'para i de 0 a m − 1:'],
    [slot, slot, 'stride'],
    [
      '  T[j] is k, or empty: stop',
      '  T[j] es k o está vacía: parar',
      'probe-match',
      'probe-empty',
    ],
    ['  else: go on', '  si no: seguir', 'probe-taken', 'probe-tombstone'],
  ];
  const removal: Line[] = hasTombstones
    ? [['else: T[j] ← tombstone', 'si no: T[j] ← lápida', 'bury']]
    : [
        ['else: T[j] ← empty', 'si no: T[j] ← vacía', 'vacate'],
        ['  insert the next keys again', '  reinsertar las siguientes', 'reinsert'],
      ];
  const listings: Line[][] = [
    [
      ...search('probe-insert'),
      [
        'k met, or no slot free: refuse',
        'ya está k, o no cabe: rechazar',
        'probe-known',
        'table-full',
        'no-slot-reached',
      ],
      ['else: first free slot ← k', 'si no: primera libre ← k', 'store'],
    ],
    [
      ...search('probe-find'),
      MISSING,
      ['else: found in slot j', 'si no: está en la casilla j', 'probe-found'],
    ],
    [...search('probe-delete'), MISSING, ...removal],
  ];
  return {
    sentences: { en, es },
    counters: [
      [['Probes', 'Sondeos'], 'probe-taken', 'probe-match', 'probe-tombstone', 'probe-empty'],
      [['Collisions', 'Colisiones'], 'probe-taken'],
      [['Keys moved', 'Claves movidas'], 'reinsert', 'move-over'],
    ],
    outcomes: ['probe-found', 'probe-missing'],
    refusals: ['probe-known', 'table-full', 'no-slot-reached'],
    listings: [
      ...listings.map((lines) => ({ cost: ['O(1) expected', 'O(1) esperado'] as const, lines })),
      {
        cost: 'O(n)',
        lines: [
          ['m ← the first prime above 2m', 'm ← el primer primo mayor que 2m', 'slots-grow'],
          ['insert each old key again', 'reinsertar cada clave vieja', 'move-over'],
          ['drop the old slots', 'descartar las casillas viejas', 'slots-grown'],
        ],
      },
    ],
  };
}
