import {
  COMPARISONS,
  POINTER_WRITES,
  type CodeLine,
  type CodeListing,
  type Lesson,
  type Phrase,
  type Sentences,
} from '../playback/lesson';
import type { Duplicates, TreeMarks } from './binary-tree';

const en: Sentences<TreeMarks> = {
  'tree-insert': (node) => `Look for the place of ${node}, starting at the root.`,
  'tree-find': (sought) => `Look for ${sought}, starting at the root.`,
  'tree-delete': (sought) => `To delete ${sought}, first find it, starting at the root.`,
  'go-left': (node, at) => `${node} goes before ${at}: go left.`,
  'go-right': (node, at) => `${node} goes after ${at}: go right.`,
  'go-equal': (node, at, side) => `${node} equals ${at}, and equal keys go ${side}.`,
  found: (node) => `Found ${node}.`,
  located: (node) => `Here is ${node}.`,
  missing: (sought) => `The path ends: ${sought} is not in the tree.`,
  duplicate: (node) => `${node} is already in the tree, so it is not added again.`,
  plant: (node) => `The tree is empty, so ${node} is its root.`,
  attach: (node, parent) => `That side of ${parent} is free, so ${node} hangs there.`,
  'rotate-left': (node, parent) => `Rotate left: ${node} rises over ${parent}.`,
  'rotate-right': (node, parent) => `Rotate right: ${node} rises over ${parent}.`,
  'pre-order': () => 'Pre-order visits each node before its two subtrees.',
  'in-order': () => 'In-order visits each node between its two subtrees.',
  'post-order': () => 'Post-order visits each node after its two subtrees.',
  'level-order': () => 'Level order visits the nodes row by row, with a queue.',
  visit: (node, turn) => `Visit ${node}: it is number ${turn}.`,
  traversed: (items) => (items ? `The order is ${items}.` : 'The tree is empty.'),
};

const es: typeof en = {
  'tree-insert': (node) => `Se busca el sitio de ${node}, empezando por la raíz.`,
  'tree-find': (sought) => `Se busca ${sought}, empezando por la raíz.`,
  'tree-delete': (sought) => `Para eliminar ${sought}, primero se busca desde la raíz.`,
  'go-left': (node, at) => `${node} va antes que ${at}: a la izquierda.`,
  'go-right': (node, at) => `${node} va después de ${at}: a la derecha.`,
  'go-equal': (node, at, side) =>
    `${node} es igual a ${at}, y las claves iguales van a la ${side === 'left' ? 'izquierda' : 'derecha'}.`,
  found: (node) => `Se encontró ${node}.`,
  located: (node) => `Aquí está ${node}.`,
  missing: (sought) => `Se acaba el camino: ${sought} no está en el árbol.`,
  duplicate: (node) => `${node} ya está en el árbol, así que no se repite.`,
  plant: (node) => `El árbol está vacío, así que ${node} es su raíz.`,
  attach: (node, parent) => `Ese lado de ${parent} está libre, así que ahí se cuelga ${node}.`,
  'rotate-left': (node, parent) => `Rotación a la izquierda: ${node} sube por encima de ${parent}.`,
  'rotate-right': (node, parent) => `Rotación a la derecha: ${node} sube por encima de ${parent}.`,
  'pre-order': () => 'El preorden visita cada nodo antes que sus dos subárboles.',
  'in-order': () => 'El inorden visita cada nodo entre sus dos subárboles.',
  'post-order': () => 'El postorden visita cada nodo después de sus dos subárboles.',
  'level-order': () => 'El recorrido por niveles visita los nodos fila a fila, con una cola.',
  visit: (node, turn) => `Se visita ${node}: es el número ${turn}.`,
  traversed: (items) => (items ? `El orden es ${items}.` : 'El árbol está vacío.'),
};

type Line = CodeLine<TreeMarks>;

const LOOP: Line = ['while n ≠ nothing:', 'mientras n ≠ nulo:'];
const DESCENT: Line[] = [
  ['  if x < n: n ← n.left', '  si x < n: n ← n.izquierda', 'go-left'],
  ['  if x > n: n ← n.right', '  si x > n: n ← n.derecha', 'go-right'],
];
const EQUAL: Record<Duplicates, Line> = {
  refuse: ['  if x = n: stop', '  si x = n: parar', 'duplicate'],
  left: ['  if x = n: n ← n.left', '  si x = n: n ← n.izquierda', 'go-equal'],
  right: ['  if x = n: n ← n.right', '  si x = n: n ← n.derecha', 'go-equal'],
};
const LEFT: Line = ['  walk(n.left)', '  recorrer(n.izquierda)'];
const RIGHT: Line = ['  walk(n.right)', '  recorrer(n.derecha)'];
const VISIT: Line = ['  visit n', '  visitar n', 'visit'];
const DONE: Line = ['done', 'fin', 'traversed'];

function walk(order: keyof TreeMarks, ...body: Line[]): CodeListing<TreeMarks> {
  const start: Line = ['walk(n), unless n is nothing:', 'recorrer(n), si n no es nulo:', order];
  return { cost: 'O(n)', lines: [start, ...body, DONE] };
}

/** `then` holds what this kind of tree does after each plain operation. */
export function treeLesson(
  cost: Phrase | string,
  duplicates: Duplicates,
  then: Partial<Record<'insert' | 'find' | 'delete', Phrase>>,
): Lesson<TreeMarks> {
  const listing = (operation: keyof typeof then, ...middle: Line[]): CodeListing<TreeMarks> => ({
    cost,
    lines: [
      ['n ← root', 'n ← raíz', `tree-${operation}`],
      LOOP,
      ...DESCENT,
      ...middle,
      ...(then[operation] ? [then[operation]] : []),
    ],
  });
  const missing: Line = ['no n: x is not in the tree', 'sin n: x no está en el árbol', 'missing'];
  return {
    sentences: { en, es },
    counters: [
      [COMPARISONS, 'go-left', 'go-right', 'go-equal', 'found', 'located', 'duplicate'],
      [['Rotations', 'Rotaciones'], 'rotate-left', 'rotate-right'],
      [['Nodes visited', 'Nodos visitados'], 'visit'],
      POINTER_WRITES,
    ],
    outcomes: ['found', 'missing', 'traversed'],
    refusals: ['duplicate'],
    listings: [
      listing('insert', EQUAL[duplicates], ['hang x there', 'colgar x ahí', 'attach', 'plant']),
      listing(
        'find',
        ['  if x = n: found; stop', '  si x = n: encontrado; parar', 'found'],
        missing,
      ),
      listing('delete', ['  if x = n: stop', '  si x = n: parar', 'located'], missing),
      walk('pre-order', VISIT, LEFT, RIGHT),
      walk('in-order', LEFT, VISIT, RIGHT),
      walk('post-order', LEFT, RIGHT, VISIT),
      {
        cost: 'O(n)',
        lines: [
          ['enqueue the root', 'encolar la raíz', 'level-order'],
          ['while the queue has a node:', 'mientras la cola tenga un nodo:'],
          ['  dequeue n; visit n', '  desencolar n; visitar n', 'visit'],
          ['  enqueue its children', '  encolar sus hijos'],
          DONE,
        ],
      },
    ],
  };
}
