import { POINTER_WRITES, type Lesson, type Sentences } from '../playback/lesson';
import type { MatrixMarks } from './orthogonal-matrix';

export const MATRIX_TERMS = {
  en: { row: 'row', column: 'column', theRow: 'row', theColumn: 'column', corner: 'the corner' },
  es: {
    row: 'fila',
    column: 'columna',
    theRow: 'la fila',
    theColumn: 'la columna',
    corner: 'la esquina',
  },
};

/** The writes to these pointers, of a new node and of its neighbours. */
function links(mark: keyof MatrixMarks, ...pointers: string[]): `${typeof mark} ${string}`[] {
  return pointers.flatMap((pointer) => [`${mark} ${pointer}`, `${mark} own ${pointer}`] as const);
}

const en: Sentences<MatrixMarks> = {
  'new-row': (header) => `A header is made for the new ${header}.`,
  'new-column': (header) => `A header is made for the new ${header}.`,
  'new-cell': (cell) => `A node is made for cell ${cell}.`,
  'delete-line': (header) => `To delete ${header}, each of its nodes is bypassed in turn.`,
  'bypass-cell': (node) => `Next is ${node}: each neighbour that stays will point past it.`,
  'line-gone': (header) => `Nothing leads to the old ${header} any more, so it is gone.`,
  'fill-cell': (cell, item) => `Cell ${cell} now holds ${item}; no pointer changes.`,
  'empty-cell': (cell, item) => `${item} leaves cell ${cell}, whose node stays.`,
};

const es: typeof en = {
  'new-row': (header) => `Se crea la cabecera que tendrá ${header}.`,
  'new-column': (header) => `Se crea la cabecera que tendrá ${header}.`,
  'new-cell': (cell) => `Se crea el nodo de la casilla ${cell}.`,
  'delete-line': (header) => `Para eliminar ${header}, se saltan sus nodos uno a uno.`,
  'bypass-cell': (node) => `Le toca a ${node}: cada vecino que se queda se saltará ese nodo.`,
  'line-gone': (header) => `Ya nada lleva a lo que era ${header}, así que desaparece.`,
  'fill-cell': (cell, item) => `La casilla ${cell} guarda ahora ${item}; no cambia ningún puntero.`,
  'empty-cell': (cell, item) => `${item} sale de la casilla ${cell}, pero el nodo se queda.`,
};

export const MATRIX_LESSON: Lesson<MatrixMarks> = {
  sentences: { en, es },
  counters: [POINTER_WRITES],
  listings: [
    {
      cost: ['O(rows + columns)', 'O(filas + columnas)'],
      lines: [
        ['make a header', 'crear una cabecera', 'new-row', 'new-column'],
        [
          'link it among the headers',
          'enlazarla entre las cabeceras',
          ...links('new-row', 'up', 'down'),
          ...links('new-column', 'left', 'right'),
        ],
        ['for each cell: make a node', 'para cada casilla: crear un nodo', 'new-cell'],
        [
          '  link it left and right',
          '  enlazarlo a izquierda y derecha',
          ...links('new-cell', 'left', 'right'),
        ],
        ['  link it up and down', '  enlazarlo arriba y abajo', ...links('new-cell', 'up', 'down')],
      ],
    },
    {
      cost: ['O(rows + columns)', 'O(filas + columnas)'],
      lines: [
        ['from the header, for each node:', 'desde la cabecera, para cada nodo:', 'delete-line'],
        ['  a, b ← the nodes on either side', '  a, b ← los nodos de cada lado', 'bypass-cell'],
        ['  point a at b', '  apuntar de a hacia b', 'bypass-cell right', 'bypass-cell down'],
        [
          '  point b, if any, at a',
          '  y de b, si lo hay, hacia a',
          'bypass-cell left',
          'bypass-cell up',
        ],
        ['forget the header', 'olvidar la cabecera', 'line-gone'],
      ],
    },
    {
      cost: ['O(rows)', 'O(filas)'],
      lines: [
        ['follow the links to the cell', 'seguir los enlaces hasta la casilla'],
        ['cell.object ← the object', 'casilla.objeto ← el objeto', 'fill-cell'],
        ['or cell.object ← nothing', 'o bien casilla.objeto ← nulo', 'empty-cell'],
      ],
    },
  ],
};
