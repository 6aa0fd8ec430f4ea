import type { CodeLine, Lesson, Sentences } from '../playback/lesson';
import type { BTreeMarks } from './b-tree';
import type { BTreeRules, RepairMarks } from './nodes';

export type AllBTreeMarks = BTreeMarks & RepairMarks;

const en: Sentences<AllBTreeMarks> = {
  'b-insert': (key) => `Look for the leaf where ${key} belongs, starting at the root.`,
  'b-find': (key) => `Look for ${key}, starting at the root.`,
  'b-delete': (key) => `To delete ${key}, first find it, starting at the root.`,
  descend: (node, key, child, turn) =>
    `Among ${node}, ${key} belongs under child ${turn}, which is ${child}.`,
  'b-found': (cell, node) => `Found ${cell} in ${node}.`,
  'b-missing': (_, key) => `There is nowhere else to look: ${key} is not in the tree.`,
  'b-duplicate': (cell) => `${cell} is already in the tree, so it is not added again.`,
  place: (cell) => `${cell} takes its place in the leaf.`,
  'is-full': (node) => `${node} is full, so it is split before going in.`,
  overflow: (node) => `${node} has one key too many, so it must be split.`,
  split: (median, left, right, isNewRoot) =>
    `The median, ${median}, goes up ${isNewRoot ? 'into a new root' : 'to the parent'}, between ${left} and ${right}.`,
  'is-thin': (node) => `${node} has no key to spare, so it gets one before going in.`,
  underflow: (node) => `${node === '[]' ? 'That node' : node} is now one key short.`,
  'in-inner': (cell) => `${cell} is in an inner node, and only a leaf can simply lose a key.`,
  replace: (heir, _, old, side) =>
    `Its ${side === 'left' ? 'predecessor' : 'successor'}, ${heir}, is copied over ${old}. Now ${heir} must leave its leaf.`,
  'take-out': (_, key) => `${key} leaves its leaf.`,
  borrow: (down, up, _, side) =>
    `The ${side} sibling can lend: ${up} goes up to the parent, and ${down} comes down.`,
  'merge-nodes': (down, merged) =>
    `No sibling can lend, so two merge, and ${down} comes down between them: ${merged}.`,
  shrink: () => 'The root has no key left, so it goes, and the tree is one level shorter.',
};

const es: typeof en = {
  'b-insert': (key) => `Se busca la hoja que le toca a ${key}, empezando por la raíz.`,
  'b-find': (key) => `Se busca ${key}, empezando por la raíz.`,
  'b-delete': (key) => `Para eliminar ${key}, primero se busca desde la raíz.`,
  descend: (node, key, child, turn) =>
    `En ${node}, a ${key} le toca el hijo ${turn}, que es ${child}.`,
  'b-found': (cell, node) => `Se encontró ${cell} en ${node}.`,
  'b-missing': (_, key) => `No queda dónde buscar: ${key} no está en el árbol.`,
  'b-duplicate': (cell) => `${cell} ya está en el árbol, así que no se repite.`,
  place: (cell) => `${cell} ocupa su sitio en la hoja.`,
  'is-full': (node) => `${node} está lleno, así que se divide antes de entrar.`,
  overflow: (node) => `A ${node} le sobra una clave, así que hay que dividirlo.`,
  split: (median, left, right, isNewRoot) =>
    `La mediana, ${median}, sube ${isNewRoot ? 'a una raíz nueva' : 'al padre'}, entre ${left} y ${right}.`,
  'is-thin': (node) => `A ${node} no le sobra ninguna clave, así que recibe una antes de entrar.`,
  underflow: (node) => `Ahora a ${node === '[]' ? 'ese nodo' : node} le falta una clave.`,
  'in-inner': (cell) =>
    `${cell} está en un nodo interno, y solo una hoja puede perder una clave sin más.`,
  replace: (heir, _, old, side) =>
    `Su ${side === 'left' ? 'predecesor' : 'sucesor'}, ${heir}, se copia sobre ${old}. Falta sacar ${heir} de su hoja.`,
  'take-out': (_, key) => `${key} sale de su hoja.`,
  borrow: (down, up, _, side) =>
    `El hermano ${side === 'left' ? 'izquierdo' : 'derecho'} puede prestar: ${up} sube al padre y ${down} baja.`,
  'merge-nodes': (down, merged) =>
    `Ningún hermano puede prestar, así que dos se fusionan y ${down} baja entre ellos: ${merged}.`,
  shrink: () => 'La raíz se queda sin claves y desaparece: el árbol pierde un nivel.',
};

type Line = CodeLine<AllBTreeMarks>;

const DESCEND: Line = ['  n ← the child for x', '  n ← el hijo que le toca a x', 'descend'];
const UNTIL: Line = ['until n has x or is a leaf:', 'hasta que n tenga x o sea hoja:'];
const DUPLICATE: Line = ['if n has x: stop', 'si n tiene x: parar', 'b-duplicate'];
const PLACE: Line = ['put x in n, in order', 'poner x en n, en orden', 'place'];
const MISSING: Line = ['if n lacks x: it is not there', 'si n no tiene x: no está', 'b-missing'];
const TAKE_OUT: Line = ['take x out of its leaf', 'sacar x de su hoja', 'take-out'];
const SHRINK: Line = ['drop the root, if it is empty', 'quitar la raíz, si queda vacía', 'shrink'];
const start = (name: keyof AllBTreeMarks): Line => ['n ← root', 'n ← raíz', name];

const FIND = [
  start('b-find'),
  UNTIL,
  DESCEND,
  ['if n has x: found', 'si n tiene x: encontrada', 'b-found'],
  MISSING,
] satisfies Line[];

const CHANGES: Record<BTreeRules['split'], Line[][]> = {
  overflow: [
    [
      start('b-insert'),
      UNTIL,
      DESCEND,
      DUPLICATE,
      PLACE,
      ['while n has too many keys:', 'mientras a n le sobre una clave:', 'overflow'],
      ['  split n; n ← its parent', '  dividir n; n ← su padre', 'split'],
    ],
    [
      start('b-delete'),
      UNTIL,
      DESCEND,
      MISSING,
      ['if n is an inner node:', 'si n es un nodo interno:', 'in-inner'],
      ['  x ← its neighbour, copied up', '  x ← su vecina, copiada arriba', 'replace'],
      TAKE_OUT,
      ['while a node is short, going up:', 'subiendo, mientras falte una clave:', 'underflow'],
      ['  borrow from a sibling', '  pedirla a un hermano', 'borrow'],
      ['  or else merge with one', '  o fusionarse con uno', 'merge-nodes'],
      SHRINK,
    ],
  ],
  'pre-emptive': [
    [
      start('b-insert'),
      ['at each n, down to a leaf or x:', 'en cada n, hasta una hoja o x:'],
      ['  if n is full:', '  si n está lleno:', 'is-full'],
      ['    split n; n ← its parent', '    dividir n; n ← su padre', 'split'],
      DESCEND,
      DUPLICATE,
      PLACE,
    ],
    [
      start('b-delete'),
      ['until n is a leaf:', 'hasta que n sea hoja:'],
      ['  if n has x:', '  si n tiene x:', 'in-inner'],
      ['    x ← a spare neighbour, copied', '    x ← una vecina que sobre', 'replace'],
      ['  else: n ← the child for x', '  si no: n ← el hijo para x', 'descend'],
      ['    if it has no key to spare:', '    si no le sobra ninguna clave:', 'is-thin'],
      ['      borrow from a sibling', '      pedirla a un hermano', 'borrow'],
      ['  where none can spare: merge', '  si a nadie le sobra: fusionar', 'merge-nodes'],
      MISSING,
      TAKE_OUT,
      SHRINK,
    ],
  ],
};

export function bTreeLesson(split: BTreeRules['split']): Lesson<AllBTreeMarks> {
  return {
    sentences: { en, es },
    counters: [
      [['Nodes visited', 'Nodos visitados'], 'b-insert', 'b-find', 'b-delete', 'descend'],
      [['Splits', 'Divisiones'], 'split'],
      [['Loans', 'Préstamos'], 'borrow'],
      [['Merges', 'Fusiones'], 'merge-nodes'],
    ],
    outcomes: ['b-found', 'b-missing'],
    refusals: ['b-duplicate'],
    listings: [FIND, ...CHANGES[split]].map((lines) => ({ cost: 'O(log n)', lines })),
  };
}
