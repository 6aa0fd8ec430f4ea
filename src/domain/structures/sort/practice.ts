import { compareKeys, writeSlots } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import { layRow } from '../practice/board';
import type { Practice, Turn } from '../practice/practice';
import { pose, slipsOf, type Question } from '../practice/question';
import { rowNotation, slotCells, SWAPPING, type Row } from '../practice/rows';
import { countMarks, type Topic } from '../practice/topic';
import { SORT_MISTAKES } from './mistakes';
import { middleOf, passesOf, type Pass } from './passes';
import { partition, type QuickRules } from './quick-sort';
import { SortArray } from './sort-array';

function taskOf(pass: Pass): Phrase {
  const { kind, first, last, key } = pass;
  const middle = middleOf(pass);
  const tasks: Record<Pass['kind'], Phrase> = {
    insertion: [
      `Insert ${key}, from slot ${last}, among the keys before it.`,
      `Inserta ${key}, de la casilla ${last}, entre las claves anteriores.`,
    ],
    selection: [
      `Make the pass that fills slot ${first}.`,
      `Haz la pasada que llena la casilla ${first}.`,
    ],
    bubble: [
      `Make one pass, from slot 0 to slot ${last}.`,
      `Haz una pasada, de la casilla 0 a la ${last}.`,
    ],
    merge: [
      `Merge slots ${first} to ${middle - 1} with slots ${middle} to ${last}.`,
      `Mezcla las casillas ${first} a ${middle - 1} con las casillas ${middle} a ${last}.`,
    ],
    partition: [
      `Partition slots ${first} to ${last}, with ${key} as the pivot.`,
      `Haz la partición de las casillas ${first} a ${last}, con ${key} como pivote.`,
    ],
    build: [
      'Build the max-heap, by Floyd’s method.',
      'Construye el montículo de máximos con el método de Floyd.',
    ],
    retire: [
      `Move the maximum to slot ${last}, and restore the heap.`,
      `Lleva el máximo a la casilla ${last} y restaura el montículo.`,
    ],
  };
  return tasks[kind];
}

function fault(keys: Row, { kind, before, first, last, key }: Pass): Phrase | undefined {
  const stray = before.findIndex((old, at) => (at < first || at > last) && old !== keys[at]);
  if (stray >= 0)
    return [`This pass does not touch slot ${stray}.`, `Esta pasada no toca la casilla ${stray}.`];
  const part = keys.slice(first, last + 1);
  if (kind === 'partition') {
    const large = part.findIndex((each) => compareKeys(each, key) > 0);
    const [early, late] = [
      part[large],
      part.slice(large).find((each) => compareKeys(each, key) < 0),
    ];
    if (early === undefined || late === undefined) return undefined;
    return [
      `${early} is greater than the pivot and ${late} is less, so ${late} must come first.`,
      `${early} es mayor que el pivote y ${late} es menor, así que ${late} debe ir antes.`,
    ];
  }
  const isSorted = part.toSorted(compareKeys).every((each, at) => each === part[at]);
  if (isSorted || (kind !== 'merge' && kind !== 'insertion')) return undefined;
  return [
    `Slots ${first} to ${last} should end in order.`,
    `Las casillas ${first} a ${last} deberían quedar en orden.`,
  ];
}

function partitionedUnder(
  rules: Conventions,
  { kind, before, first, last }: Pass,
): string | undefined {
  if (kind !== 'partition') return undefined;
  const array = new SortArray([...before], compareKeys, undefined);
  partition(array, rules as unknown as QuickRules, first, last);
  return writeSlots(array.items);
}

/** Passes that move nothing are not asked for, unless there are no others. */
function ask(turn: Turn): Question[] {
  const notation = rowNotation(turn.known);
  const all = passesOf(turn, notation.read);
  const moving = all.filter(({ before, after }) => before.some((key, at) => key !== after[at]));
  const passes = moving.length > 0 ? moving : all.slice(-1);
  return passes.map((pass, at) =>
    pose(notation, {
      task: taskOf(pass),
      how: SWAPPING,
      start: writeSlots(pass.before),
      right: writeSlots(pass.after),
      span: pass.span,
      board: (keys, selected) => ({ spots: layRow(slotCells(keys, selected)) }),
      slips: () =>
        slipsOf(SORT_MISTAKES, { ...pass, later: passes.slice(at + 1).map(({ after }) => after) }),
      fault: (keys) => fault(keys, pass),
      under: (others) => partitionedUnder(others, pass),
    }),
  );
}

/**
 * A topic that sorts some keys. An exercise must show these marks once for each key, less `slack`.
 */
function sorting(name: string, slack: number, ...names: string[]): Topic {
  const size = (level: number): number => [5, 6, 8][level - 1] ?? 0;
  return {
    adapt: () => ({ method: 'as-listed' }),
    draft: (dice, level) => ({ given: [], asked: [{ name, keys: dice.keys(size(level)) }] }),
    teaches: (marks, level) => countMarks(marks, ...names) >= size(level) - slack,
  };
}

export const practice: Practice = {
  topics: {
    insertion: sorting('insertion', 0, 'sink'),
    selection: sorting('selection', 1, 'new-least'),
    bubble: sorting('bubble', 0, 'bubble-up'),
    merge: sorting('merge', 2, 'take-right'),
    quick: sorting('quick', 4, 'exchange', 'stays-right'),
    heap: sorting('heap', 0, 'fall'),
  },
  conventionsFor: (name, { method }) => [
    ...(method === 'as-listed' ? [] : ['method']),
    ...([name, method].includes('quick') || name === 'partition' ? ['partition'] : []),
  ],
  mistakes: SORT_MISTAKES,
  ask,
};
