import { defined } from '../../defined';
import {
  DELETION_MISTAKES,
  INSERTION_MISTAKES,
  TRAVERSAL_MISTAKES,
  type TreeCase,
} from '../binary-tree/mistakes';
import { askOfTree } from '../binary-tree/questions';
import {
  heightOf,
  leanOf,
  lifted,
  liftedTwice,
  nodeAt,
  nodesOf,
  opposite,
  type Path,
  type TreeShape,
} from '../binary-tree/shape';
import type { BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import type { Practice } from '../practice/practice';
import type { Mistakes } from '../practice/question';
import { hasMark, insertions, onPresentKeys } from '../practice/topic';
import { avlLabel } from './labels';

const SINGLE = ['left-left', 'right-right'];
const DOUBLE = ['left-right', 'right-left'];

interface Imbalance {
  readonly path: Path;
  readonly key: BenchKey;
  /** The paths of its taller child, and of that child's inner child. */
  readonly child: Path;
  readonly inner: Path;
  readonly isDouble: boolean;
}

function imbalanceAt(tree: TreeShape, path: Path): Imbalance {
  const node = defined(nodeAt(tree, path));
  const tall = leanOf(node) > 0 ? 'l' : 'r';
  const [child, inner] = [path + tall, path + tall + opposite(tall)];
  const isDouble = heightOf(nodeAt(tree, inner)) > heightOf(nodeAt(tree, child + tall));
  return { path, key: node.key, child, inner, isDouble };
}

function lowestImbalance(tree: TreeShape): Imbalance | undefined {
  const [path] = nodesOf(tree)
    .filter(([, node]) => Math.abs(leanOf(node)) > 1)
    .map(([each]) => each)
    .sort((a, b) => b.length - a.length);
  return path === undefined ? undefined : imbalanceAt(tree, path);
}

function unbalanced(tree: TreeShape): Phrase | undefined {
  const { key, child, path } = lowestImbalance(tree) ?? {};
  if (key === undefined || path === undefined) return undefined;
  const by = Math.abs(leanOf(defined(nodeAt(tree, path))));
  const [en, es] = child?.endsWith('l') ? ['left', 'izquierdo'] : ['right', 'derecho'];
  return [
    `${key} is out of balance: its ${en} side is taller by ${by}.`,
    `${key} está desequilibrado: su lado ${es} es ${by} niveles más alto.`,
  ];
}

const keyAt = (tree: TreeShape, path: Path): BenchKey => nodeAt(tree, path)?.key ?? '';

const BALANCE_MISTAKES: Mistakes<TreeCase, TreeShape> = {
  'no-rotation': {
    name: ['Did not rotate', 'No rotar'],
    *make({ plain }) {
      const why = unbalanced(plain);
      if (why) yield [plain, [`${why[0]} It needs a rotation.`, `${why[1]} Hace falta rotar.`]];
    },
  },
  'single-for-double': {
    name: [
      'A single rotation where a double one is needed',
      'Rotación simple donde hace falta una doble',
    ],
    *make({ plain }) {
      const at = lowestImbalance(plain);
      if (!at?.isDouble) return;
      const [inner, child] = [keyAt(plain, at.inner), keyAt(plain, at.child)];
      yield [
        lifted(plain, at.child),
        [
          `That is a single rotation, but ${inner} is an inner grandchild of ${at.key}. It must rise twice: over ${child}, then over ${at.key}.`,
          `Eso es una rotación simple, pero ${inner} es nieto interior de ${at.key}. Debe subir dos veces: sobre ${child} y luego sobre ${at.key}.`,
        ],
      ];
    },
  },
  'half-a-double': {
    name: [
      'Only the first half of a double rotation',
      'Solo la primera mitad de una rotación doble',
    ],
    *make({ plain }) {
      const at = lowestImbalance(plain);
      if (!at?.isDouble) return;
      const inner = keyAt(plain, at.inner);
      yield [
        lifted(plain, at.inner),
        [
          `That is the first half of a double rotation. Now ${inner} must rise over ${at.key} too.`,
          `Esa es la primera mitad de una rotación doble. Ahora ${inner} debe subir también sobre ${at.key}.`,
        ],
      ];
    },
  },
  'double-for-single': {
    name: [
      'A double rotation where a single one is needed',
      'Rotación doble donde basta una simple',
    ],
    *make({ plain }) {
      const at = lowestImbalance(plain);
      if (!at || at.isDouble) return;
      const child = keyAt(plain, at.child);
      yield [
        liftedTwice(plain, at.inner),
        [
          `That is a double rotation, but the inner side of ${child} is not the taller one. Lift ${child} over ${at.key}, once.`,
          `Eso es una rotación doble, pero el lado interior de ${child} no es el más alto. Sube ${child} sobre ${at.key}, una sola vez.`,
        ],
      ];
    },
  },
  'wrong-direction': {
    name: ['Rotated the wrong way', 'Rotar hacia el lado equivocado'],
    *make({ plain }) {
      const at = lowestImbalance(plain);
      if (!at) return;
      yield [
        lifted(plain, at.path + opposite(at.child.at(-1))),
        [
          `That rotation lifts the short side of ${at.key}. It is the tall side that must come up.`,
          `Esa rotación sube el lado bajo de ${at.key}. El que debe subir es el alto.`,
        ],
      ];
    },
  },
  'wrong-node': {
    name: ['Rotated at the wrong node', 'Rotar en el nodo equivocado'],
    *make({ plain }) {
      const at = lowestImbalance(plain);
      if (!at) return;
      for (const [path, { key }] of nodesOf(plain)) {
        if (path === at.path) continue;
        const why: Phrase = [
          `You rotated at ${key}, but the lowest node that is out of balance is ${at.key}. Start there.`,
          `Has rotado en ${key}, pero el nodo desequilibrado más bajo es ${at.key}. Empieza por él.`,
        ];
        for (const turn of ['l', 'r']) yield [lifted(plain, path + turn), why];
        yield [liftedTwice(plain, imbalanceAt(plain, path).inner), why];
      }
    },
  },
  'needless-rotation': {
    name: ['Rotated a tree that was balanced', 'Rotar un árbol que estaba equilibrado'],
    *make({ plain }) {
      if (lowestImbalance(plain)) return;
      for (const [path] of nodesOf(plain)) {
        yield [
          lifted(plain, path),
          [
            'No rotation is needed: the two sides of a node may differ by 1.',
            'No hace falta rotar: los dos lados de un nodo pueden diferir en 1.',
          ],
        ];
      }
    },
  },
  'stopped-rebalancing': {
    name: [
      'Stopped after the first repair of a deletion',
      'Parar tras el primer arreglo al eliminar',
    ],
    *make({ frames }) {
      for (const {
        tree,
        about: [key = ''],
      } of frames.slice(1)) {
        yield [
          tree,
          [
            `That rotation made its subtree shorter, and now ${key} is out of balance. After a deletion, check all the way up.`,
            `Esa rotación ha acortado su subárbol, y ahora ${key} está desequilibrado. Al eliminar hay que revisar hasta la raíz.`,
          ],
        ];
      }
    },
  },
};

const mistakes = { ...BALANCE_MISTAKES, ...INSERTION_MISTAKES, ...DELETION_MISTAKES };
const size = (level: number): number => 3 * level;

export const practice: Practice = {
  topics: {
    'single-rotation': { draft: insertions(size), teaches: hasMark(...SINGLE) },
    'double-rotation': { draft: insertions(size), teaches: hasMark(...DOUBLE) },
    delete: {
      draft: onPresentKeys((level) => size(level) + 3),
      teaches: hasMark(...SINGLE, ...DOUBLE),
    },
  },
  conventionsFor: (name) => [
    'balance',
    ...({ insert: ['duplicates'], delete: ['delete'] }[name] ?? []),
  ],
  mistakes: { ...mistakes, ...TRAVERSAL_MISTAKES },
  ask: (turn) =>
    askOfTree(turn, {
      mistakes,
      rotates: true,
      watched: [...SINGLE, ...DOUBLE],
      fault: unbalanced,
      noteOn: (node) => avlLabel(heightOf(node), leanOf(node), turn.conventions),
    }),
};
