import { writeKey } from '../keys';
import { DICTIONARY_OPERATIONS, moduleOf, type ConventionTable } from '../module';
import { BTree } from './b-tree';
import { bTreeDrawer } from './drawing';
import { bTreeLesson } from './lesson';

const CONVENTIONS = {
  order: {
    label: ['Order (most children)', 'Orden (máximo de hijos)'],
    numbers: { min: 3, max: 64, usual: 4 },
  },
  split: {
    label: ['Split', 'Dividir'],
    choices: {
      overflow: ['On overflow', 'Al desbordarse'],
      'pre-emptive': ['On the way down', 'Al bajar'],
    },
  },
  median: {
    label: ['The median that goes up', 'La mediana que sube'],
    choices: { lower: ['The lower', 'La menor'], upper: ['The upper', 'La mayor'] },
    applies: ({ order, split }) => split === 'overflow' && Number(order) % 2 === 0,
  },
  sibling: {
    label: ['Sibling to try first', 'Hermano que se prueba antes'],
    choices: { right: ['The right one', 'El derecho'], left: ['The left one', 'El izquierdo'] },
  },
  delete: {
    label: ['Delete by', 'Eliminar con'],
    choices: {
      predecessor: ['Predecessor', 'El predecesor'],
      successor: ['Successor', 'El sucesor'],
    },
  },
} satisfies ConventionTable;

export const bTree = moduleOf<BTree, typeof CONVENTIONS>({
  name: ['B-tree', 'Árbol B'],
  about: [
    'A search tree with several keys in a node. Nodes split and merge, and all the leaves stay level.',
    'Un árbol de búsqueda con varias claves por nodo. Los nodos se dividen y se fusionan, y las hojas quedan al mismo nivel.',
  ],
  conventions: CONVENTIONS,
  presets: { CLRS: { order: 4, split: 'pre-emptive', delete: 'predecessor' } },
  conflict: ({ order, split }) =>
    split === 'pre-emptive' && order % 2 === 1
      ? [
          'Splitting on the way down (pre-emptive) needs an even order.',
          'Dividir al bajar (pre-emptive) exige un orden par.',
        ]
      : undefined,
  topics: {
    split: ['Insertion with a split', 'Inserción con división'],
    borrow: ['Deletion with borrowing', 'Eliminación con préstamo'],
    merge: ['Deletion with a merge', 'Eliminación con fusión'],
  },
  example: ['insert 10 20 30 40 50 60 70 80', 'delete 10 40'],
  create: (rules) => new BTree(rules),
  operations: DICTIONARY_OPERATIONS,
  text: (tree) =>
    tree
      .levels()
      .map((level) =>
        level.map(({ keys }) => `[${keys.map(({ key }) => writeKey(key)).join(' ')}]`).join(''),
      )
      .join(' / ') || '[]',
  drawer: (tree, language, { split }) => bTreeDrawer(tree, bTreeLesson(split), language),
});
