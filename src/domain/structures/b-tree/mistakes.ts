/** The mistakes that a student can make in a B-tree, and the rule that a wrong tree breaks. */
import { defined } from '../../defined';
import { compareKeys, type BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import type { Mistakes } from '../practice/question';
import {
  addKey,
  afterMove,
  link,
  merge,
  placesOf,
  searchPath,
  split,
  writeNode,
  type Levels,
  type LinkedNode,
  type NodePlace,
} from './shape';

interface BTreeCase {
  readonly name: string;
  readonly key: BenchKey;
  readonly order: number;
  readonly before: Levels;
  readonly right: Levels;
  /** The tree at each moment at which a node has a key too many or too few. */
  readonly frames: readonly Levels[];
  readonly hasBorrowed: boolean;
}

const leastKeys = (order: number): number => Math.ceil(order / 2) - 1;

function overfull(levels: Levels, order: number): [NodePlace, readonly BenchKey[]] | undefined {
  return placesOf(levels).find(([, keys]) => keys.length >= order);
}

function short(levels: Levels, order: number): [NodePlace, readonly BenchKey[]] | undefined {
  return placesOf(levels).find(([[depth], keys]) => depth > 0 && keys.length < leastKeys(order));
}

function wrongSize(levels: Levels, order: number): Phrase | undefined {
  const [large, small] = [overfull(levels, order)?.[1], short(levels, order)?.[1]];
  if (large) {
    return [
      `${writeNode(large)} has ${large.length} keys, and a node of order ${order} holds ${order - 1} at most.`,
      `${writeNode(large)} tiene ${large.length} claves, y en un nodo de orden ${order} caben ${order - 1} como mucho.`,
    ];
  }
  return (
    small && [
      `${writeNode(small)} has too few keys: in order ${order}, the least is ${leastKeys(order)}.`,
      `${writeNode(small)} tiene muy pocas claves: con orden ${order}, el mínimo es ${leastKeys(order)}.`,
    ]
  );
}

function inOrder({ keys, children }: LinkedNode): BenchKey[] {
  if (children.length === 0) return keys;
  return children.flatMap((child, at) => [...inOrder(child), ...keys.slice(at, at + 1)]);
}

export function fault(levels: Levels, order: number): Phrase | undefined {
  const root = link(levels)?.[0]?.[0];
  if (!root) {
    return [
      'The levels do not fit together: there is one root, and an inner node has one child more than it has keys.',
      'Los niveles no encajan: hay una sola raíz, y un nodo interior tiene un hijo más que claves.',
    ];
  }
  const keys = inOrder(root);
  const at = keys.findIndex((key, index) => compareKeys(key, keys[index + 1] ?? key) > 0);
  const [first, second] = [keys[at], keys[at + 1]];
  if (first === undefined || second === undefined) return wrongSize(levels, order);
  return [
    `${first} is to the left of ${second}, but it is greater.`,
    `${first} queda a la izquierda de ${second}, pero es mayor.`,
  ];
}

/** Each leaf with the new key in it, and whether that is where it belongs. */
function* additions({ name, key, before }: BTreeCase): Generator<[Levels, NodePlace, boolean]> {
  if (name !== 'insert' || before.flat(2).includes(key)) return;
  const own = searchPath(before, key).at(-1)?.keys[0];
  for (const [place, keys] of placesOf(before).filter(([[depth]]) => depth === before.length - 1))
    yield [defined(afterMove(before, place, (leaf) => addKey(leaf, key))), place, keys[0] === own];
}

export const B_TREE_MISTAKES: Mistakes<BTreeCase, Levels> = {
  'no-split': {
    name: ['Left a node with too many keys', 'Dejar un nodo con demasiadas claves'],
    *make(given) {
      const added = [...additions(given)].flatMap(([levels, , isOwn]) => (isOwn ? [levels] : []));
      for (const levels of [...added, ...given.frames]) {
        const why = overfull(levels, given.order) && wrongSize(levels, given.order);
        if (why) yield [levels, [`${why[0]} It must split.`, `${why[1]} Hay que dividirlo.`]];
      }
    },
  },
  'wrong-median': {
    name: ['Sent up a key that is not the median', 'Subir una clave que no es la mediana'],
    *make({ frames, order }) {
      for (const levels of frames) {
        const [place, keys = []] = overfull(levels, order) ?? [];
        for (const [at, key] of keys.entries()) {
          if (!place || Math.abs(2 * at - (keys.length - 1)) <= 1) continue;
          yield [
            afterMove(levels, place, (node) => split(node, at)),
            [
              `You sent up ${key}, but it is the middle key of ${writeNode(keys)} that goes up.`,
              `Has subido ${key}, pero la que sube es la clave central de ${writeNode(keys)}.`,
            ],
          ];
        }
      }
    },
  },
  'median-copied': {
    name: ['Kept the median in its leaf too', 'Dejar la mediana también en su hoja'],
    *make({ name, before, right }) {
      const inner = (levels: Levels): BenchKey[] => levels.slice(0, -1).flat(2);
      if (name !== 'insert') return;
      for (const key of inner(right).filter((each) => !inner(before).includes(each))) {
        for (const [place] of placesOf(right).filter(([[depth]]) => depth === right.length - 1)) {
          yield [
            afterMove(right, place, (leaf) => addKey(leaf, key)),
            [
              `${key} moves up, and leaves no copy. It is a B+ tree that keeps one in the leaf.`,
              `${key} sube y no deja copia. Es el árbol B+ el que la deja en la hoja.`,
            ],
          ];
        }
      }
    },
  },
  'needless-split': {
    name: ['Split a node that had room', 'Dividir un nodo que tenía sitio'],
    *make(given) {
      for (const [levels, place, isOwn] of additions(given)) {
        const keys = defined(levels[place[0]]?.[place[1]]);
        if (!isOwn || keys.length >= given.order) continue;
        for (const at of keys.keys()) {
          yield [
            afterMove(levels, place, (node) => split(node, at)),
            [
              `${writeNode(keys)} need not split: a node of order ${given.order} holds ${given.order - 1} keys.`,
              `No hay que dividir ${writeNode(keys)}: en un nodo de orden ${given.order} caben ${given.order - 1} claves.`,
            ],
          ];
        }
      }
    },
  },
  'wrong-leaf': {
    name: ['Put the key in the wrong leaf', 'Poner la clave en la hoja equivocada'],
    *make(given) {
      for (const [levels, , isOwn] of additions(given)) {
        const why = isOwn ? undefined : fault(levels, given.order);
        if (why)
          yield [levels, [`That is the wrong leaf. ${why[0]}`, `Esa no es su hoja. ${why[1]}`]];
      }
    },
  },
  'left-short': {
    name: ['Left a node with too few keys', 'Dejar un nodo con muy pocas claves'],
    *make({ frames, order }) {
      for (const levels of frames) {
        const why = short(levels, order) && wrongSize(levels, order);
        if (why)
          yield [
            levels,
            [`${why[0]} It must borrow or merge.`, `${why[1]} Hay que pedir prestado o fusionar.`],
          ];
      }
    },
  },
  'borrowed-directly': {
    name: ['Borrowed without going through the parent', 'Pedir prestado sin pasar por el padre'],
    *make({ frames: [levels], order }) {
      const [place] = (levels && short(levels, order)) ?? [];
      if (!levels || !place) return;
      for (const side of [-1, 1]) {
        yield [
          afterMove(levels, place, (node) => {
            const sibling = node.parent?.children[node.parent.children.indexOf(node) + side];
            const key = side < 0 ? sibling?.keys.pop() : sibling?.keys.shift();
            return key !== undefined && addKey(node, key);
          }),
          [
            'A key cannot go straight across. The sibling’s key goes up, and the parent’s comes down.',
            'Una clave no puede pasar directamente de un hermano a otro. La del hermano sube, y baja la del padre.',
          ],
        ];
      }
    },
  },
  'merged-too-soon': {
    name: ['Merged although a sibling could lend', 'Fusionar aunque un hermano podía prestar'],
    *make({ frames: [levels], order, hasBorrowed }) {
      const [place] = (levels && short(levels, order)) ?? [];
      if (!levels || !place || !hasBorrowed) return;
      for (const side of [-1, 0]) {
        yield [
          afterMove(levels, place, (node) => {
            const parent = defined(node.parent);
            return merge(parent, parent.children.indexOf(node) + side);
          }),
          [
            'A sibling has a key to spare, so borrow. Merge only when none has.',
            'A un hermano le sobra una clave, así que se le pide. Solo se fusiona si no le sobra a ninguno.',
          ],
        ];
      }
    },
  },
};
