import {
  joinLessons,
  type CodeLine,
  type Lesson,
  type Phrase,
  type Sentences,
} from '../playback/lesson';
import type { TreeMarks } from '../binary-tree/binary-tree';
import { treeLesson } from '../binary-tree/lesson';
import type { SplayMarks, SplayRules } from './splay-tree';

const COST: Phrase = ['O(log n) amortised', 'O(log n) amortizado'];

const en: Sentences<SplayMarks> = {
  zig: (node, parent) =>
    `Zig: the parent of ${node} is the root, ${parent}, so one rotation will do.`,
  'zig-zig': (node, parent, grandparent) =>
    `Zig-zig: ${node}, ${parent} and ${grandparent} are in line, so ${parent} rises first.`,
  'zig-zag': (node, parent, grandparent) =>
    `Zig-zag: ${node}, ${parent} and ${grandparent} make a bend, so ${node} rises twice.`,
  'tree-remove': (node) => `To remove ${node}, first splay it to the root.`,
  'cut-root': (node) =>
    `${node} is the root, so it is cut from its two subtrees. Now to join them.`,
  'cut-root-no-join': (node) =>
    `${node} is the root, so it is cut off. With one subtree at most, no join is needed.`,
  'find-heir': (node, side) =>
    `${node} is the ${side === 'left' ? 'largest' : 'smallest'} on the ${side}, and will be the new root.`,
  join: (root, other, side) =>
    `${root} has no ${side} child, so the subtree of ${other} hangs there.`,
  'change-key': (node) => `Outside the tree, the figures of ${node} can change safely.`,
};

const es: typeof en = {
  zig: (node, parent) =>
    `Zig: el padre de ${node} es la raíz, ${parent}, y basta con una rotación.`,
  'zig-zig': (node, parent, grandparent) =>
    `Zig-zig: ${node}, ${parent} y ${grandparent} están en línea, así que primero sube ${parent}.`,
  'zig-zag': (node, parent, grandparent) =>
    `Zig-zag: ${node}, ${parent} y ${grandparent} forman un codo, así que ${node} sube dos veces.`,
  'tree-remove': (node) => `Para sacar a ${node}, primero se sube a la raíz.`,
  'cut-root': (node) => `${node} es la raíz, así que suelta sus dos subárboles. Falta unirlos.`,
  'cut-root-no-join': (node) =>
    `${node} es la raíz, así que se separa. Con un subárbol como mucho, no hay nada que unir.`,
  'find-heir': (node, side) =>
    `${node} es el ${side === 'left' ? 'mayor de la izquierda' : 'menor de la derecha'} y será la nueva raíz.`,
  join: (root, other, side) =>
    `${root} no tiene hijo ${side === 'left' ? 'izquierdo' : 'derecho'}, así que ahí se cuelga el subárbol de ${other}.`,
  'change-key': (node) => `Fuera del árbol, las cifras de ${node} pueden cambiar sin desordenarlo.`,
};

const JOINS: Record<SplayRules['join'], CodeLine<SplayMarks>[]> = {
  'left-maximum': [
    ['else: m ← largest of L; splay(m)', 'si no: m ← el mayor de I; splay(m)', 'find-heir'],
    ['  m.right ← R', '  m.derecha ← D', 'join'],
  ],
  'right-minimum': [
    ['else: m ← smallest of R; splay(m)', 'si no: m ← el menor de D; splay(m)', 'find-heir'],
    ['  m.left ← L', '  m.izquierda ← I', 'join'],
  ],
};

export function splayLesson({ join, duplicates }: SplayRules): Lesson<TreeMarks & SplayMarks> {
  const splayLast: Phrase = ['splay the last node reached', 'splay del último nodo alcanzado'];
  const then = {
    insert: splayLast,
    find: splayLast,
    delete: ['else: remove(n)', 'si no: sacar(n)'],
  } as const;
  const lesson = joinLessons<TreeMarks, SplayMarks>(treeLesson(COST, duplicates, then), {
    sentences: { en, es },
    counters: [],
    listings: [
      {
        cost: COST,
        lines: [
          ['while x has a parent p:', 'mientras x tenga un padre p:'],
          ['  p is the root: lift x', '  p es la raíz: subir x', 'zig'],
          ['  in line: lift p, then x', '  en línea: subir p y luego x', 'zig-zig'],
          ['  a bend: lift x twice', '  en codo: subir x dos veces', 'zig-zag'],
        ],
      },
      {
        cost: COST,
        lines: [
          ['splay(x)', 'splay(x)', 'tree-remove'],
          ['cut x from subtrees L and R', 'separar x de sus subárboles I y D', 'cut-root'],
          ['if one is empty: keep the other', 'si falta uno: queda el otro', 'cut-root-no-join'],
          ...JOINS[join],
        ],
      },
      {
        cost: COST,
        lines: [
          ['remove(x)', 'sacar(x)'],
          ['change the figures of x', 'cambiar las cifras de x', 'change-key'],
          ['insert(x)', 'insertar(x)'],
        ],
      },
    ],
  });
  return {
    ...lesson,
    phases: [
      [['Remove', 'Sacar'], 'tree-remove'],
      [['Change the key', 'Cambiar la clave'], 'change-key'],
      [['Insert', 'Insertar'], 'tree-insert'],
    ],
  };
}
