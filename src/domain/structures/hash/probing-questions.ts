import { defined } from '../../defined';
import type { Phrase } from '../playback/lesson';
import { layRow, REMOVE, type Board } from '../practice/board';
import { performWatching, type Turn } from '../practice/practice';
import { pose, slipsOf, type Question } from '../practice/question';
import {
  indexIn,
  keysIn,
  slotCells,
  slotsNotation,
  wrongLength,
  type Slots,
} from '../practice/rows';
import { askSequence, sequenceNotation } from '../practice/sequence';
import { numberOf } from './hashing';
import { PROBING_MISTAKES, PROBING_SEARCH_MISTAKES, type ProbingCase } from './probing-mistakes';
import { homeRule, nextToPlace, growing } from './shared-practice';

function tableBoard(
  slots: Slots,
  { name, key, before, outgrown, conventions }: ProbingCase,
  selected?: string,
): Board<Slots> {
  const at = indexIn(selected);
  const hasGrown = slots.length > before.length;
  const inHand =
    name === 'insert' ? nextToPlace(keysIn(outgrown ?? before), key, keysIn(slots)) : undefined;
  const cells = slotCells(slots, selected, { inHand }).map((cell, token) => ({ ...cell, token }));
  const put = (slot: Slots[number]): Slots | undefined =>
    at === undefined ? undefined : slots.with(at, slot);
  const larger = (length: number): Slots => Array.from({ length }, () => undefined);
  return {
    spots: layRow(cells),
    inHand: hasGrown ? inHand : undefined,
    actions:
      name === 'insert'
        ? growing(conventions, slots.length, larger)
        : [
            { label: REMOVE, to: put(undefined) },
            { label: ['Leave a tombstone', 'Dejar una lápida'], to: put(null) },
          ],
  };
}

function misplaced(
  slots: Slots,
  { name, key, probes: [home = 0] }: ProbingCase,
  isGrown: boolean,
): Phrase | undefined {
  if (name !== 'insert' || isGrown) return undefined;
  const m = slots.length;
  return [
    `The probes of ${key} start at ${numberOf(key)} mod ${m} = ${home}. It takes the first free slot that they reach, and no other key moves.`,
    `Los sondeos de ${key} empiezan en ${numberOf(key)} mod ${m} = ${home}. Ocupa la primera casilla libre a la que lleguen, y ninguna otra clave se mueve.`,
  ];
}

export function askOfProbed(turn: Turn): Question[] {
  const { name, conventions } = turn;
  const notation = slotsNotation(turn.known, true);
  const { frames, ...texts } = performWatching(turn, [
    'probe-taken',
    'probe-match',
    'probe-tombstone',
    'probe-empty',
    'slots-grow',
  ]);
  const before = notation.read(texts.before);
  const growth = frames.find((frame) => frame.name === 'slots-grow');
  const given: ProbingCase = {
    name,
    key: defined(turn.keys[0]),
    conventions,
    before,
    probes: frames
      .filter((frame) => frame.name !== 'slots-grow')
      .map(({ about }) => Number(about[1])),
    outgrown: growth && notation.read(growth.text),
  };
  const [en, es] = homeRule(given.key, before.length, conventions);
  if (name === 'find') {
    return askSequence({
      task: [
        `${en} Give the numbers of the slots that it looks at, in order.`,
        `${es} Da los números de las casillas que mira, en orden.`,
      ],
      notation: sequenceNotation([...before.keys()]),
      right: given.probes,
      figure: () => tableBoard(before, given),
      slips: () => slipsOf(PROBING_SEARCH_MISTAKES, given),
    });
  }
  const question = pose(notation, {
    task: [`${en} Give the table afterwards.`, `${es} Da la tabla que queda.`],
    how:
      name === 'insert'
        ? ['Tap the slot that it fills.', 'Toca la casilla que ocupa.']
        : [
            'Tap a key, then a button, or the slot that it moves to.',
            'Toca una clave, y luego un botón o la casilla a la que pasa.',
          ],
    start: texts.before,
    right: texts.after,
    board: (slots, selected) => tableBoard(slots, given, selected),
    slips: () => slipsOf(PROBING_MISTAKES, given),
    fault: (slots) =>
      wrongLength(slots, notation.read(texts.after)) ??
      misplaced(slots, given, growth !== undefined),
    under(others) {
      if (String(others.collisions).startsWith('chain')) return undefined;
      const slots = before.map((key) =>
        key === null ? 'deleted' : key === undefined ? key : { key },
      );
      return turn.rerun(others, (fresh) =>
        Object.assign(fresh, { slots, size: keysIn(before).length }),
      );
    },
  });
  return [question];
}
