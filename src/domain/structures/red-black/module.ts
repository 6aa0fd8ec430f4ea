import { DELETE_BY, DUPLICATES, TREE_OPERATIONS, writeTree } from '../binary-tree/bench';
import { keyTreeDrawer } from '../bst/drawing';
import { searchTreeLesson } from '../bst/lesson';
import { moduleOf, type ConventionTable } from '../module';
import { inLanguage, joinLessons } from '../playback/lesson';
import type { ColouredNode, ColouredTree } from './coloured-tree';
import { LeftLeaningTree } from './left-leaning-tree';
import { redBlackLesson } from './lesson';
import { RedBlackTree } from './red-black-tree';

const CONVENTIONS = {
  variant: {
    label: ['Variant', 'Variante'],
    choices: {
      'bottom-up': ['Bottom-up', 'Ascendente'],
      'left-leaning': ['Left-leaning', 'Inclinado a la izquierda'],
    },
  },
  delete: DELETE_BY,
  duplicates: DUPLICATES,
} satisfies ConventionTable;

export const redBlack = moduleOf<ColouredTree, typeof CONVENTIONS>({
  name: ['Red-black tree', 'Árbol rojinegro'],
  about: [
    'A search tree kept balanced by colour: no two reds in a row, and as many blacks on every path.',
    'Un árbol de búsqueda equilibrado por colores: nunca dos rojos seguidos, y los mismos negros en todo camino.',
  ],
  conventions: CONVENTIONS,
  presets: {
    CLRS: { variant: 'bottom-up', delete: 'successor', duplicates: 'right' },
    Sedgewick: { variant: 'left-leaning', delete: 'successor', duplicates: 'refuse' },
  },
  topics: {
    recolouring: ['Insertion with recolouring', 'Inserción con cambio de color'],
    rotation: ['Insertion with a rotation', 'Inserción con rotación'],
    delete: ['Deletion', 'Eliminación'],
  },
  example: ['insert 10 20 30 15 25 12 11'],
  create: (rules) =>
    rules.variant === 'bottom-up' ? new RedBlackTree(rules) : new LeftLeaningTree(rules),
  operations: TREE_OPERATIONS,
  text: writeTree,
  drawer(tree, language, rules) {
    const plain = searchTreeLesson(rules, 'O(log n)', [
      'repair the colours',
      'reparar los colores',
    ]);
    const lesson = joinLessons(plain, redBlackLesson(rules.variant));
    return keyTreeDrawer(tree, lesson, language, (node: ColouredNode, state) =>
      state.read(node, 'isRed')
        ? { tint: 'scarlet', spoken: inLanguage(['red', 'rojo'], language) }
        : { tint: 'black', spoken: inLanguage(['black', 'negro'], language) },
    );
  },
});
