/** A sort as the passes that a student is asked for, and the mistakes of each kind of pass. */
import { compareKeys, type BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import { keyIn, type Turn } from '../practice/practice';
import type { Mistakes } from '../practice/question';
import { moved, swapped, type Row } from '../practice/rows';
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

/** The pass that a mark belongs to, if it says. */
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

function withPart({ before, first, last }: Pass, part: Row): Row {
  return before.toSpliced(first, last - first + 1, ...part);
}

export const SORT_MISTAKES: Mistakes<Pass & { readonly later: readonly Row[] }, Row> = {
  'stopped-sinking': {
    name: ['Stopped moving a key too soon', 'Dejar de mover una clave demasiado pronto'],
    *make({ kind, key, partWay }) {
      if (kind !== 'insertion') return;
      for (const { keys } of partWay.slice(1))
        yield [
          keys,
          [
            `${key} must go on to the left for as long as the key before it is greater.`,
            `${key} debe seguir hacia la izquierda mientras la clave anterior sea mayor.`,
          ],
        ];
    },
  },
  'swapped-not-shifted': {
    name: [
      'Swapped a key into place instead of shifting',
      'Intercambiar una clave en vez de desplazar las demás',
    ],
    *make({ kind, key, before, after, last }) {
      if (kind !== 'insertion') return;
      yield [
        swapped(before, last, after.lastIndexOf(key, last)),
        [
          `${key} is in its place, but the keys that it passes each move one slot right, and stay in order.`,
          `${key} está en su sitio, pero las claves que adelanta se corren una casilla y siguen en orden.`,
        ],
      ];
    },
  },
  'shifted-not-swapped': {
    name: [
      'Shifted the keys instead of swapping two',
      'Desplazar las claves en vez de intercambiar dos',
    ],
    *make({ kind, before, after, first }) {
      if (kind !== 'selection') return;
      yield [
        moved(before, before.indexOf(after[first] ?? '', first), first),
        [
          'Selection sort makes one swap a pass. The keys in between stay where they are.',
          'La selección hace un solo intercambio por pasada. Las claves intermedias no se mueven.',
        ],
      ];
    },
  },
  'not-the-least': {
    name: ['Selected a key that is not the smallest', 'Seleccionar una clave que no es la menor'],
    *make({ kind, before, after, first }) {
      if (kind !== 'selection') return;
      for (const [at, key] of before.entries()) {
        if (at <= first || key === after[first]) continue;
        yield [
          swapped(before, first, at),
          [
            `${key} is not the smallest of the rest. Look at all of them before you swap.`,
            `${key} no es la menor de las que quedan. Míralas todas antes de intercambiar.`,
          ],
        ];
      }
    },
  },
  'pass-cut-short': {
    name: ['Ended a pass before the last pair', 'Terminar la pasada antes del último par'],
    *make({ kind, partWay, last }) {
      if (kind !== 'bubble') return;
      for (const { keys } of partWay.slice(1))
        yield [
          keys,
          [
            `A pass does not end at a swap: it compares every pair, as far as slot ${last}.`,
            `Una pasada no acaba con un intercambio: compara todos los pares, hasta la casilla ${last}.`,
          ],
        ];
    },
  },
  'only-the-largest': {
    name: ['Moved only the largest key', 'Mover solo la clave mayor'],
    *make({ kind, before, after, last }) {
      if (kind !== 'bubble') return;
      const from = before.lastIndexOf(after[last] ?? '', last);
      const why: Phrase = [
        'The largest key does end there, but only by swaps of neighbours, and every pair that is out of order swaps.',
        'La mayor acaba ahí, pero solo con intercambios entre vecinas, y se intercambia todo par desordenado.',
      ];
      yield [moved(before, from, last), why];
      yield [swapped(before, from, last), why];
    },
  },
  'took-turns': {
    name: ['Merged by taking from each half in turn', 'Mezclar tomando de cada mitad por turnos'],
    *make(pass) {
      if (pass.kind !== 'merge') return;
      const [left, right] = [
        pass.before.slice(pass.first, middleOf(pass)),
        pass.before.slice(middleOf(pass), pass.last + 1),
      ];
      const pairs = right.map((_, at) => [...left.slice(at, at + 1), ...right.slice(at, at + 1)]);
      const why: Phrase = [
        'The halves do not take turns. Compare their front keys each time, and take the smaller.',
        'Las mitades no se turnan. Compara cada vez sus primeras claves y toma la menor.',
      ];
      yield [withPart(pass, pairs.flat()), why];
      yield [
        withPart(
          pass,
          pairs.flatMap((pair) => pair.sort(compareKeys)),
        ),
        why,
      ];
    },
  },
  'pivot-not-placed': {
    name: ['Left the pivot where it was', 'Dejar el pivote donde estaba'],
    *make({ key, partWay }) {
      for (const { name, keys } of partWay) {
        if (name === 'place-pivot')
          yield [
            keys,
            [
              `One swap is missing: the pivot, ${key}, goes between the two parts.`,
              `Falta un intercambio: el pivote, ${key}, va entre las dos partes.`,
            ],
          ];
      }
    },
  },
  'kept-their-order': {
    name: ['Partitioned by copying, not by swaps', 'Partir copiando, no intercambiando'],
    *make(pass) {
      if (pass.kind !== 'partition') return;
      const sideOf = (key: BenchKey): number => Math.sign(compareKeys(key, pass.key));
      yield [
        withPart(
          pass,
          pass.before.slice(pass.first, pass.last + 1).sort((a, b) => sideOf(a) - sideOf(b)),
        ),
        [
          'Each key is on a good side, but you kept their order. A partition works in place, and its swaps change that order.',
          'Cada clave está en un lado válido, pero has conservado su orden. La partición trabaja en el propio arreglo, y sus intercambios lo alteran.',
        ],
      ];
    },
  },
  'heap-not-restored': {
    name: ['Stopped before it was a heap again', 'Parar antes de que vuelva a ser un montículo'],
    *make({ partWay, kind, last }) {
      const end = kind === 'retire' ? last - 1 : last;
      for (const { name, keys } of partWay) {
        if (name === 'fall')
          yield [
            keys,
            [
              `Slots 0 to ${end} are not a heap yet: go on sifting down.`,
              `Las casillas 0 a ${end} aún no son un montículo: sigue hundiendo.`,
            ],
          ];
      }
    },
  },
  'ran-ahead': {
    name: ['Did more than one pass', 'Hacer más de una pasada'],
    *make({ later }) {
      for (const keys of later)
        yield [
          keys,
          [
            'That is how it stands later on. Give only this pass.',
            'Así queda más adelante. Da solo esta pasada.',
          ],
        ];
    },
  },
};
