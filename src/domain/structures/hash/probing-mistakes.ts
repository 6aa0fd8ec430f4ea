import type { BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import type { Mistakes } from '../practice/question';
import type { Row, Slots } from '../practice/rows';
import { mod, primeAboveDouble } from './hashing';
import { notRehashed, offByOne } from './shared-practice';

export interface ProbingCase {
  readonly name: string;
  readonly key: BenchKey;
  readonly conventions: Conventions;
  readonly before: Slots;
  /** The slots that the operation looks at. */
  readonly probes: readonly number[];
  /** The table just before it grew, if it did. */
  readonly outgrown: Slots | undefined;
}

const isFree = (slot: Slots[number]): boolean => slot === undefined || slot === null;

/** The table with the key in the first free slot of some other sequence of probes. */
function probedBy(
  { name, key, before }: ProbingCase,
  slotOf: (turn: number) => number,
): Slots | undefined {
  const slot = before
    .map((_, turn) => mod(slotOf(turn), before.length))
    .find((at) => isFree(before[at]));
  return name !== 'insert' || slot === undefined ? undefined : before.with(slot, key);
}

export const PROBING_MISTAKES: Mistakes<ProbingCase, Slots> = {
  overwrote: {
    name: ['Overwrote a key on a collision', 'Sobrescribir una clave al chocar'],
    *make({ name, key, before, probes: [home = 0] }) {
      const old = before[home] ?? undefined;
      if (name !== 'insert' || old === undefined) return;
      const why: Phrase = [
        `${old} was in slot ${home} first, and stays there. It is ${key} that looks for another.`,
        `${old} llegó antes a la casilla ${home}, y se queda en ella. Es ${key} quien busca otra.`,
      ];
      const taken = before.with(home, key);
      yield [taken, why];
      for (const [at, slot] of before.entries()) if (isFree(slot)) yield [taken.with(at, old), why];
    },
  },
  'no-wrap': {
    name: ['Did not wrap round', 'No dar la vuelta'],
    *make(given) {
      const {
        name,
        key,
        before,
        probes,
        probes: [home = 0],
      } = given;
      if (name !== 'insert' || !probes.some((slot) => slot < home)) return;
      const why: Phrase = [
        `Probes are taken mod ${before.length}: past slot ${before.length - 1}, they go on from slot 0.`,
        `Los sondeos se toman mod ${before.length}: pasada la casilla ${before.length - 1}, siguen por la 0.`,
      ];
      for (const slots of [before, [...before, key], probedBy(given, (turn) => home - turn)])
        yield [slots, why];
    },
  },
  'skipped-tombstone': {
    name: ['Did not reuse a tombstone', 'No reutilizar una lápida'],
    *make({ name, key, before, probes }) {
      const [grave, last = 0] = [probes.find((slot) => before[slot] === null), probes.at(-1)];
      if (name !== 'insert' || grave === undefined || before[last] !== undefined) return;
      yield [
        before.with(last, key),
        [
          `The probes passed a tombstone in slot ${grave}, and a new key reuses the first one.`,
          `Los sondeos pasaron por una lápida en la casilla ${grave}, y una clave nueva reutiliza la primera.`,
        ],
      ];
    },
  },
  'squares-added-up': {
    name: ['Added each square to the last probe', 'Sumar cada cuadrado al último sondeo'],
    *make(given) {
      const [home = 0] = given.probes;
      if (given.conventions.collisions !== 'quadratic') return;
      yield [
        probedBy(given, (i) => home + (i * (i + 1) * (2 * i + 1)) / 6),
        [
          `Each square is added to the first slot, ${home}, not to the last one tried.`,
          `Cada cuadrado se suma a la primera casilla, la ${home}, no a la última probada.`,
        ],
      ];
    },
  },
  'second-hash-as-slot': {
    name: ['Took the second hash for a slot', 'Tomar el segundo hash por una casilla'],
    *make(given) {
      const [home = 0, second] = given.probes;
      if (given.conventions.collisions !== 'double' || second === undefined) return;
      const stride = mod(second - home, given.before.length);
      yield [
        probedBy(given, (turn) => (turn + 1) * stride),
        [
          `The second hash, ${stride}, is a step and not a slot: add it to ${home}.`,
          `El segundo hash, ${stride}, es un salto y no una casilla: súmalo a ${home}.`,
        ],
      ];
    },
  },
  'counted-from-one': {
    name: offByOne.name,
    *make({ name, key, before, probes: [home = 0, second] }) {
      if (name !== 'insert' || second !== undefined || !isFree(before.at(home - 1))) return;
      yield [before.with(home - 1, key), offByOne.why(key, before.length)];
    },
  },
  'left-a-hole': {
    name: ['Emptied the slot of a deleted key', 'Vaciar la casilla de la clave eliminada'],
    *make({ name, key, before, conventions }) {
      if (name !== 'delete' || !before.includes(key)) return;
      const [en, es] =
        conventions.tombstones === 'yes'
          ? ['Leave a tombstone.', 'Deja una lápida.']
          : [
              'Insert again the keys that follow it.',
              'Vuelve a insertar las claves que la siguen.',
            ];
      yield [
        before.with(before.indexOf(key), undefined),
        [
          `An empty slot would stop the search for any key that probed past it. ${en}`,
          `Una casilla vacía cortaría la búsqueda de las claves que pasaron por ella. ${es}`,
        ],
      ];
    },
  },
  'not-rehashed': {
    name: notRehashed.name,
    *make({ outgrown }) {
      if (!outgrown) return;
      const length = primeAboveDouble(outgrown.length);
      yield [Array.from({ length }, (_, at) => outgrown[at]), notRehashed.why(length)];
    },
  },
};

export const PROBING_SEARCH_MISTAKES: Mistakes<ProbingCase, Row> = {
  'stopped-at-tombstone': {
    name: ['Stopped a search at a tombstone', 'Detener la búsqueda en una lápida'],
    *make({ before, probes }) {
      const at = probes.findIndex((slot) => before[slot] === null);
      if (at < 0) return;
      yield [
        probes.slice(0, at + 1),
        [
          'A search goes on past a tombstone. Only the key or an empty slot ends it.',
          'La búsqueda sigue tras una lápida. Solo la terminan la clave o una casilla vacía.',
        ],
      ];
    },
  },
};
