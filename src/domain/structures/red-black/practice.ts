import {
  DELETION_MISTAKES,
  INSERTION_MISTAKES,
  TRAVERSAL_MISTAKES,
  type TreeCase,
} from '../binary-tree/mistakes';
import { askOfTree } from '../binary-tree/questions';
import {
  changed,
  lifted,
  liftedTwice,
  nodesOf,
  pathFor,
  type TreeShape,
} from '../binary-tree/shape';
import type { BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import type { Practice } from '../practice/practice';
import type { Mistakes } from '../practice/question';
import { hasMark, insertions, onPresentKeys } from '../practice/topic';

/** For each repair, why a tree cannot be left as it is just before it. */
const UNREPAIRED: Record<string, (...about: string[]) => Phrase> = {
  'uncle-red': (node, parent, uncle) => [
    `${node} and its parent ${parent} are both red. The uncle, ${uncle}, is red too, so recolour.`,
    `${node} y su padre ${parent} son rojos. El tío, ${uncle}, también lo es, así que hay que recolorear.`,
  ],
  'inner-child': (node, parent) => [
    `${node} and its parent ${parent} are both red, and the uncle is black. ${node} is an inner grandchild, so it must rise twice.`,
    `${node} y su padre ${parent} son rojos, y el tío es negro. ${node} es nieto interior, así que debe subir dos veces.`,
  ],
  'outer-child': (node, parent, grandparent) => [
    `${node} and its parent ${parent} are both red, and the uncle is black. Lift ${parent} over ${grandparent}, and swap their colours.`,
    `${node} y su padre ${parent} son rojos, y el tío es negro. Sube ${parent} sobre ${grandparent} e intercambia sus colores.`,
  ],
  'leans-right': (child, node) => [
    `${child} is a red right child. Lift it over ${node}, so that the red leans left.`,
    `${child} es un hijo derecho rojo. Súbelo sobre ${node}, para que el rojo quede a la izquierda.`,
  ],
  'two-reds': (child, node) => [
    `${child} and its left child are both red. Lift ${child} over ${node}.`,
    `${child} y su hijo izquierdo son rojos. Sube ${child} sobre ${node}.`,
  ],
  'both-red': (node) => [
    `Both children of ${node} are red. Flip the three colours.`,
    `Los dos hijos de ${node} son rojos. Invierte los tres colores.`,
  ],
};

const DELETION_REPAIRS = [
  'sibling-red',
  'nephews-black',
  'near-nephew-red',
  'far-nephew-red',
  'absorb',
];

function painted(tree: TreeShape, isRed: boolean, ...keys: (BenchKey | undefined)[]): TreeShape {
  return keys.reduce<TreeShape>(
    (each, key) => (key === undefined ? each : changed(each, pathFor(each, key), { isRed })),
    tree,
  );
}

/** The black nodes on each path down, or the node under which they differ. */
function blacksBelow(tree: TreeShape): number | { readonly at: BenchKey } {
  if (!tree) return 0;
  const [left, right] = [blacksBelow(tree.left), blacksBelow(tree.right)];
  if (typeof left !== 'number') return left;
  if (typeof right !== 'number') return right;
  return left === right ? left + Number(!tree.isRed) : { at: tree.key };
}

function wrongColours(tree: TreeShape, { variant }: Conventions): Phrase | undefined {
  if (tree?.isRed) return ['The root must be black.', 'La raíz debe ser negra.'];
  for (const [, { key, isRed, left, right }] of nodesOf(tree)) {
    const child = [left, right].find((each) => each?.isRed)?.key;
    if (isRed && child !== undefined)
      return [
        `${key} and its child ${child} are both red.`,
        `${key} y su hijo ${child} son rojos los dos.`,
      ];
    if (variant === 'left-leaning' && right?.isRed)
      return [
        `${right.key} is red, and only a left child may be.`,
        `${right.key} es rojo, y solo puede serlo un hijo izquierdo.`,
      ];
  }
  const blacks = blacksBelow(tree);
  if (typeof blacks === 'number') return undefined;
  return [
    `The paths down the two sides of ${blacks.at} pass different numbers of black nodes.`,
    `Los caminos que bajan por los dos lados de ${blacks.at} no pasan por los mismos nodos negros.`,
  ];
}

const COLOUR_MISTAKES: Mistakes<TreeCase, TreeShape> = {
  'red-root': {
    name: ['Left the root red', 'Dejar roja la raíz'],
    *make({ right }) {
      yield [
        changed(right, '', { isRed: true }),
        [
          'All that is left is the root: it always ends black.',
          'Solo falta la raíz: siempre acaba negra.',
        ],
      ];
    },
  },
  'repair-unfinished': {
    name: ['Stopped before the colours were repaired', 'Parar antes de reparar los colores'],
    *make({ frames }) {
      for (const { name, about, tree } of frames) {
        const why = UNREPAIRED[name]?.(...about.map(String));
        if (why) yield [tree, why];
      }
    },
  },
  'inserted-black': {
    name: ['Inserted a black node', 'Insertar un nodo negro'],
    *make({ name, key, plain }) {
      if (name !== 'insert') return;
      yield [
        painted(plain, false, key),
        [
          `A new node starts red. A black ${key} gives its path one black more than the others.`,
          `Un nodo nuevo empieza rojo. Si ${key} es negro, su camino tiene un negro más que los demás.`,
        ],
      ];
    },
  },
  'rotated-with-red-uncle': {
    name: ['Rotated although the uncle was red', 'Rotar aunque el tío era rojo'],
    *make({ frames }) {
      for (const {
        name,
        tree,
        about: [node = '', parent = '', uncle = '', grandparent],
      } of frames) {
        if (name !== 'uncle-red') continue;
        const path = pathFor(tree, node);
        const isOuter = path.at(-1) === path.at(-2);
        const rotated =
          (isOuter ? lifted(tree, path.slice(0, -1)) : liftedTwice(tree, path)) ?? tree;
        const why: Phrase = [
          `The uncle, ${uncle}, is red, so nothing rotates: it and ${parent} turn black, and their parent red.`,
          `El tío, ${uncle}, es rojo, así que no se rota: él y ${parent} pasan a negro, y su padre a rojo.`,
        ];
        yield [rotated, why];
        yield [painted(painted(rotated, true, grandparent), false, isOuter ? parent : node), why];
      }
    },
  },
  'recoloured-with-black-uncle': {
    name: [
      'Only recoloured although the uncle was black',
      'Solo recolorear aunque el tío era negro',
    ],
    *make({ frames }) {
      const frame = frames.find(({ name }) => name === 'inner-child' || name === 'outer-child');
      if (!frame) return;
      const parent = pathFor(frame.tree, frame.about[1] ?? '');
      const blackened = changed(frame.tree, parent, { isRed: false });
      const why: Phrase = [
        'The uncle is black, as a missing child always is. So colours alone cannot mend it: it needs a rotation.',
        'El tío es negro, como lo es siempre un hijo que falta. No basta con recolorear: hay que rotar.',
      ];
      yield [blackened, why];
      yield [changed(blackened, parent.slice(0, -1), { isRed: true }), why];
    },
  },
  'colours-kept': {
    name: ['Rotated without recolouring', 'Rotar sin recolorear'],
    *make({ name, plain, right }) {
      if (name !== 'insert') return;
      yield [
        nodesOf(plain).reduce((tree, [, { key, isRed }]) => painted(tree, isRed, key), right),
        [
          'The shape is right, but the colours are the old ones. A node that rises over a black one swaps colours with it.',
          'La forma es correcta, pero los colores son los de antes. El nodo que sube sobre uno negro intercambia el color con él.',
        ],
      ];
    },
  },
  'black-missing': {
    name: [
      'Removed a black node and did not make up for it',
      'Quitar un nodo negro sin compensarlo',
    ],
    *make({ name, plain, frames }) {
      if (name !== 'delete') return;
      const repairs = frames.filter((frame) => DELETION_REPAIRS.includes(frame.name));
      for (const tree of [plain, ...repairs.map((frame) => frame.tree)]) {
        const blacks = blacksBelow(tree);
        if (typeof blacks === 'number') continue;
        yield [
          tree,
          [
            `A black node has gone, so one side of ${blacks.at} is a black short. That is still to be repaired.`,
            `Se ha ido un nodo negro, así que a un lado de ${blacks.at} le falta un negro. Queda por reparar.`,
          ],
        ];
      }
    },
  },
};

const mistakes = { ...COLOUR_MISTAKES, ...INSERTION_MISTAKES, ...DELETION_MISTAKES };
const size = (level: number): number => 3 * level;

export const practice: Practice = {
  topics: {
    recolouring: { draft: insertions(size), teaches: hasMark('uncle-red', 'both-red') },
    rotation: { draft: insertions(size), teaches: hasMark('outer-child', 'two-reds') },
    delete: {
      draft: onPresentKeys((level) => 3 + 2 * level),
      teaches: hasMark(...DELETION_REPAIRS, 'red-to-left', 'red-to-right'),
    },
  },
  conventionsFor: (name) =>
    ({ insert: ['variant', 'duplicates'], delete: ['variant', 'delete'] })[name] ?? [],
  mistakes: { ...mistakes, ...TRAVERSAL_MISTAKES },
  ask: (turn) =>
    askOfTree(turn, {
      mistakes,
      rotates: true,
      hasColours: true,
      watched: [...Object.keys(UNREPAIRED), ...DELETION_REPAIRS],
      fault: (tree) => wrongColours(tree, turn.conventions),
      fits: (tree, conventions) => !wrongColours(tree, conventions),
    }),
};
