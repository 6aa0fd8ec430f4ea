/** Practice on keys in a line, which the stack, the queue and the list share. */
import type { BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import { layRow, REMOVE, type Board, type Cell } from '../practice/board';
import { performWatching, type Turn } from '../practice/practice';
import { pose, slipsOf, type Mistakes, type Question } from '../practice/question';
import { indexIn, rowNotation, type Row } from '../practice/rows';
import { askSequence, COMPARED, sequenceNotation } from '../practice/sequence';
import { hasMark, within, type Topic } from '../practice/topic';

export interface LineCase {
  readonly name: string;
  readonly key: BenchKey | undefined;
  readonly before: Row;
  readonly right: Row;
}

interface LineKind {
  /** What the first key and the last are called. */
  readonly ends: readonly [Phrase, Phrase];
  readonly isLinked: boolean;
  readonly mistakes: Mistakes<LineCase, Row>;
}

function lineBoard(
  keys: Row,
  { ends, isLinked }: LineKind,
  selected?: string,
  adding?: BenchKey,
): Board<Row> {
  const cells = [...keys, undefined].flatMap((key, at): Cell<Row>[] => {
    const own = ends.filter((_, end) => at === end * (keys.length - 1));
    const above: Phrase = [own.map(([en]) => en).join(', '), own.map(([, es]) => es).join(', ')];
    const name: Phrase = [`${key ?? ''}, place ${at + 1}`, `${key ?? ''}, lugar ${at + 1}`];
    const cell: Cell<Row>[] =
      key === undefined
        ? []
        : [
            {
              id: String(at),
              label: String(key),
              name,
              look: 'cell',
              above,
              token: key,
              isSelectable: adding === undefined,
            },
          ];
    if (adding === undefined) return cell;
    const where: Phrase =
      key === undefined
        ? [`Put ${adding} at the end`, `Poner ${adding} al final`]
        : [`Put ${adding} before ${key}`, `Poner ${adding} antes de ${key}`];
    return [
      { id: `gap ${at}`, label: '', name: where, look: 'gap', to: keys.toSpliced(at, 0, adding) },
      ...cell,
    ];
  });
  const isChained = isLinked && adding === undefined;
  const spots = layRow(cells, 0, isChained ? 26 : 3);
  const at = indexIn(selected);
  return {
    spots,
    lines: spots.flatMap((to, index) => {
      const from = spots[index - 1];
      return isChained && from?.y === to.y ? [{ from, to, isArrow: true }] : [];
    }),
    actions: [{ label: REMOVE, to: at === undefined ? undefined : keys.toSpliced(at, 1) }],
  };
}

export function askOfLine(turn: Turn, kind: LineKind): Question[] {
  const {
    name,
    known,
    keys: [key],
  } = turn;
  const notation = rowNotation(known);
  const { frames, ...texts } = performWatching(turn, ['peek', 'walk-past', 'walk-stops']);
  const before = notation.read(texts.before);
  if (name === 'peek' || name === 'find') {
    const right = frames.flatMap(({ about }) => about.slice(0, 1));
    return askSequence({
      task:
        name === 'find' ? COMPARED : ['Give the key that it shows.', 'Da la clave que muestra.'],
      notation: sequenceNotation(known),
      right,
      figure: () => lineBoard(before, kind),
      slips: () => slipsOf(kind.mistakes, { name, key, before, right }),
    });
  }
  const adding = name === 'delete' ? undefined : key;
  const [first, last] = kind.ends;
  const question = pose(notation, {
    task: [
      `Give the keys afterwards, from ${first[0]} to ${last[0]}.`,
      `Da las claves que quedan, de ${first[1]} a ${last[1]}.`,
    ],
    how:
      adding === undefined
        ? ['Tap the key that goes, and remove it.', 'Toca la clave que sale y quítala.']
        : ['Tap where the key goes, if there is room for it.', 'Toca donde va la clave, si cabe.'],
    start: texts.before,
    right: texts.after,
    board: (row, selected, isStill) =>
      lineBoard(row, kind, selected, isStill || row.length > before.length ? undefined : adding),
    slips: () => slipsOf(kind.mistakes, { name, key, before, right: notation.read(texts.after) }),
  });
  return [question];
}

export const OVERFLOW: Mistakes<LineCase, Row> = {
  'ignored-capacity': {
    name: ['Added a key when it was full', 'Añadir una clave estando llena'],
    *make({ name, key, before, right }) {
      if (key === undefined || name === 'delete' || name === 'find' || right.length > before.length)
        return;
      const why: Phrase = [
        `It is full, with ${before.length} keys. So ${key} is refused, and nothing changes.`,
        `Está llena, con ${before.length} claves. Así que ${key} se rechaza y nada cambia.`,
      ];
      for (const at of [0, before.length]) yield [before.toSpliced(at, 0, key), why];
      for (const kept of [before.slice(1), before.slice(0, -1)]) yield [[...kept, key], why];
    },
  },
};

/** The topics of a stack or a queue, whose operations have these names. */
export function addingAndTaking(
  add: string,
  take: string,
  takeMark: string,
): Record<'order' | 'overflow', Topic> {
  const taking = { name: take, keys: [] };
  return {
    order: {
      adapt: () => ({ capacity: 'none' }),
      draft(dice, level) {
        const keys = dice.keys(2 + 2 * level);
        const adds = keys.slice(0, level).map((key) => ({ name: add, keys: [key] }));
        return {
          given: [{ name: add, keys: keys.slice(level) }],
          asked: dice.shuffled([...adds, ...adds.map(() => taking)]),
        };
      },
      teaches: hasMark(takeMark),
    },
    overflow: {
      adapt: ({ capacity }) => ({ capacity: within(capacity, 3, 8, 4) }),
      draft(dice, level, { capacity }) {
        const keys = dice.keys(Number(capacity) + level);
        const adds = keys.slice(0, level + 1).map((key) => ({ name: add, keys: [key] }));
        return {
          given: [{ name: add, keys: keys.slice(level + 1) }],
          asked: dice.shuffled([...adds, ...adds.slice(2).map(() => taking)]),
        };
      },
      teaches: hasMark('full'),
    },
  };
}
