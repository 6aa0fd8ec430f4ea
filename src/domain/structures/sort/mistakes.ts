/** The mistakes that a student can make in each kind of pass. */
import { compareKeys, type BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import type { Mistakes } from '../practice/question';
import { moved, swapped, type Row } from '../practice/rows';
import { middleOf, type Pass } from './passes';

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
