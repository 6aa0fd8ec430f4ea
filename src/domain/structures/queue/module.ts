import { COMPACT } from '../drawing/builder';
import { chainDrawer } from '../drawing/chain';
import { writeSlots, type BenchKey } from '../keys';
import { CAPACITY, hasAny, hasRoom, LIMIT_LESSON, peekAt } from '../list/limits';
import { moduleOf, type ConventionTable } from '../module';
import { joinLessons } from '../playback/lesson';
import { QUEUE_LESSON } from './lesson';
import { Queue } from './queue';

export const ENQUEUE = {
  label: ['Enqueue', 'Encolar'],
  role: 'add',
  aliases: ['insert', 'insertar'],
} as const;
export const DEQUEUE = { label: ['Dequeue', 'Desencolar'], role: 'take' } as const;
export const PEEK = {
  label: ['Peek', 'Consultar'],
  aliases: ['front', 'frente'],
} as const;

class KeyQueue extends Queue<BenchKey> {
  constructor(readonly capacity: number | 'none') {
    super();
  }
}

const CONVENTIONS = { capacity: CAPACITY } satisfies ConventionTable;

export const queue = moduleOf<KeyQueue, typeof CONVENTIONS>({
  name: ['Queue', 'Cola'],
  about: [
    'The first key in is the first out. It is a chain of nodes, with a pointer to each end.',
    'La primera clave en entrar es la primera en salir. Es una cadena de nodos con un puntero a cada extremo.',
  ],
  conventions: CONVENTIONS,
  presets: {},
  withRoomFor: () => ({ capacity: 'none' }),
  topics: {
    order: ['Enqueue and dequeue', 'Encolar y desencolar'],
    overflow: ['When it is full', 'Cuando está llena'],
  },
  example: ['enqueue 4 8 15 16', 'dequeue'],
  create: ({ capacity }) => new KeyQueue(capacity),
  operations: {
    enqueue: {
      ...ENQUEUE,
      takes: 'each',
      run: (keys, key) => hasRoom(keys, keys.capacity, key) && keys.enqueue(key),
    },
    dequeue: { ...DEQUEUE, takes: 'none', run: (keys) => hasAny(keys) && keys.dequeue() },
    peek: { ...PEEK, takes: 'none', run: (keys) => peekAt(keys, keys.head) },
  },
  text: (keys) => writeSlots([...keys]),
  drawer: (keys, language) =>
    chainDrawer(
      keys,
      joinLessons(QUEUE_LESSON, LIMIT_LESSON),
      (key) => ({ label: String(key) }),
      language,
      COMPACT,
    ),
});
