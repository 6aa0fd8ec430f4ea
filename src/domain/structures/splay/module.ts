import { DUPLICATES, TREE_OPERATIONS, writeTree } from '../binary-tree/bench';
import { COMPACT } from '../drawing/builder';
import { compareKeys, type BenchKey } from '../keys';
import { moduleOf, type ConventionTable } from '../module';
import { splayDrawer } from './drawing';
import { SplayTree } from './splay-tree';

const CONVENTIONS = {
  join: {
    label: ['After a deletion, join under', 'Al eliminar, unir bajo'],
    choices: {
      'left-maximum': ['The left maximum', 'El máximo de la izquierda'],
      'right-minimum': ['The right minimum', 'El mínimo de la derecha'],
    },
  },
  duplicates: DUPLICATES,
} satisfies ConventionTable;

export const splay = moduleOf<SplayTree<BenchKey>, typeof CONVENTIONS>({
  name: ['Splay tree', 'Árbol splay'],
  about: [
    'A search tree that rotates whatever it touches up to the root, from the bottom up.',
    'Un árbol de búsqueda que sube a la raíz, con rotaciones, todo lo que toca.',
  ],
  conventions: CONVENTIONS,
  presets: { Weiss: { join: 'left-maximum', duplicates: 'refuse' } },
  topics: {
    'zig-zig': ['Zig-zig', 'Zig-zig'],
    'zig-zag': ['Zig-zag', 'Zig-zag'],
    delete: ['Deletion', 'Eliminación'],
  },
  example: ['insert 10 20 30 40 50 60', 'find 10'],
  create: (rules) => new SplayTree(compareKeys, rules),
  operations: TREE_OPERATIONS,
  text: writeTree,
  drawer: (tree, language) =>
    splayDrawer(tree, (key) => ({ label: String(key) }), language, COMPACT),
});
