import type { BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import { layRow, REMOVE, type Board } from '../practice/board';
import { narrowed, performWatching, type Practice, type Turn } from '../practice/practice';
import { pose, slipsOf, type Mistakes, type Question } from '../practice/question';
import {
  indexIn,
  keysIn,
  slotCells,
  slotsNotation,
  wrongLength,
  type Slots,
} from '../practice/rows';
import { askSequence, sequenceNotation } from '../practice/sequence';
import { hasMark, within, type Topic } from '../practice/topic';
import { CircularQueue } from './circular-queue';

interface RingCase {
  /** Undefined for a dequeue. */
  readonly key: BenchKey | undefined;
  readonly before: Slots;
  readonly front: number;
  readonly rear: number;
}

const mistakes: Mistakes<RingCase, Slots> = {
  'no-wrap': {
    name: ['Did not wrap round', 'No dar la vuelta'],
    *make({ key, before, front, rear }) {
      if (key === undefined || rear >= front || before[rear] !== undefined) return;
      const why: Phrase = [
        `It is not full. After slot ${before.length - 1} the rear wraps round to slot 0, and uses the slots that were freed.`,
        `No está llena. Tras la casilla ${before.length - 1}, el final vuelve a la 0 y usa las casillas que quedaron libres.`,
      ];
      yield [before, why];
      yield [[...before, key], why];
    },
  },
  'not-at-the-rear': {
    name: ['Used a free slot that is not the rear', 'Usar una casilla libre que no es el final'],
    *make({ key, before, rear }) {
      if (key === undefined) return;
      const why: Phrase = [
        `Not any free slot will do: ${key} goes just after the newest key, in slot ${rear}.`,
        `No vale cualquier casilla libre: ${key} va justo después de la clave más reciente, en la casilla ${rear}.`,
      ];
      for (const [at, slot] of before.entries())
        if (slot === undefined) yield [before.with(at, key), why];
    },
  },
  overwrote: {
    name: ['Overwrote the front when it was full', 'Sobrescribir el frente estando llena'],
    *make({ key, before, rear }) {
      if (key === undefined || before[rear] === undefined) return;
      yield [
        before.with(rear, key),
        [
          `Every slot is in use, so ${key} is refused and nothing changes.`,
          `Todas las casillas están ocupadas, así que ${key} se rechaza y nada cambia.`,
        ],
      ];
    },
  },
  shifted: {
    name: ['Shifted the keys after a dequeue', 'Desplazar las claves al desencolar'],
    *make({ key, before, front }) {
      if (key !== undefined) return;
      const why: Phrase = [
        'No key moves in a circular queue. The slot is emptied, and it is the front that moves on.',
        'En una cola circular las claves no se mueven. La casilla se vacía, y lo que avanza es el frente.',
      ];
      const waiting = keysIn([...before.slice(front + 1), ...before.slice(0, front)]);
      yield [[...before.toSpliced(front, 1), undefined], why];
      yield [before.map((_, at) => waiting[at]), why];
    },
  },
  'not-the-front': {
    name: ['Took a key that is not at the front', 'Sacar una clave que no está al frente'],
    *make({ key, before, front }) {
      if (key !== undefined) return;
      const why: Phrase = [
        `The key that has waited longest is at the front, in slot ${front}.`,
        `La clave que más ha esperado está al frente, en la casilla ${front}.`,
      ];
      for (const at of before.keys()) yield [before.with(at, undefined), why];
    },
  },
};

function ringBoard(
  slots: Slots,
  front: number,
  selected?: string,
  inHand?: BenchKey,
): Board<Slots> {
  const at = indexIn(selected);
  const cells = slotCells(slots, selected, { inHand }).map((cell, index) => ({
    ...cell,
    token: slots[index] ?? undefined,
    below: index === front ? (['front', 'frente'] as const) : undefined,
  }));
  return {
    spots: layRow(cells),
    actions: [{ label: REMOVE, to: at === undefined ? undefined : slots.with(at, undefined) }],
  };
}

function ask(turn: Turn): Question[] {
  const {
    name,
    known,
    keys: [key],
  } = turn;
  const { front, rear } = narrowed(turn.subject, CircularQueue);
  const notation = slotsNotation(known);
  const texts = performWatching(turn);
  const before = notation.read(texts.before);
  if (name === 'peek') {
    return askSequence({
      task: ['Give the key that it shows.', 'Da la clave que muestra.'],
      notation: sequenceNotation(known),
      right: keysIn([before[front]]),
      figure: () => ringBoard(before, front),
    });
  }
  const question = pose(notation, {
    task: ['Give the array afterwards.', 'Da el arreglo que queda.'],
    how:
      key === undefined
        ? ['Tap the key that goes, and remove it.', 'Toca la clave que sale y quítala.']
        : [
            'Tap the slot that it fills, if there is room for it.',
            'Toca la casilla que ocupa, si cabe.',
          ],
    start: texts.before,
    right: texts.after,
    board: (slots, selected) =>
      ringBoard(
        slots,
        // Hide the front marker once its key is removed: the student must work out where it goes.
        slots[front] === undefined && before[front] !== undefined ? -1 : front,
        selected,
        keysIn(slots).length > keysIn(before).length ? undefined : key,
      ),
    slips: () => slipsOf(mistakes, { key, before, front, rear }),
    fault: (slots) => wrongLength(slots, before),
  });
  return [question];
}

const adapt: Topic['adapt'] = ({ capacity }) => ({ capacity: within(capacity, 4, 12, 8) });

/** A queue whose front has moved on, with about `free` empty slots. */
function draftWith(free: number): Topic['draft'] {
  return (dice, level, conventions) => {
    const capacity = Number(conventions.capacity);
    const keys = dice.keys(2 * capacity + level);
    const gone = dice.between(2, capacity - 1);
    const taking = { name: 'dequeue', keys: [] };
    const adds = keys.splice(0, level + 1).map((key) => ({ name: 'enqueue', keys: [key] }));
    return {
      given: [
        { name: 'enqueue', keys: keys.splice(0, gone) },
        ...Array.from({ length: gone }, () => taking),
        { name: 'enqueue', keys: keys.slice(0, capacity - dice.between(1, free)) },
      ],
      asked: dice.shuffled([...adds, ...adds.slice(2).map(() => taking)]),
    };
  };
}

export const practice: Practice = {
  topics: {
    'wrap-around': {
      adapt,
      draft: draftWith(3),
      teaches: (marks) =>
        marks.some(({ name, about }) => name === 'store-at-rear' && about[1] === 0),
    },
    overflow: { adapt, draft: draftWith(1), teaches: hasMark('full') },
  },
  mistakes,
  ask,
};
