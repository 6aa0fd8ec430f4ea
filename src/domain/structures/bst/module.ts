import { DELETE_BY, DUPLICATES, TREE_OPERATIONS, writeTree } from '../binary-tree/bench';
import { moduleOf, type ConventionTable } from '../module';
import { keyTreeDrawer } from './drawing';
import { searchTreeLesson } from './lesson';
import { PlainSearchTree } from './search-tree';

const CONVENTIONS = { delete: DELETE_BY, duplicates: DUPLICATES } satisfies ConventionTable;

export const bst = moduleOf<PlainSearchTree, typeof CONVENTIONS>({
  name: ['Binary search tree', 'Árbol binario de búsqueda'],
  about: [
    'Smaller keys go left and larger ones right. Its shape depends on the order in which they come.',
    'Las claves menores van a la izquierda y las mayores a la derecha. Su forma depende del orden en que llegan.',
  ],
  conventions: CONVENTIONS,
  presets: {
    CLRS: { delete: 'successor', duplicates: 'right' },
    Weiss: { delete: 'successor', duplicates: 'refuse' },
    Sedgewick: { delete: 'successor', duplicates: 'refuse' },
  },
  whySlow: () => [
    'Keys that come in order make this tree one long branch. Use a random order, or an AVL or red-black tree.',
    'Las claves que llegan en orden convierten este árbol en una sola rama. Usa un orden al azar, o un árbol AVL o rojinegro.',
  ],
  topics: {
    insert: ['Insertion', 'Inserción'],
    delete: ['Deletion', 'Eliminación'],
    traversals: ['Traversals', 'Recorridos'],
  },
  example: ['insert 50 30 70 20 40 60 80 35', 'delete 30'],
  create: (rules) => new PlainSearchTree(rules),
  operations: TREE_OPERATIONS,
  text: writeTree,
  drawer: (tree, language, rules) =>
    keyTreeDrawer(tree, searchTreeLesson(rules, ['O(height)', 'O(altura)']), language),
});
