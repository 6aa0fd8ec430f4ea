import { COMPARISONS, type CodeLine, type Lesson, type Sentences } from '../playback/lesson';
import type { HeapMarks } from './heap';

function sentences(isMax: boolean): Lesson<HeapMarks>['sentences'] {
  const [better, mejor] = isMax ? ['larger', 'mayor'] : ['smaller', 'menor'];
  const en: Sentences<HeapMarks> = {
    append: (item) => `${item} goes into the first free slot, which keeps the tree complete.`,
    rise: (item, parent) => `${item} is ${better} than its parent ${parent}, so they swap.`,
    'stay-below': (item, parent) =>
      `${item} is not ${better} than its parent ${parent}, so it stays.`,
    extract: (top) => `${top}, the ${isMax ? 'maximum' : 'minimum'}, comes off the top.`,
    'last-to-top': (item) => `The last key, ${item}, fills the gap at the top.`,
    'heap-empty': () => 'The heap is empty, so there is nothing to extract.',
    'pick-child': (child, other) =>
      `Of the two children, ${child} and ${other}, the one to compare with is ${child}.`,
    fall: (item, child) => `The child ${child} is ${better} than ${item}, so they swap.`,
    'stay-above': (item, child) =>
      `The child ${child} is not ${better} than ${item}, so ${item} stays.`,
    floyd: (size) =>
      `The ${size} keys are read as a tree. Each parent will sift down, from the last to the root.`,
    'build-at': (item) => `Next, sift down ${item}.`,
    'by-insertion': (size) => `The ${size} keys will join the heap one by one, each sifting up.`,
    'build-with': (item) => `${item} joins the heap.`,
    retire: (top, last) =>
      `${top} swaps with the last key, ${last}, and leaves the heap: that is its final place.`,
    'heap-sorted': () => 'The heap is used up, and the array is in order.',
  };
  const es: typeof en = {
    append: (item) => `${item} entra en la primera casilla libre, y así el árbol sigue completo.`,
    rise: (item, parent) => `${item} es ${mejor} que su padre, ${parent}, así que se intercambian.`,
    'stay-below': (item, parent) =>
      `${item} no es ${mejor} que su padre, ${parent}, así que se queda.`,
    extract: (top) => `${top}, el ${isMax ? 'máximo' : 'mínimo'}, sale de la cima.`,
    'last-to-top': (item) => `La última clave, ${item}, ocupa el hueco de la cima.`,
    'heap-empty': () => 'El montículo está vacío, así que no hay nada que extraer.',
    'pick-child': (child, other) =>
      `De los dos hijos, ${child} y ${other}, hay que comparar con ${child}.`,
    fall: (item, child) => `El hijo ${child} es ${mejor} que ${item}, así que se intercambian.`,
    'stay-above': (item, child) =>
      `El hijo ${child} no es ${mejor} que ${item}, así que ${item} se queda.`,
    floyd: (size) =>
      `Las ${size} claves se leen como un árbol. Se hundirá cada padre, del último a la raíz.`,
    'build-at': (item) => `Ahora se hunde ${item}.`,
    'by-insertion': (size) => `Las ${size} claves entrarán al montículo de una en una, flotando.`,
    'build-with': (item) => `${item} entra al montículo.`,
    retire: (top, last) =>
      `${top} se intercambia con la última clave, ${last}, y sale del montículo: ese es su sitio.`,
    'heap-sorted': () => 'El montículo se agotó y el arreglo queda en orden.',
  };
  return { en, es };
}

type Line = CodeLine<HeapMarks>;

export function heapLesson(isMax: boolean): Lesson<HeapMarks> {
  const [sign, better, mejor] = isMax ? ['>', 'larger', 'mayor'] : ['<', 'smaller', 'menor'];
  const siftUp = (indent: string): Line[] => [
    [`${indent}while x ${sign} its parent:`, `${indent}mientras x ${sign} su padre:`, 'stay-below'],
    [`${indent}  swap them`, `${indent}  intercambiarlos`, 'rise'],
  ];
  const siftDown = (indent: string): Line[] => [
    [`${indent}while x has a child:`, `${indent}mientras x tenga hijos:`],
    [`${indent}  c ← the ${better} child`, `${indent}  h ← el hijo ${mejor}`, 'pick-child'],
    [`${indent}  if c ${sign} x: swap them`, `${indent}  si h ${sign} x: intercambiarlos`, 'fall'],
    [`${indent}  else: stop`, `${indent}  si no: parar`, 'stay-above'],
  ];
  return {
    sentences: sentences(isMax),
    counters: [
      [COMPARISONS, 'rise', 'stay-below', 'pick-child', 'fall', 'stay-above'],
      [['Swaps', 'Intercambios'], 'rise', 'fall', 'retire'],
    ],
    outcomes: ['extract'],
    refusals: ['heap-empty'],
    listings: [
      {
        cost: 'O(log n)',
        lines: [
          ['put x in the first free slot', 'poner x en la primera libre', 'append'],
          ...siftUp(''),
        ],
      },
      {
        cost: 'O(log n)',
        lines: [
          ['if the heap is empty: stop', 'si está vacío: parar', 'heap-empty'],
          ['take the top key', 'tomar la clave de la cima', 'extract'],
          ['x ← the last, moved to the top', 'x ← la última, llevada a la cima', 'last-to-top'],
          ...siftDown(''),
        ],
      },
      {
        cost: 'O(n)',
        lines: [
          ['read the array as a tree', 'leer el arreglo como un árbol', 'floyd'],
          ['for each parent x, last first:', 'para cada padre x, desde el último:', 'build-at'],
          ...siftDown('  '),
        ],
      },
      {
        cost: 'O(n log n)',
        lines: [
          ['start with an empty heap', 'empezar con el montículo vacío', 'by-insertion'],
          ['for each key x, add it:', 'para cada clave x, añadirla:', 'build-with'],
          ...siftUp('  '),
        ],
      },
      {
        cost: 'O(n log n)',
        lines: [
          ['while the heap has two keys:', 'mientras queden dos claves:'],
          ['  swap top and last, x; shrink', '  cambiar cima y última, x; encoger', 'retire'],
          ...siftDown('  '),
          ['done', 'fin', 'heap-sorted'],
        ],
      },
    ],
  };
}
