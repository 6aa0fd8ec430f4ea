/** What the stack, the queues and the list say when they are full or empty, or are only looked at. */
import type { BenchKey } from '../keys';
import type { Convention } from '../module';
import type { Lesson, Sentences } from '../playback/lesson';
import { marker } from '../steps';
import type { Structure } from '../structure';

export type LimitMarks = {
  full: [key: BenchKey, capacity: number];
  empty: [];
  peek: [item: unknown];
};

const mark = marker<LimitMarks>();

type Sized = Structure & { readonly size: number };

export function hasRoom(structure: Sized, capacity: number | 'none', key: BenchKey): boolean {
  if (capacity === 'none' || structure.size < capacity) return true;
  mark(structure, 'full', key, capacity);
  return false;
}

export function hasAny(structure: Sized): boolean {
  if (structure.size === 0) mark(structure, 'empty');
  return structure.size > 0;
}

export function peekAt(structure: Sized, item: unknown): void {
  if (hasAny(structure)) mark(structure, 'peek', item);
}

export const CAPACITY = {
  label: ['Capacity', 'Capacidad'],
  choices: { none: ['No limit', 'Sin límite'] },
  numbers: { label: ['Limited', 'Limitada'], min: 1, max: 100_000, usual: 8 },
} satisfies Convention;

const en: Sentences<LimitMarks> = {
  full: (key, capacity) =>
    `It is full, at its capacity of ${capacity}, so there is no room for ${key}.`,
  empty: () => 'It is empty, so there is nothing to take.',
  peek: (item) => `${item} is the next to come out. Nothing changes.`,
};

const es: typeof en = {
  full: (key, capacity) => `Está llena: su capacidad es ${capacity}, así que no cabe ${key}.`,
  empty: () => 'Está vacía, así que no hay nada que sacar.',
  peek: (item) => `${item} es lo siguiente en salir. No cambia nada.`,
};

export const LIMIT_LESSON: Lesson<LimitMarks> = {
  sentences: { en, es },
  counters: [],
  outcomes: ['peek'],
  refusals: ['full', 'empty'],
  listings: [
    {
      cost: 'O(1)',
      lines: [['if size = capacity: overflow', 'si tamaño = capacidad: desborda', 'full']],
    },
    {
      cost: 'O(1)',
      lines: [
        ['if size = 0: underflow', 'si tamaño = 0: está vacía', 'empty'],
        ['else: give the next key', 'si no: dar la clave siguiente', 'peek'],
      ],
    },
  ],
};
