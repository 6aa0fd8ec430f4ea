import { slotsDrawer } from '../drawing/row';
import { writeSlots, type KeyCell } from '../keys';
import { CAPACITY, hasAny, hasRoom, LIMIT_LESSON, peekAt } from '../list/limits';
import { moduleOf, type ConventionTable } from '../module';
import { inLanguage, joinLessons } from '../playback/lesson';
import { STACK_LESSON } from './lesson';
import { Stack } from './stack';

class KeyStack extends Stack<KeyCell> {
  constructor(readonly capacity: number | 'none') {
    super();
  }
}

const CONVENTIONS = { capacity: CAPACITY } satisfies ConventionTable;

export const stack = moduleOf<KeyStack, typeof CONVENTIONS>({
  name: ['Stack', 'Pila'],
  about: ['The last key in is the first out.', 'La última clave en entrar es la primera en salir.'],
  conventions: CONVENTIONS,
  presets: {},
  withRoomFor: () => ({ capacity: 'none' }),
  topics: {
    order: ['Push and pop', 'Apilar y desapilar'],
    overflow: ['When it is full', 'Cuando está llena'],
  },
  example: ['push 4 8 15 16', 'pop'],
  create: ({ capacity }) => new KeyStack(capacity),
  operations: {
    push: {
      label: ['Push', 'Apilar'],
      takes: 'each',
      role: 'add',
      aliases: ['insert', 'insertar'],
      run: (keys, key) => hasRoom(keys, keys.capacity, key) && keys.push({ key }),
    },
    pop: {
      label: ['Pop', 'Desapilar'],
      takes: 'none',
      role: 'take',
      run: (keys) => hasAny(keys) && keys.pop(),
    },
    peek: {
      label: ['Peek', 'Consultar'],
      takes: 'none',
      aliases: ['top', 'tope'],
      run: (keys) => peekAt(keys, keys.peek()),
    },
  },
  text: ({ slots, size }) => writeSlots(slots.slice(0, size).map((cell) => cell?.key)),
  drawer: (keys, language, { capacity }) =>
    slotsDrawer(
      keys,
      joinLessons(STACK_LESSON, LIMIT_LESSON),
      capacity === 'none' ? Math.max(8, keys.slots.length + 1) : capacity,
      (state) => [[inLanguage(['top', 'tope'], language), state.read(keys, 'size') - 1]],
    ),
});
