import { slotsDrawer } from '../drawing/row';
import { writeSlots, type KeyCell } from '../keys';
import { CAPACITY, hasAny, hasRoom, LIMIT_LESSON, peekAt } from '../list/limits';
import { moduleOf, type ConventionTable } from '../module';
import { inLanguage, joinLessons } from '../playback/lesson';
import { DEQUEUE, ENQUEUE, PEEK } from '../queue/module';
import { CircularQueue } from './circular-queue';
import { CIRCULAR_LESSON } from './lesson';

const CONVENTIONS = {
  capacity: { label: CAPACITY.label, numbers: { min: 1, max: 100_000, usual: 8 } },
} satisfies ConventionTable;

export const circularQueue = moduleOf<CircularQueue<KeyCell>, typeof CONVENTIONS>({
  name: ['Circular queue', 'Cola circular'],
  about: [
    'A queue in an array of fixed size. The front and the rear wrap round from its end to its start.',
    'Una cola en un arreglo de tamaño fijo. El frente y el final dan la vuelta al llegar al extremo.',
  ],
  conventions: CONVENTIONS,
  presets: {},
  withRoomFor: (capacity) => ({ capacity }),
  topics: {
    'wrap-around': ['Wrapping round', 'Dar la vuelta'],
    overflow: ['When it is full', 'Cuando está llena'],
  },
  example: ['enqueue 4 8 15 16 23 42', 'dequeue', 'dequeue', 'enqueue 7 9 11'],
  create: ({ capacity }) => new CircularQueue<KeyCell>(capacity),
  operations: {
    enqueue: {
      ...ENQUEUE,
      takes: 'each',
      run: (keys, key) => hasRoom(keys, keys.slots.length, key) && keys.enqueue({ key }),
    },
    dequeue: { ...DEQUEUE, takes: 'none', run: (keys) => hasAny(keys) && keys.dequeue() },
    peek: { ...PEEK, takes: 'none', run: (keys) => peekAt(keys, keys.peek()) },
  },
  text: ({ slots }) => writeSlots(slots.map((cell) => cell?.key)),
  drawer: (keys, language) =>
    slotsDrawer(keys, joinLessons(CIRCULAR_LESSON, LIMIT_LESSON), keys.slots.length, (state) => [
      [inLanguage(['front', 'frente'], language), state.read(keys, 'front')],
      [inLanguage(['rear', 'final'], language), state.read(keys, 'rear')],
    ]),
});
