import { compareCells, writeSlots, type BenchKey, type KeyCell } from '../keys';
import { moduleOf, type ConventionTable } from '../module';
import { heapDrawer } from './drawing';
import { BinaryHeap, type HeapBuild } from './heap';
import { heapLesson } from './lesson';

class KeyHeap extends BinaryHeap<KeyCell> {
  constructor(
    isMax: boolean,
    private readonly method: HeapBuild,
  ) {
    super([], isMax ? compareCells : (a, b) => compareCells(b, a), undefined);
  }

  /** With no keys, it builds from those that it has. */
  buildFrom(keys: readonly BenchKey[]): void {
    this.build(
      keys.length > 0 ? keys.map((key) => ({ key })) : this.items.slice(0, this.filled),
      this.method,
    );
  }

  /** A sort leaves an array that is no longer a heap. */
  asHeap(): this {
    if (this.size < this.filled) this.buildFrom([]);
    return this;
  }
}

const CONVENTIONS = {
  kind: {
    label: ['On top', 'En la cima'],
    choices: { max: ['The maximum', 'El máximo'], min: ['The minimum', 'El mínimo'] },
  },
  build: {
    label: ['Build by', 'Construir con'],
    choices: {
      floyd: ['Floyd’s method', 'El método de Floyd'],
      insertion: ['Insertion', 'Inserciones'],
    },
  },
  indexes: {
    label: ['Indexes from', 'Índices desde'],
    choices: { '0': ['0', '0'], '1': ['1', '1'] },
    respell: (text) => text.replace(/^from\s*/, ''),
  },
} satisfies ConventionTable;

export const heap = moduleOf<KeyHeap, typeof CONVENTIONS>({
  name: ['Heap', 'Montículo'],
  about: [
    'A complete tree kept in an array, with the largest key, or the smallest, always on top.',
    'Un árbol completo guardado en un arreglo, con la clave mayor, o la menor, siempre en la cima.',
  ],
  conventions: CONVENTIONS,
  presets: {
    CLRS: { kind: 'max', build: 'floyd', indexes: '1' },
    Weiss: { kind: 'min', build: 'floyd', indexes: '1' },
    Sedgewick: { kind: 'max', build: 'floyd', indexes: '1' },
  },
  topics: {
    insert: ['Insertion', 'Inserción'],
    extract: ['Extraction', 'Extracción'],
    build: ['Building', 'Construcción'],
  },
  example: ['build 4 9 2 15 7 30 11 21', 'extract'],
  create: ({ kind, build }) => new KeyHeap(kind === 'max', build),
  operations: {
    insert: {
      label: ['Insert', 'Insertar'],
      takes: 'each',
      role: 'add',
      run: (keys, key) => keys.asHeap().insert({ key }),
    },
    extract: {
      label: ['Extract', 'Extraer'],
      takes: 'none',
      role: 'take',
      run: (keys) => keys.asHeap().extract(),
    },
    build: {
      label: ['Build', 'Construir'],
      takes: 'all',
      aliases: ['heapify'],
      run: (subject, keys) => subject.buildFrom(keys),
    },
    sort: {
      label: ['Sort', 'Ordenar'],
      takes: 'all',
      run(subject, keys) {
        if (keys.length > 0) subject.buildFrom(keys);
        subject.asHeap().sort();
      },
    },
  },
  text: ({ items, filled }) => writeSlots(items.slice(0, filled).map((cell) => cell?.key)),
  drawer: (subject, _, { kind, indexes }) =>
    heapDrawer(subject, heapLesson(kind === 'max'), indexes === '1' ? 1 : 0),
});
