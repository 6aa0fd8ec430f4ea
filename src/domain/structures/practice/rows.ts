/** Answers that are one row: keys side by side, or an array with empty slots. */
import { writeKey, writeSlots, type BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import type { Cell } from './board';
import type { Notation } from './question';
import { AnswerReader, keyAmong, Unreadable } from './reader';

export type Row = readonly BenchKey[];

/** Undefined is an empty slot, and null a tombstone. */
export type Slots = readonly (BenchKey | undefined | null)[];

export const SWAPPING: Phrase = [
  'Tap two keys to swap them.',
  'Toca dos claves para intercambiarlas.',
];

const BRACKETS = ['[', ']', '(', ')'];
const EMPTY = ['_', '-'];

export function rowNotation(known: readonly BenchKey[]): Notation<Row> {
  return {
    help: ['The keys from left to right: 4, 8, 15', 'Las claves de izquierda a derecha: 4, 8, 15'],
    read(text) {
      const reader = new AnswerReader(text, known, [...BRACKETS, ...EMPTY]);
      const keys: BenchKey[] = [];
      while (!reader.isDone) keys.push(reader.key());
      return keys;
    },
    write: writeSlots,
    keysOf: (keys) => keys,
  };
}

export function keysIn(slots: Slots): BenchKey[] {
  return slots.filter((slot) => slot !== undefined && slot !== null);
}

export function slotsNotation(known: readonly BenchKey[], hasTombstones = false): Notation<Slots> {
  const tombstones = ['†', '*', 'x', 'X'].filter((sign) => keyAmong(sign, known) === undefined);
  return {
    help: [
      `Every slot, with _ for an empty one${hasTombstones ? ' and † or x for a tombstone' : ''}: 22, _, 4`,
      `Todas las casillas, con _ si está vacía${hasTombstones ? ' y † o x si tiene una lápida' : ''}: 22, _, 4`,
    ],
    read(text) {
      const blank = /^\s*,|,\s*,/.exec(text.replace(/"[^"]*"/g, (word) => 'w'.repeat(word.length)));
      if (blank) throw new Unreadable(blank.index, blank[0], ['a key or _', 'una clave o _']);
      const reader = new AnswerReader(text, known, BRACKETS);
      const slots: Slots[number][] = [];
      do {
        if (reader.take(...EMPTY)) slots.push(undefined);
        else slots.push(reader.take(...tombstones) ? null : reader.key());
      } while (!reader.isDone);
      return slots;
    },
    write: (slots) =>
      slots
        .map((slot) => (slot === null ? '†' : slot === undefined ? '_' : writeKey(slot)))
        .join(', '),
    keysOf: keysIn,
  };
}

export function swapped<Item>(items: readonly Item[], a: number, b: number): Item[] {
  return items.with(a, items[b] as Item).with(b, items[a] as Item);
}

export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, items[from] as Item);
}

/** The index in the id of a selected cell. */
export function indexIn(selected: string | undefined): number | undefined {
  return selected === undefined ? undefined : parseInt(selected);
}

function slotName(index: number, slot: Slots[number]): Phrase {
  if (slot === undefined) return [`Slot ${index}, empty`, `Casilla ${index}, vacía`];
  if (slot === null) return [`Slot ${index}, tombstone †`, `Casilla ${index}, lápida †`];
  return [`Slot ${index}: ${slot}`, `Casilla ${index}: ${slot}`];
}

/** Press one cell and then another to swap them. With none selected, a free one takes `inHand`. */
export function slotCells<Slot extends Slots[number]>(
  slots: readonly Slot[],
  selected: string | undefined,
  { base = 0, inHand }: { readonly base?: number; readonly inHand?: Slot } = {},
): Cell<readonly Slot[]>[] {
  const from = indexIn(selected);
  return slots.map((slot, at) => {
    const isFree = keysIn([slot]).length === 0;
    const filled = isFree && inHand !== undefined ? slots.with(at, inHand) : undefined;
    return {
      id: String(at),
      label: slot === null ? '†' : String(slot ?? ''),
      name: slotName(at + base, slot),
      look: 'cell',
      above: String(at + base),
      to: from === undefined ? filled : from === at ? undefined : swapped(slots, from, at),
      isSelectable: slot !== undefined,
    };
  });
}

export function wrongLength(slots: Slots, right: Slots): Phrase | undefined {
  if (slots.length === right.length) return undefined;
  return [
    `There should be ${right.length} slots, and you have ${slots.length}.`,
    `Debería haber ${right.length} casillas, y tienes ${slots.length}.`,
  ];
}
