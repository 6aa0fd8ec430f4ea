import { defined } from '../../defined';
import type { Drawer } from '../drawing/builder';
import { BinaryHeap } from '../heap/heap';
import { heapLesson } from '../heap/lesson';
import { compareCells, writeSlots, type BenchKey, type KeyCell } from '../keys';
import { moduleOf, type ConventionTable, type BenchOperation } from '../module';
import type { Phrase } from '../playback/lesson';
import { Structure } from '../structure';
import { barsDrawer } from './bars';
import { bubbleSort } from './bubble-sort';
import { insertionSort } from './insertion-sort';
import { SORT_LESSON } from './lesson';
import { mergeSort } from './merge-sort';
import { partition, quickSort, type QuickRules } from './quick-sort';
import { selectionSort } from './selection-sort';
import { SortArray } from './sort-array';
import { swappingLesson } from './swapping-lesson';

const METHODS = {
  insertion: ['Insertion sort', 'Inserción'],
  selection: ['Selection sort', 'Selección'],
  bubble: ['Bubble sort', 'Burbuja'],
  merge: ['Merge sort', 'Mezcla'],
  quick: ['Quicksort', 'Quicksort'],
  heap: ['Heapsort', 'Heapsort'],
} satisfies Record<string, Phrase>;

type Method = keyof typeof METHODS | 'partition';

/** The keys as they were typed, and the array in which the last sort left them. */
class SortBench extends Structure {
  array = new SortArray<KeyCell>([], compareCells, undefined);
  private keys: readonly BenchKey[] = [];
  private method: Method = 'insertion';

  constructor(
    private readonly rules: QuickRules & { readonly method: keyof typeof METHODS | 'as-listed' },
  ) {
    super();
  }

  /** With no keys, it sorts the last ones again, from their first order. */
  run(listed: Method, keys: readonly BenchKey[]): void {
    const { rules, observer } = this;
    if (keys.length > 0) this.keys = keys;
    const method = (this.method =
      rules.method === 'as-listed' || listed === 'partition' ? listed : rules.method);
    const items = this.keys.map((key) => ({ key }));
    if (method === 'insertion' || method === 'merge') {
      this.array = (method === 'merge' ? mergeSort : insertionSort)(items, compareCells, observer);
    } else if (method === 'heap') {
      const heap = (this.array = new BinaryHeap(items, compareCells, observer));
      heap.build(items, 'floyd');
      heap.sort();
    } else {
      this.array = new SortArray(items, compareCells, observer);
      if (method === 'selection') selectionSort(this.array);
      else if (method === 'bubble') bubbleSort(this.array);
      else if (method === 'quick' || items.length < 2) quickSort(this.array, rules);
      else partition(this.array, rules, 0, items.length - 1);
    }
  }

  drawer(): Drawer {
    const { array, keys, method } = this;
    if (method === 'heap') return barsDrawer(array, keys, heapLesson(true));
    if (method === 'insertion' || method === 'merge') return barsDrawer(array, keys, SORT_LESSON);
    return barsDrawer(array, keys, swappingLesson(this.rules.partition));
  }

  check(): void {
    if (this.method !== 'partition') this.array.check();
  }
}

function operation(method: Method, label: Phrase): [string, BenchOperation<SortBench>] {
  const aliases = [`${method}-sort`];
  return [method, { label, aliases, takes: 'all', run: (bench, keys) => bench.run(method, keys) }];
}

const CONVENTIONS = {
  method: {
    label: ['Sort by', 'Ordenar con'],
    choices: { 'as-listed': ['The method pressed', 'El método pulsado'], ...METHODS },
  },
  partition: {
    label: ['Partition', 'Partición'],
    choices: {
      lomuto: ['Lomuto', 'Lomuto'],
      hoare: ['Hoare', 'Hoare'],
      sedgewick: ['Sedgewick', 'Sedgewick'],
    },
  },
  pivot: {
    label: ['Pivot', 'Pivote'],
    choices: {
      usual: ['The partition’s usual one', 'El habitual de la partición'],
      first: ['The first key', 'La primera clave'],
      last: ['The last key', 'La última clave'],
      middle: ['The middle key', 'La clave central'],
      'median-of-three': ['The median of three', 'La mediana de tres'],
    },
  },
} satisfies ConventionTable;

export const sort = moduleOf<SortBench, typeof CONVENTIONS>({
  name: ['Sorting', 'Ordenamiento'],
  about: [
    'Six sorts, and one partition on its own. With no keys typed, a sort takes the last ones again.',
    'Seis ordenamientos, y una partición suelta. Si no escribes claves, se vuelven a ordenar las últimas.',
  ],
  conventions: CONVENTIONS,
  presets: {
    CLRS: { partition: 'lomuto', pivot: 'usual' },
    Weiss: { partition: 'sedgewick', pivot: 'median-of-three' },
    Sedgewick: { partition: 'sedgewick', pivot: 'usual' },
  },
  whySlow: () => [
    'Insertion, selection and bubble sort take n² steps, and so does quicksort on keys in order if its pivot is at one end. Use merge sort or heapsort.',
    'Inserción, selección y burbuja dan n² pasos, y quicksort también con claves en orden si su pivote está en un extremo. Usa mezcla o heapsort.',
  ],
  topics: METHODS,
  example: ['quick 38 12 71 5 56 27 90 44'],
  create: (rules) => new SortBench(rules),
  operations: Object.fromEntries([
    ...Object.entries(METHODS).map(([method, label]) => operation(method as Method, label)),
    operation('partition', ['Partition', 'Partición']),
  ]),
  text: ({ array }) => writeSlots(array.items.map((cell) => defined(cell).key)),
  drawer: (bench) => bench.drawer(),
});
