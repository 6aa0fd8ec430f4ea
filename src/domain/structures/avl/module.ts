import { DELETE_BY, DUPLICATES, TREE_OPERATIONS, writeTree } from '../binary-tree/bench';
import { keyTreeDrawer } from '../bst/drawing';
import { searchTreeLesson } from '../bst/lesson';
import { moduleOf, type ConventionTable } from '../module';
import { joinLessons } from '../playback/lesson';
import { AvlTree, type AvlNode } from './avl-tree';
import { avlLabel } from './labels';
import { AVL_LESSON } from './lesson';

const CONVENTIONS = {
  delete: DELETE_BY,
  duplicates: DUPLICATES,
  labels: {
    label: ['Under each key', 'Bajo cada clave'],
    choices: {
      balance: ['Balance', 'Equilibrio'],
      height: ['Height', 'Altura'],
      both: ['Height and balance', 'Altura y equilibrio'],
      none: ['Nothing', 'Nada'],
    },
  },
  balance: {
    label: ['Balance is', 'El equilibrio es'],
    choices: {
      'left-right': ['Left − right', 'Izquierda − derecha'],
      'right-left': ['Right − left', 'Derecha − izquierda'],
    },
    applies: ({ labels }) => labels === 'balance' || labels === 'both',
  },
  'leaf-height': {
    label: ['Height of a leaf', 'Altura de una hoja'],
    choices: { '0': ['0', '0'], '1': ['1', '1'] },
    applies: ({ labels }) => labels === 'height' || labels === 'both',
  },
} satisfies ConventionTable;

export const avl = moduleOf<AvlTree, typeof CONVENTIONS>({
  name: ['AVL tree', 'Árbol AVL'],
  about: [
    'A search tree that rotates whenever one side of a node is two levels taller than the other.',
    'Un árbol de búsqueda que rota en cuanto un lado de un nodo es dos niveles más alto que el otro.',
  ],
  conventions: CONVENTIONS,
  presets: {
    Weiss: { delete: 'successor', duplicates: 'refuse', labels: 'height', 'leaf-height': '0' },
  },
  topics: {
    'single-rotation': ['Insertion with a single rotation', 'Inserción con rotación simple'],
    'double-rotation': ['Insertion with a double rotation', 'Inserción con rotación doble'],
    delete: ['Deletion', 'Eliminación'],
  },
  example: ['insert 10 20 30 40 50 25'],
  create: (rules) => new AvlTree(rules),
  operations: TREE_OPERATIONS,
  text: writeTree,
  drawer(tree, language, rules) {
    const plain = searchTreeLesson(rules, 'O(log n)', [
      'rebalance, going up',
      'reequilibrar, subiendo',
    ]);
    return keyTreeDrawer(tree, joinLessons(plain, AVL_LESSON), language, (node: AvlNode, state) => {
      const heightOf = (top: AvlNode | null): number => (top ? state.read(top, 'height') : 0);
      const lean = heightOf(state.read(node, 'left')) - heightOf(state.read(node, 'right'));
      const detail = avlLabel(heightOf(node), lean, rules);
      return { detail, tint: Math.abs(lean) > 1 ? 'red' : undefined };
    });
  },
});
