import type { TreeMarks } from '../binary-tree/binary-tree';
import { treeLesson } from '../binary-tree/lesson';
import { joinLessons, type Lesson, type Phrase, type Sentences } from '../playback/lesson';
import type { DeletionMarks, SearchTreeRules } from './search-tree';

function sentences(isSuccessor: boolean): Lesson<DeletionMarks>['sentences'] {
  const en: Sentences<DeletionMarks> = {
    'two-children': (node) =>
      `${node} has two children, so its ${isSuccessor ? 'successor, the smallest key on its right' : 'predecessor, the largest key on its left'}, will take its place.`,
    'seek-heir': (at, isLast) =>
      isLast
        ? `${at} has no ${isSuccessor ? 'left child: it is the successor' : 'right child: it is the predecessor'}.`
        : `${at} has a ${isSuccessor ? 'left' : 'right'} child: go on down.`,
    'copy-key': (_, heir, old) => `${heir} is copied over ${old}. Now its old node must go.`,
    'cut-leaf': (node) => `${node} is a leaf, so it is cut off.`,
    bypass: (node, child) => `${node} has one child, so ${child} takes its place.`,
  };
  const es: typeof en = {
    'two-children': (node) =>
      `${node} tiene dos hijos, así que lo sustituirá su ${isSuccessor ? 'sucesor, la menor clave de su derecha' : 'predecesor, la mayor clave de su izquierda'}.`,
    'seek-heir': (at, isLast) =>
      isLast
        ? `${at} no tiene hijo ${isSuccessor ? 'izquierdo: es el sucesor' : 'derecho: es el predecesor'}.`
        : `${at} tiene hijo ${isSuccessor ? 'izquierdo' : 'derecho'}: se sigue bajando.`,
    'copy-key': (_, heir, old) => `${heir} se copia sobre ${old}. Falta quitar su antiguo nodo.`,
    'cut-leaf': (node) => `${node} es una hoja, así que se corta.`,
    bypass: (node, child) => `${node} tiene un solo hijo, así que ${child} ocupa su lugar.`,
  };
  return { en, es };
}

/** `repair` is the line with which a balanced tree ends each change. */
export function searchTreeLesson(
  rules: SearchTreeRules,
  cost: Phrase | string,
  repair?: Phrase,
): Lesson<TreeMarks & DeletionMarks> {
  const isSuccessor = rules.delete === 'successor';
  const then = { insert: repair, delete: ['else: remove(n)', 'si no: quitar(n)'] } as const;
  return joinLessons<TreeMarks, DeletionMarks>(treeLesson(cost, rules.duplicates, then), {
    sentences: sentences(isSuccessor),
    counters: [],
    listings: [
      {
        cost,
        lines: [
          ['if n has two children:', 'si n tiene dos hijos:', 'two-children'],
          isSuccessor
            ? ['  s ← the minimum of n.right', '  s ← el mínimo de n.derecha', 'seek-heir']
            : ['  s ← the maximum of n.left', '  s ← el máximo de n.izquierda', 'seek-heir'],
          ['  n.key ← s.key; n ← s', '  n.clave ← s.clave; n ← s', 'copy-key'],
          ['if n is a leaf: cut it off', 'si n es hoja: cortarla', 'cut-leaf'],
          ['else: its child replaces it', 'si no: su hijo lo sustituye', 'bypass'],
          ...(repair ? [repair] : []),
        ],
      },
    ],
  });
}
