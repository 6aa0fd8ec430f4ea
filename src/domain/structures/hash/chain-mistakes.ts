import type { BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Mistakes } from '../practice/question';
import { primeAboveDouble } from './hashing';
import { notRehashed, offByOne } from './shared-practice';

export type Chains = readonly (readonly BenchKey[])[];

export interface ChainCase {
  readonly name: string;
  readonly key: BenchKey;
  readonly conventions: Conventions;
  readonly before: Chains;
  readonly home: number;
  /** The table just before it grew, if it did. */
  readonly outgrown: Chains | undefined;
}

export const CHAIN_MISTAKES: Mistakes<ChainCase, Chains> = {
  'replaced-the-chain': {
    name: ['Replaced a chain with the new key', 'Sustituir una cadena por la clave nueva'],
    *make({ name, key, before, home }) {
      if (name !== 'insert') return;
      yield [
        before.with(home, [key]),
        [
          `A bucket keeps every key that comes to it: ${key} joins the chain.`,
          `Una cubeta guarda todas las claves que le llegan: ${key} se une a la cadena.`,
        ],
      ];
    },
  },
  'probed-a-chained-table': {
    name: ['Probed in a table that chains', 'Sondear en una tabla con cadenas'],
    *make({ name, key, before, home }) {
      const free = before
        .map((_, turn) => (home + turn) % before.length)
        .find((at) => before[at]?.length === 0);
      if (name !== 'insert' || free === undefined || free === home) return;
      yield [
        before.with(free, [key]),
        [
          `With chaining, a key never looks for another bucket: ${key} joins the chain of bucket ${home}.`,
          `Con cadenas, una clave nunca busca otra cubeta: ${key} se une a la cadena de la cubeta ${home}.`,
        ],
      ];
    },
  },
  'counted-from-one': {
    name: offByOne.name,
    *make({ name, key, before, home }) {
      const keys = before.at(home - 1) ?? [];
      if (name !== 'insert') return;
      for (const chain of [
        [key, ...keys],
        [...keys, key],
      ])
        yield [before.with(home - 1, chain), offByOne.why(key, before.length)];
    },
  },
  'cut-the-chain': {
    name: ['Lost the rest of a chain', 'Perder el resto de una cadena'],
    *make({ name, key, before, home }) {
      const keys = before[home] ?? [];
      const next = keys[keys.indexOf(key) + 1];
      if (name !== 'delete' || !keys.includes(key) || next === undefined) return;
      yield [
        before.with(home, keys.slice(0, keys.indexOf(key))),
        [
          `Whatever pointed to ${key} must now point to ${next}, or the rest is lost.`,
          `Lo que apuntaba a ${key} debe apuntar ahora a ${next}, o se pierde el resto.`,
        ],
      ];
    },
  },
  'not-rehashed': {
    name: notRehashed.name,
    *make({ outgrown }) {
      if (outgrown) yield [outgrown, notRehashed.why(primeAboveDouble(outgrown.length))];
    },
  },
};
