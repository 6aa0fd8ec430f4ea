import type { CodeLine, Lesson, Sentences } from '../playback/lesson';
import type { WalkMarks } from './key-list';
import type { SinglyMarks } from './singly-linked-list';

type Marks = WalkMarks & SinglyMarks;

const en: Sentences<Marks> = {
  'seek-key': (key) => `Look for ${key}, starting at the head.`,
  'seek-place': (key) => `Look for the first key greater than ${key}, starting at the head.`,
  'seek-last': () => 'No pointer leads back from the tail, so walk to it from the head.',
  'walk-past': (node) => `It is not ${node}: follow the “next” pointer.`,
  'walk-stops': (node) => `It is ${node}: stop here.`,
  'list-found': (node, position) => `Found ${node}, at position ${position}.`,
  'list-missing': (key) => `The list ends: ${key} is not in it.`,
  'link-after': (node) => `A new node is made for ${node}.`,
  'skip-over': (node) => `${node} leaves the list: what points to it will point past it.`,
};

const es: typeof en = {
  'seek-key': (key) => `Se busca ${key}, empezando por el inicio.`,
  'seek-place': (key) => `Se busca la primera clave mayor que ${key}, empezando por el inicio.`,
  'seek-last': () =>
    'Ningún puntero vuelve desde el final, así que hay que llegar a él desde el inicio.',
  'walk-past': (node) => `No es ${node}: se sigue el puntero «siguiente».`,
  'walk-stops': (node) => `Es ${node}: se para aquí.`,
  'list-found': (node, position) => `Se encontró ${node}, en la posición ${position}.`,
  'list-missing': (key) => `Se acaba la lista: ${key} no está en ella.`,
  'link-after': (node) => `Se crea un nodo para ${node}.`,
  'skip-over': (node) => `${node} sale de la lista: lo que apunta a él se lo saltará.`,
};

type Line = CodeLine<Marks>;

const walk = (start: keyof Marks, test: Line): Line[] => [
  ['n ← head', 'n ← inicio', start],
  ['while n ≠ nothing:', 'mientras n ≠ nulo:'],
  test,
  ['  n ← n.next', '  n ← n.siguiente', 'walk-past'],
];

export const KEY_LIST_LESSON: Lesson<Marks> = {
  sentences: { en, es },
  counters: [[['Nodes visited', 'Nodos visitados'], 'walk-past', 'walk-stops']],
  outcomes: ['list-found', 'list-missing', 'skip-over'],
  listings: [
    {
      cost: 'O(n)',
      lines: [
        ...walk('seek-key', ['  if n.key = x: stop', '  si n.clave = x: parar', 'walk-stops']),
        ['n is the node of x', 'n es el nodo de x', 'list-found'],
        ['or nothing: x is not there', 'o nulo: x no está', 'list-missing'],
      ],
    },
    {
      cost: 'O(n)',
      lines: walk('seek-place', ['  if n.key > x: stop', '  si n.clave > x: parar', 'walk-stops']),
    },
    {
      cost: 'O(n)',
      lines: walk('seek-last', [
        '  if n is the tail: stop',
        '  si n es el final: parar',
        'walk-stops',
      ]),
    },
    {
      cost: 'O(1)',
      lines: [
        ['x ← a new node, between a and b', 'x ← un nodo nuevo, entre a y b', 'link-after'],
        ['x.next ← b', 'x.siguiente ← b', 'link-after own next'],
        [
          'a.next (or head) ← x',
          'a.siguiente (o inicio) ← x',
          'link-after next',
          'link-after head',
        ],
        ['if there is no b: tail ← x', 'si no hay b: final ← x', 'link-after tail'],
      ],
    },
    {
      cost: 'O(1)',
      lines: [
        ['a ← the node before x', 'a ← el nodo anterior a x', 'skip-over'],
        [
          'a.next (or head) ← x.next',
          'a.siguiente (o inicio) ← x.siguiente',
          'skip-over next',
          'skip-over head',
        ],
        ['if x was last: tail ← a', 'si x era el último: final ← a', 'skip-over tail'],
        ['x.next ← nothing', 'x.siguiente ← nulo', 'skip-over own next'],
      ],
    },
  ],
};
