/** What practice on a chained table and on a probed one have in common. */
import type { BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import type { BoardAction } from '../practice/board';
import { mod, numberOf, primeAboveDouble } from './hashing';

/**
 * The hash function, in words. For a word it also gives k, which is too hard to work out by hand.
 */
export function homeRule(key: BenchKey, size: number, { growth }: Conventions): Phrase {
  const rule = `h(k) = k mod ${size}${typeof key === 'number' ? '' : `, k = ${numberOf(key)}`}.`;
  if (growth === 'never') return [rule, rule];
  return [
    `${rule} If it grows, the keys move over in the order of their old slots.`,
    `${rule} Si crece, las claves pasan en el orden de sus antiguas casillas.`,
  ];
}

/** The new key or, once the table has grown and is empty, each of the old ones in turn. */
export function nextToPlace(
  old: readonly BenchKey[],
  key: BenchKey,
  placed: readonly BenchKey[],
): BenchKey | undefined {
  return [...old, key].find((each) => !placed.includes(each));
}

export function growing<Table>(
  { growth }: Conventions,
  size: number,
  emptyTable: (size: number) => Table,
): BoardAction<Table>[] {
  const larger = primeAboveDouble(size);
  if (growth === 'never') return [];
  return [{ label: [`Grow to ${larger}`, `Crecer a ${larger}`], to: emptyTable(larger) }];
}

export const offByOne = {
  name: ['Counted the slots from 1', 'Contar las casillas desde 1'] as Phrase,
  why(key: BenchKey, size: number): Phrase {
    const sum = `${numberOf(key)} mod ${size} = ${mod(numberOf(key), size)}`;
    return [
      `${sum}, and the slots are numbered from 0.`,
      `${sum}, y las casillas se numeran desde 0.`,
    ];
  },
};

export const notRehashed = {
  name: ['Grew without hashing again', 'Crecer sin volver a calcular el hash'] as Phrase,
  why: (size: number): Phrase => [
    `The keys cannot stay in their old slots: each now goes by k mod ${size}.`,
    `Las claves no pueden quedarse en sus antiguas casillas: ahora cada una va según k mod ${size}.`,
  ],
};
