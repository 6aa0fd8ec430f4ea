import { COMPACT } from '../drawing/builder';
import { chainDrawer } from '../drawing/chain';
import { writeSlots } from '../keys';
import { DICTIONARY_OPERATIONS, moduleOf, type ConventionTable } from '../module';
import { joinLessons } from '../playback/lesson';
import { KEY_LIST_LESSON } from './key-lesson';
import { KeyList } from './key-list';
import { LIST_LESSON } from './lesson';
import { CAPACITY, LIMIT_LESSON } from './limits';

const LESSON = joinLessons(joinLessons(KEY_LIST_LESSON, LIST_LESSON), LIMIT_LESSON);

const CONVENTIONS = {
  links: {
    label: ['Links', 'Enlaces'],
    choices: { double: ['Double', 'Dobles'], single: ['Single', 'Simples'] },
  },
  capacity: CAPACITY,
} satisfies ConventionTable;

export const list = moduleOf<KeyList, typeof CONVENTIONS>({
  name: ['Linked list', 'Lista enlazada'],
  about: [
    'A chain of nodes, changed one pointer at a time. “Insert” adds at the tail.',
    'Una cadena de nodos que cambia puntero a puntero. «Insertar» añade al final.',
  ],
  conventions: CONVENTIONS,
  presets: {
    CLRS: { links: 'double' },
    Weiss: { links: 'double' },
    Sedgewick: { links: 'single' },
  },
  withRoomFor: () => ({ capacity: 'none' }),
  topics: {
    insert: ['Insertion', 'Inserción'],
    delete: ['Deletion', 'Eliminación'],
  },
  example: ['insert 4 8 16 23', 'insert-sorted 15', 'delete 8'],
  create: ({ links, capacity }) => new KeyList(links, capacity),
  operations: {
    ...DICTIONARY_OPERATIONS,
    insert: { ...DICTIONARY_OPERATIONS.insert, aliases: ['add', 'append', 'insert-last'] },
    'insert-first': {
      label: ['Insert first', 'Insertar al inicio'],
      takes: 'each',
      aliases: ['prepend'],
      run: (keys, key) => keys.insert(key, 'first'),
    },
    'insert-sorted': {
      label: ['Insert in order', 'Insertar en orden'],
      takes: 'each',
      run: (keys, key) => keys.insert(key, 'in-order'),
    },
    'delete-first': {
      label: ['Delete first', 'Eliminar el primero'],
      takes: 'none',
      role: 'take',
      run: (keys) => keys.remove('first'),
    },
    'delete-last': {
      label: ['Delete last', 'Eliminar el último'],
      takes: 'none',
      run: (keys) => keys.remove('last'),
    },
  },
  text: (keys) => writeSlots([...keys.list]),
  drawer: (keys, language) =>
    chainDrawer(keys.list, LESSON, (key) => ({ label: String(key) }), language, COMPACT),
});
