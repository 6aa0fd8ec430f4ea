/** The mistakes that a student can make in any binary search tree. */
import { defined } from '../../defined';
import type { BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import type { Mistakes } from '../practice/question';
import type { Row } from '../practice/rows';
import { TREE_OPERATIONS } from './bench';
import {
  changed,
  leaf,
  nodeAt,
  nodesOf,
  opposite,
  pathFor,
  replacedBy,
  traverse,
  withNode,
  type Path,
  type TreeShape,
} from './shape';
import type { Traversal } from './tree-node';

export interface TreeCase {
  readonly name: string;
  readonly key: BenchKey;
  readonly conventions: Conventions;
  readonly before: TreeShape;
  readonly right: TreeShape;
  /** After the insertion or deletion of a plain search tree, with no repair. */
  readonly plain: TreeShape;
  readonly hasColours: boolean;
  /** The tree just before each watched mark. */
  readonly frames: readonly { name: string; about: readonly BenchKey[]; tree: TreeShape }[];
}

/** For a deletion of a node with two children: where it is, and where its heir is. */
export function heirOf({
  name,
  key,
  before,
  conventions,
}: Pick<TreeCase, 'name' | 'key' | 'before' | 'conventions'>):
  { doomed: Path; heir: Path } | undefined {
  const doomed = pathFor(before, key);
  const node = nodeAt(before, doomed);
  if (name !== 'delete' || !node?.left || !node.right) return undefined;
  const side = conventions.delete === 'predecessor' ? 'l' : 'r';
  let heir = doomed + side;
  while (nodeAt(before, heir + opposite(side))) heir += opposite(side);
  return { doomed, heir };
}

export const INSERTION_MISTAKES: Mistakes<TreeCase, TreeShape> = {
  'wrong-turn': {
    name: ['Turned the wrong way on the way down', 'Giro equivocado al bajar'],
    *make({ name, key, before, conventions, hasColours }) {
      if (name !== 'insert') return;
      const path = pathFor(before, key, conventions.duplicates);
      for (const gap of gapsOf(before)) {
        const turns = Array.from(path).findIndex((turn, at) => turn !== gap[at]);
        const at = turns < 0 ? undefined : nodeAt(before, path.slice(0, turns))?.key;
        if (at === undefined || at === key) continue;
        yield [
          withNode(before, gap, leaf(key, hasColours)),
          path[turns] === 'l'
            ? [
                `${key} is less than ${at}, so it belongs on the left of ${at}.`,
                `${key} es menor que ${at}, así que va a la izquierda de ${at}.`,
              ]
            : [
                `${key} is greater than ${at}, so it belongs on the right of ${at}.`,
                `${key} es mayor que ${at}, así que va a la derecha de ${at}.`,
              ],
        ];
      }
    },
  },
};

export const DELETION_MISTAKES: Mistakes<TreeCase, TreeShape> = {
  'wrong-heir': {
    name: [
      'Replaced a key with one that is not next in order',
      'Sustituir una clave por otra que no es su vecina en orden',
    ],
    *make(given) {
      const { before, key, conventions } = given;
      const { doomed } = heirOf(given) ?? {};
      if (doomed === undefined) return;
      const [en, es] =
        conventions.delete === 'predecessor'
          ? [
              'predecessor: the largest key on its left',
              'predecesor: la mayor clave de su izquierda',
            ]
          : ['successor: the smallest key on its right', 'sucesor: la menor clave de su derecha'];
      const nodes = nodesOf(before);
      const rank = nodes.findIndex(([path]) => path === doomed);
      for (const [at, [path, node]] of nodes.entries()) {
        if (Math.abs(at - rank) <= 1) continue;
        yield [
          replacedBy(before, doomed, path),
          [
            `${node.key} cannot take the place of ${key}. That is for its ${en}.`,
            `${node.key} no puede ocupar el lugar de ${key}. Le toca a su ${es}.`,
          ],
        ];
      }
    },
  },
  'heir-left-behind': {
    name: [
      'Copied the heir and left its old node',
      'Copiar al sustituto sin quitar su antiguo nodo',
    ],
    *make(given) {
      const places = heirOf(given);
      if (!places) return;
      const { key } = defined(nodeAt(given.before, places.heir));
      yield [
        changed(given.before, places.doomed, { key }),
        [
          `You copied ${key} up, but its old node must go too.`,
          `Has copiado ${key} arriba, pero también hay que quitar su antiguo nodo.`,
        ],
      ];
    },
  },
  'lost-subtree': {
    name: ['Lost what hung from a deleted node', 'Perder lo que colgaba del nodo eliminado'],
    *make(given) {
      const { name, key, before } = given;
      const { doomed, heir } = heirOf(given) ?? {
        doomed: pathFor(before, key),
        heir: pathFor(before, key),
      };
      const cut = nodeAt(before, heir);
      const child = cut?.left ?? cut?.right;
      if (name !== 'delete' || !cut || !child) return;
      yield [
        withNode(changed(before, doomed, { key: cut.key }), heir, null),
        [
          `${child.key} went away with the node of ${cut.key}. It should move up into that place.`,
          `${child.key} se ha ido con el nodo de ${cut.key}. Debería subir a ese lugar.`,
        ],
      ];
    },
  },
};

function gapsOf(tree: TreeShape): Path[] {
  return nodesOf(tree).flatMap(([path]) =>
    [`${path}l`, `${path}r`].filter((below) => !nodeAt(tree, below)),
  );
}

const ORDER_RULES: Record<Traversal, Phrase> = {
  'pre-order': [
    'Pre-order takes a node before its two subtrees.',
    'El preorden toma cada nodo antes que sus dos subárboles.',
  ],
  'in-order': [
    'In-order takes a node between its two subtrees.',
    'El inorden toma cada nodo entre sus dos subárboles.',
  ],
  'post-order': [
    'Post-order takes a node after its two subtrees.',
    'El postorden toma cada nodo después de sus dos subárboles.',
  ],
  'level-order': [
    'Level order finishes each level before the next.',
    'El recorrido por niveles termina cada nivel antes del siguiente.',
  ],
};

export const TRAVERSAL_MISTAKES: Mistakes<{ tree: TreeShape; order: Traversal }, Row> = {
  'other-traversal': {
    name: ['Gave another traversal', 'Dar otro recorrido'],
    *make({ tree, order }) {
      const [en, es] = ORDER_RULES[order];
      for (const other of Object.keys(ORDER_RULES) as Traversal[]) {
        const { label } = TREE_OPERATIONS[other];
        yield [
          traverse(tree, other),
          [`That is “${label[0]}”. ${en}`, `Eso es «${label[1]}». ${es}`],
        ];
      }
    },
  },
  'right-first': {
    name: ['Went right before left', 'Ir a la derecha antes que a la izquierda'],
    *make({ tree, order }) {
      yield [
        traverse(tree, order, true),
        [
          'You took each right side first. The left goes first.',
          'Has tomado primero cada lado derecho. Va antes el izquierdo.',
        ],
      ];
    },
  },
};
