/** Splits a sort into the passes that a student is asked for. */
import type { BenchKey } from '../keys';
import { keyIn, type Turn } from '../practice/practice';
import type { Row } from '../practice/rows';
import type { SortArray } from './sort-array';

type PassKind = 'insertion' | 'selection' | 'bubble' | 'merge' | 'partition' | 'build' | 'retire';

export interface Pass {
  readonly kind: PassKind;
  /** The slots that it works on, both included. */
  readonly first: number;
  readonly last: number;
  /** The key that it is about: the one inserted, or the pivot. */
  readonly key: BenchKey;
  readonly before: Row;
  readonly after: Row;
  readonly span: readonly [number, number];
  /** The array just before each of its marks that moves keys. */
  readonly partWay: readonly { readonly name: string; readonly keys: Row }[];
}

type Opening = [kind: PassKind, first: number, last: number];

const MOVING = ['sink', 'bubble-up', 'place-pivot', 'fall'];

/** The pass that this mark starts or belongs to, if the mark tells. */
function openingOf(
  name: string,
  about: readonly unknown[],
  length: number,
  retired: number,
): Opening | undefined {
  const [a, b, c, d] = about.map((thing) => (typeof thing === 'number' ? thing : 0)) as [
    number,
    number,
    number,
    number,
  ];
  if (name === 'in-order' || name === 'out-of-order') return ['insertion', 0, d];
  if (name === 'select-for') return ['selection', b, length - 1];
  if (name === 'pass') return ['bubble', 0, b - 1];
  if (name === 'merge') return ['merge', a, c - 1];
  if (name === 'partition') return ['partition', b, c];
  if (name === 'floyd') return ['build', 0, length - 1];
  return name === 'retire' ? ['retire', 0, length - 1 - retired] : undefined;
}

/** Performs the sort. */
export function passesOf(turn: Turn, read: (text: string) => Row): Pass[] {
  const begun: (Omit<Pass, 'after' | 'span' | 'partWay'> & {
    from: number;
    partWay: Pass['partWay'][number][];
  })[] = [];
  let [marks, retired] = [0, 0];
  turn.perform(({ name, about, source }) => {
    const { items } = source as SortArray<unknown>;
    const [kind, first = 0, last = 0] = openingOf(name, about, items.length, retired) ?? [];
    const current = begun.at(-1);
    if (kind && !(kind === 'insertion' && current?.last === last))
      begun.push({
        kind,
        first,
        last,
        key: keyIn(about[0]),
        before: items.map(keyIn),
        from: marks,
        partWay: [],
      });
    else if (MOVING.includes(name)) current?.partWay.push({ name, keys: items.map(keyIn) });
    retired += Number(name === 'retire');
    marks++;
  });
  const end = read(turn.text());
  return begun.map((pass, at) => ({
    ...pass,
    after: begun[at + 1]?.before ?? end,
    span: [pass.from, begun[at + 1]?.from ?? marks],
  }));
}

export const middleOf = ({ first, last }: Pass): number => (first + last + 1) >>> 1;
