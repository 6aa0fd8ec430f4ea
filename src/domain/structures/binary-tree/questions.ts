/** What the binary search trees share in practice: the questions, and the mistakes of any of them. */
import { defined } from '../../defined';
import { compareKeys, type BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import { performWatching, type Turn } from '../practice/practice';
import { pose, slipsOf, type Mistakes, type Question } from '../practice/question';
import type { Row } from '../practice/rows';
import { askSequence, COMPARED, sequenceNotation } from '../practice/sequence';
import { TREE_OPERATIONS } from './bench';
import { treeBoard, type TreeLook } from './board';
import {
  changed,
  heightOf,
  leaf,
  nodeAt,
  nodesOf,
  opposite,
  pathFor,
  replacedBy,
  treeNotation,
  withNode,
  without,
  type Path,
  type TreeShape,
} from './shape';
import { linkChildren, TRAVERSALS, treeNode, type Traversal, type TreeNode } from './tree-node';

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

interface TreeKind extends TreeLook {
  readonly mistakes: Mistakes<TreeCase, TreeShape>;
  readonly watched?: readonly string[];
  readonly fault?: (tree: TreeShape) => Phrase | undefined;
  /** Whether a search changes the tree. */
  readonly splays?: boolean;
  /** False for conventions under which this tree could not have come about. */
  readonly fits?: (tree: TreeShape, conventions: Conventions) => boolean;
}

/** For a deletion of a node with two children: where it is, and where its heir is. */
function heirOf({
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

export const SEARCH_MISTAKES: Mistakes<TreeCase, TreeShape> = {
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

/** Real nodes, with what any of the trees keeps in them. */
function linked(tree: TreeShape, isMirrored = false): TreeNode<BenchKey> | null {
  if (!tree) return null;
  const node = { ...treeNode(tree.key), isRed: tree.isRed, height: heightOf(tree) };
  const [left, right] = isMirrored ? [tree.right, tree.left] : [tree.left, tree.right];
  linkChildren(node, linked(left, isMirrored), linked(right, isMirrored));
  return node;
}

function traverse(tree: TreeShape, order: Traversal, isMirrored = false): Row {
  return Array.from(TRAVERSALS[order](linked(tree, isMirrored)), ({ item }) => item);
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

function outOfOrder(tree: TreeShape): Phrase | undefined {
  for (const [, { key, left, right }] of nodesOf(tree)) {
    const large = nodesOf(left).find(([, node]) => compareKeys(node.key, key) > 0)?.[1].key;
    if (large !== undefined)
      return [
        `${large} is greater than ${key}, so it cannot be on its left.`,
        `${large} es mayor que ${key}, así que no puede estar a su izquierda.`,
      ];
    const small = nodesOf(right).find(([, node]) => compareKeys(node.key, key) < 0)?.[1].key;
    if (small !== undefined)
      return [
        `${small} is less than ${key}, so it cannot be on its right.`,
        `${small} es menor que ${key}, así que no puede estar a su derecha.`,
      ];
  }
  return undefined;
}

function withoutRepair(given: Omit<TreeCase, 'plain' | 'frames'>): TreeShape {
  const { name, key, before, conventions, hasColours } = given;
  if (name === 'insert') {
    const path = pathFor(before, key, conventions.duplicates);
    return nodeAt(before, path) ? before : withNode(before, path, leaf(key, hasColours));
  }
  if (name !== 'delete') return before;
  const places = heirOf(given);
  const after = places
    ? replacedBy(before, places.doomed, places.heir)
    : without(before, pathFor(before, key));
  return after === undefined ? before : after;
}

function howTo(name: string, { rotates, hasColours }: TreeLook): Phrase {
  const [en, es] = hasColours
    ? ['rotate it or change its colour', 'rotarlo o cambiarle el color']
    : ['rotate it', 'rotarlo'];
  if (name === 'find') return [`Tap a node to ${en}.`, `Toca un nodo para ${es}.`];
  const first: Phrase =
    name === 'insert'
      ? ['Tap where the key goes.', 'Toca donde va la clave.']
      : ['Tap a node, then remove it or move it up.', 'Toca un nodo, y quítalo o súbelo.'];
  return rotates
    ? [
        `${first[0]} If need be, tap a node to ${en}.`,
        `${first[1]} Si hace falta, toca un nodo para ${es}.`,
      ]
    : first;
}

export function askOfTree(turn: Turn, kind: TreeKind): Question[] {
  const { name, known, conventions } = turn;
  const { hasColours = false } = kind;
  const notation = treeNotation(known, hasColours);
  const performed = performWatching(turn, kind.watched);
  const before = notation.read(performed.before);
  const [key] = turn.keys;
  const visiting = { notation: sequenceNotation(known), figure: () => treeBoard(before, kind) };

  if (key === undefined) {
    const order = name as Traversal;
    return askSequence({
      ...visiting,
      task: ['Give the keys in that order.', 'Da las claves en ese orden.'],
      right: traverse(before, order),
      slips: () => slipsOf(TRAVERSAL_MISTAKES, { tree: before, order }),
    });
  }
  if (name === 'find' && !kind.splays) {
    const path = pathFor(before, key);
    const right = Array.from(`${path}.`).flatMap(
      (_, at) => nodeAt(before, path.slice(0, at))?.key ?? [],
    );
    return askSequence({ ...visiting, task: COMPARED, right });
  }

  const size = nodesOf(before).length;
  const question = pose(notation, {
    task: ['Give the tree afterwards.', 'Da el árbol que queda.'],
    how: howTo(name, kind),
    start: performed.before,
    right: performed.after,
    board: (tree, selected, isStill) =>
      treeBoard(tree, kind, {
        selected,
        placing: !isStill && name === 'insert' && nodesOf(tree).length <= size ? key : undefined,
        deleting: name === 'delete' ? key : undefined,
      }),
    slips() {
      const given = {
        name,
        key,
        conventions,
        before,
        hasColours,
        right: notation.read(performed.after),
      };
      const frames = performed.frames.map((frame) => ({
        ...frame,
        tree: notation.read(frame.text),
      }));
      return slipsOf(kind.mistakes, { ...given, frames, plain: withoutRepair(given) });
    },
    fault: (tree) => outOfOrder(tree) ?? kind.fault?.(tree),
    under: (others) =>
      kind.fits?.(before, others) === false
        ? undefined
        : turn.rerun(others, (fresh) => Object.assign(fresh, { root: linked(before), size })),
  });
  return [question];
}
