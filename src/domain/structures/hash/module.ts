import { COMPACT } from '../drawing/builder';
import { writeKey, writeSlots, type BenchKey } from '../keys';
import { DICTIONARY_OPERATIONS, moduleOf, type ConventionTable, type Conventions } from '../module';
import { hashTableDrawer } from './drawing';
import { HashTable } from './hash-table';
import { numberOf, primeAboveDouble } from './hashing';
import { probingDrawer } from './probing-drawing';
import { probingLesson } from './probing-lesson';
import { ProbingTable } from './probing-table';

class ChainedKeys extends HashTable<undefined> {
  insert(key: BenchKey): void {
    this.set(key, undefined);
  }

  find(key: BenchKey): void {
    this.get(key);
  }
}

const isProbed = ({ collisions }: Conventions): boolean => !String(collisions).startsWith('chain');

function writeChains({ buckets }: ChainedKeys): string {
  const lines = buckets.map((first, bucket) => {
    const keys: BenchKey[] = [];
    for (let entry = first; entry; entry = entry.next) keys.push(entry.key);
    return `${bucket}: ${keys.map(writeKey).join(', ')}`.trimEnd();
  });
  return lines.join('\n');
}

const CONVENTIONS = {
  size: { label: ['Size (m)', 'Tamaño (m)'], numbers: { min: 2, max: 1_000_000, usual: 11 } },
  collisions: {
    label: ['Collisions', 'Colisiones'],
    choices: {
      'chain-head': ['Chain, at the head', 'Cadena, al inicio'],
      'chain-tail': ['Chain, at the tail', 'Cadena, al final'],
      linear: ['Linear probing', 'Sondeo lineal'],
      quadratic: ['Quadratic probing', 'Sondeo cuadrático'],
      double: ['Double hashing', 'Doble hash'],
    },
  },
  'second-hash': {
    label: ['Second hash', 'Segundo hash'],
    choices: { 'one-plus': ['1 + k mod (m − 1)', '1 + k mod (m − 1)'] },
    numbers: { label: ['R − k mod R', 'R − k mod R'], min: 1, max: 1_000_000, usual: 7 },
    applies: ({ collisions }) => collisions === 'double',
    respell: (text) =>
      text
        .replace(/[\s()]/g, '')
        .replace(/^1\+kmodm-1$/, 'one-plus')
        .replace(/^(\d+)-kmod\1$/, '$1'),
  },
  tombstones: {
    label: ['A deleted key', 'Una clave eliminada'],
    choices: {
      yes: ['Leaves a tombstone', 'Deja una lápida'],
      no: ['Has the next ones reinserted', 'Hace reinsertar las siguientes'],
    },
    applies: isProbed,
  },
  growth: {
    label: ['Growth', 'Crecimiento'],
    choices: { never: ['Never', 'Nunca'] },
    numbers: {
      label: ['Above a load factor', 'Al pasar un factor de carga'],
      min: 0.1,
      max: 10,
      usual: 0.5,
      decimals: true,
    },
  },
} satisfies ConventionTable;

export const hash = moduleOf<ChainedKeys | ProbingTable, typeof CONVENTIONS>({
  name: ['Hash table', 'Tabla hash'],
  about: [
    'A key k goes to slot k mod m. Keys that collide form a chain, or probe for another slot.',
    'Una clave k va a la casilla k mod m. Las que chocan forman una cadena o sondean otra casilla.',
  ],
  conventions: CONVENTIONS,
  presets: {
    CLRS: {
      collisions: 'chain-head',
      'second-hash': 'one-plus',
      tombstones: 'yes',
      growth: 'never',
    },
    Weiss: { collisions: 'quadratic', tombstones: 'yes', growth: 0.5 },
    Sedgewick: { collisions: 'linear', tombstones: 'no', growth: 0.5 },
  },
  conflict(rules) {
    const { collisions, size, growth, tombstones, 'second-hash': r } = rules;
    if (!isProbed(rules)) return undefined;
    if (tombstones === 'no' && collisions !== 'linear') {
      return [
        'Only linear probing can delete without tombstones.',
        'Solo el sondeo lineal puede eliminar sin lápidas.',
      ];
    }
    if (growth !== 'never' && growth >= 1) {
      return [
        'A probed table must grow at a load factor below 1.',
        'Una tabla con sondeo debe crecer con un factor de carga menor que 1.',
      ];
    }
    if (collisions === 'double' && r !== 'one-plus' && r >= size) {
      return [
        'R, in the second hash, must be less than the size.',
        'La R del segundo hash debe ser menor que el tamaño.',
      ];
    }
    return undefined;
  },
  withRoomFor: (_, rules) => (isProbed(rules) && rules.growth === 'never' ? { growth: 0.5 } : {}),
  whySlow: ({ size, growth }) =>
    growth === 'never'
      ? [
          `The table never grows from m = ${size}, so each key is compared with all that collide with it. In “Conventions”, turn “Growth” on or raise the size.`,
          `La tabla nunca crece de m = ${size}, así que cada clave se compara con todas las que chocan con ella. En «Convenciones», activa «Crecimiento» o aumenta el tamaño.`,
        ]
      : undefined,
  topics: {
    chaining: ['Chaining', 'Encadenamiento'],
    probing: ['Probing', 'Sondeo'],
    'wrap-around': ['Probes that wrap round', 'Sondeos que dan la vuelta'],
    delete: ['Deletion', 'Eliminación'],
    growth: ['Growth', 'Crecimiento'],
  },
  example: ['insert 14 25 36 4 15 9', 'find 47'],
  create({ size, collisions, growth, tombstones, 'second-hash': r }) {
    const mostLoad = growth === 'never' ? Infinity : growth;
    if (collisions === 'chain-head' || collisions === 'chain-tail') {
      const addAt = collisions === 'chain-head' ? 'head' : 'tail';
      return new ChainedKeys(0, {
        hash: numberOf,
        firstSize: size,
        mostLoad,
        nextSize: primeAboveDouble,
        addAt,
      });
    }
    return new ProbingTable({
      size,
      probing: collisions,
      r: r === 'one-plus' ? undefined : r,
      hasTombstones: tombstones === 'yes',
      mostLoad,
    });
  },
  operations: DICTIONARY_OPERATIONS,
  text: (table) =>
    table instanceof ChainedKeys
      ? writeChains(table)
      : table.slots.map((slot) => (slot === 'deleted' ? '†' : writeSlots([slot?.key]))).join(', '),
  drawer: (table, language) =>
    table instanceof ChainedKeys
      ? hashTableDrawer(table, language, COMPACT)
      : probingDrawer(table, probingLesson(table.rules), language),
});
