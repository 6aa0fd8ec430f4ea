import { translated } from '../language';

/** `cues` are the steps during which the line is lit. */
type Line = readonly [en: string, es: string, cues: readonly string[]];

interface Listing {
  readonly cost: readonly [en: string, es?: string];
  readonly lines: readonly Line[];
}

const SPLAY_COST = ['O(log n) amortised', 'O(log n) amortizado'] as const;
/** One action can load or queue many, and the counters beside the cost cover them all. */
const CHAIN_COST = ['O(1) a node', 'O(1) por nodo'] as const;

/** The three ways off a list are the same pointer writes. */
function removal(...pointers: string[]): string[] {
  return ['pop', 'shift', 'unlink'].flatMap((how) => pointers.map((to) => `${how} ${to}`.trim()));
}

/** The writes to these pointers, of a new node and of its neighbours. */
function links(mark: string, ...pointers: string[]): string[] {
  return pointers.flatMap((pointer) => [`${mark} ${pointer}`, `${mark} own ${pointer}`]);
}

const LISTINGS: readonly Listing[] = [
  {
    cost: ['O(1) amortised', 'O(1) amortizado'],
    lines: [
      ['if the block is full: double it', 'si el bloque está lleno: duplicarlo', ['vector-grow']],
      ['block[position] ← item', 'bloque[posición] ← elemento', ['vector-store']],
    ],
  },
  {
    cost: ['O(n)'],
    lines: [
      [
        'free the slot, to take an item out',
        'vaciar la casilla, si sale un elemento',
        ['vector-clear'],
      ],
      ['for each item after the position:', 'para cada elemento posterior:', []],
      ['  move it by one slot', '  correrlo una casilla', ['vector-shift']],
    ],
  },
  {
    cost: ['O(1) expected', 'O(1) esperado'],
    lines: [
      ['bucket ← hash(name) mod buckets', 'cubeta ← hash(nombre) mód cubetas', ['hash']],
      [
        'walk the chain while names differ',
        'seguir la cadena mientras no coincida',
        ['chain-step'],
      ],
      [
        'stop at the name, or at the end',
        'parar en el nombre o al final',
        ['chain-match', 'chain-end'],
      ],
      ['to add: link it at the front', 'para añadir: enlazarlo al principio', ['chain-add']],
      ['to delete: link around it', 'para eliminar: saltarlo', ['chain-remove']],
    ],
  },
  {
    cost: ['O(n), O(1) amortised', 'O(n), O(1) amortizado'],
    lines: [
      [
        'if names > ¾ × buckets: double them',
        'si nombres > ¾ × cubetas: duplicarlas',
        ['table-grow'],
      ],
      ['for each entry of the old buckets:', 'para cada entrada de las viejas:', []],
      ['  move it to hash mod buckets', '  llevarla a hash mód cubetas', ['rehash']],
      ['drop the old buckets', 'descartar las cubetas viejas', ['table-grown']],
    ],
  },
  {
    cost: SPLAY_COST,
    lines: [
      ['while x has a parent p:', 'mientras x tenga un padre p:', []],
      ['  p is the root: lift x', '  p es la raíz: subir x', ['zig']],
      ['  in line: lift p, then x', '  en línea: subir p y luego x', ['zig-zig']],
      ['  a bend: lift x twice', '  en codo: subir x dos veces', ['zig-zag']],
    ],
  },
  {
    cost: SPLAY_COST,
    lines: [
      ['splay(x)', 'splay(x)', ['tree-remove']],
      ['cut x from subtrees L and R', 'separar x de sus subárboles I y D', ['cut-root']],
      ['if one is empty: keep the other', 'si falta uno: queda el otro', []],
      ['else: m ← largest of L; splay(m)', 'si no: m ← el mayor de I; splay(m)', ['find-largest']],
      ['  m.right ← R', '  m.derecha ← D', ['join']],
    ],
  },
  {
    cost: SPLAY_COST,
    lines: [
      ['remove(x)', 'sacar(x)', []],
      ['change the figures of x', 'cambiar las cifras de x', ['change-key']],
      ['insert(x)', 'insertar(x)', []],
    ],
  },
  {
    cost: SPLAY_COST,
    lines: [
      ['from the root, while at a node n:', 'desde la raíz, en cada nodo n:', ['tree-insert']],
      ['  if x < n: go left', '  si x < n: ir a la izquierda', ['go-left']],
      ['  else: go right', '  si no: ir a la derecha', ['go-right']],
      ['hang x there; splay(x)', 'colgar x ahí; splay(x)', ['attach', 'plant']],
    ],
  },
  {
    cost: CHAIN_COST,
    lines: [
      ['x ← a new node', 'x ← un nodo nuevo', ['enqueue']],
      ['if empty: head ← x', 'si está vacía: inicio ← x', ['enqueue head']],
      ['else: tail.next ← x', 'si no: final.siguiente ← x', ['enqueue next']],
      ['tail ← x', 'final ← x', ['enqueue tail']],
    ],
  },
  {
    cost: CHAIN_COST,
    lines: [
      ['x ← head', 'x ← inicio', ['dequeue']],
      ['head ← x.next', 'inicio ← x.siguiente', ['dequeue head']],
      ['if now empty: tail ← nothing', 'si queda vacía: final ← nulo', ['dequeue tail']],
      ['x.next ← nothing', 'x.siguiente ← nulo', ['dequeue own next']],
    ],
  },
  {
    cost: ['O(n²)'],
    lines: [
      ['for each x, from the second on:', 'para cada x, desde el segundo:', ['insertion-sort']],
      [
        '  while x beats the one before:',
        '  mientras x supere al anterior:',
        ['out-of-order', 'in-order'],
      ],
      ['    swap them', '    intercambiarlos', ['swap']],
      ['done', 'fin', ['insertion-sort sorted']],
    ],
  },
  {
    cost: ['O(n log n)'],
    lines: [
      ['sort each half', 'ordenar cada mitad', ['merge-sort']],
      ['to merge, until both are empty:', 'para mezclar, hasta vaciar ambas:', ['merge']],
      [
        '  pick the better front one',
        '  elegir el mejor de los primeros',
        ['take-left', 'take-right'],
      ],
      [
        '  move it to the other array',
        '  pasarlo al otro arreglo',
        ['move-to-spare', 'move-to-array'],
      ],
      ['done', 'fin', ['merge-sort sorted']],
    ],
  },
  {
    cost: ['O(n²) · O(n log n)'],
    lines: [
      ['until both have finished:', 'hasta que terminen los dos:', []],
      ['  each makes one comparison', '  cada uno hace una comparación', ['race']],
    ],
  },
  {
    cost: CHAIN_COST,
    lines: [
      ['x ← a new node', 'x ← un nodo nuevo', ['push']],
      ['x.previous ← tail', 'x.anterior ← final', ['push own previous']],
      ['if empty: head ← x', 'si está vacía: inicio ← x', ['push head']],
      ['else: tail.next ← x', 'si no: final.siguiente ← x', ['push next']],
      ['tail ← x', 'final ← x', ['push tail']],
    ],
  },
  {
    cost: CHAIN_COST,
    lines: [
      ['x ← a new node, between a and b', 'x ← un nodo nuevo, entre a y b', ['insert-before']],
      ['x.previous ← a', 'x.anterior ← a', ['insert-before own previous']],
      ['x.next ← b', 'x.siguiente ← b', ['insert-before own next']],
      [
        'a.next (or head) ← x',
        'a.siguiente (o inicio) ← x',
        ['insert-before next', 'insert-before head'],
      ],
      ['b.previous ← x', 'b.anterior ← x', ['insert-before previous']],
    ],
  },
  {
    cost: CHAIN_COST,
    lines: [
      ['a ← x.previous; b ← x.next', 'a ← x.anterior; b ← x.siguiente', removal('')],
      ['a.next (or head) ← b', 'a.siguiente (o inicio) ← b', removal('next', 'head')],
      ['b.previous (or tail) ← a', 'b.anterior (o final) ← a', removal('previous', 'tail')],
      ['clear the pointers of x', 'anular los punteros de x', removal('own previous', 'own next')],
    ],
  },
  {
    cost: ['O(rows + columns)', 'O(filas + columnas)'],
    lines: [
      ['make a header', 'crear una cabecera', ['new-row', 'new-column']],
      [
        'link it among the headers',
        'enlazarla entre las cabeceras',
        [...links('new-row', 'up', 'down'), ...links('new-column', 'left', 'right')],
      ],
      ['for each cell: make a node', 'para cada casilla: crear un nodo', ['new-cell']],
      [
        '  link it left and right',
        '  enlazarlo a izquierda y derecha',
        links('new-cell', 'left', 'right'),
      ],
      ['  link it up and down', '  enlazarlo arriba y abajo', links('new-cell', 'up', 'down')],
    ],
  },
  {
    cost: ['O(rows + columns)', 'O(filas + columnas)'],
    lines: [
      [
        'from the header, for each node:',
        'desde la cabecera, para cada nodo:',
        ['delete-row', 'delete-column'],
      ],
      ['  a, b ← the nodes on either side', '  a, b ← los nodos de cada lado', ['bypass-cell']],
      ['  point a at b', '  apuntar de a hacia b', ['bypass-cell right', 'bypass-cell down']],
      [
        '  point b, if any, at a',
        '  y de b, si lo hay, hacia a',
        ['bypass-cell left', 'bypass-cell up'],
      ],
      ['forget the header', 'olvidar la cabecera', ['line-gone']],
    ],
  },
  {
    cost: ['O(rows)', 'O(filas)'],
    lines: [
      ['follow the links to the cell', 'seguir los enlaces hasta la casilla', []],
      ['cell.object ← the object', 'casilla.objeto ← el objeto', ['fill-cell']],
      ['or cell.object ← nothing', 'o bien casilla.objeto ← nulo', ['empty-cell']],
    ],
  },
  {
    cost: ['O(1)'],
    lines: [['node.object ← the new value', 'nodo.objeto ← el valor nuevo', ['rewrite']]],
  },
  {
    cost: ['O(n) a round', 'O(n) por jornada'],
    lines: [
      ['in round k, for each i < n:', 'en la jornada k, para cada i < n:', []],
      ['  find j: i + j ≡ k (mod n − 1)', '  hallar j: i + j ≡ k (mód n − 1)', []],
      ['  if j ≠ i: i meets j', '  si j ≠ i: i juega con j', ['classic-pair']],
      ['  else: i meets n', '  si no: i juega con n', ['classic-last']],
    ],
  },
  {
    cost: ['O(n) a round', 'O(n) por jornada'],
    lines: [
      ['pivot p: 2p ≡ round + 1 (mod n − 1)', 'pivote p: 2p ≡ jornada + 1 (mód n − 1)', []],
      [
        'p meets n, or rests if n is no one',
        'p juega con n, o descansa si no hay',
        ['berger-last'],
      ],
      ['for d from 1 to n/2 − 1:', 'para d de 1 a n/2 − 1:', []],
      ['  p + d meets p − d', '  p + d juega con p − d', ['berger-pair']],
    ],
  },
];

export interface Pseudocode {
  readonly cost: string;
  readonly lines: readonly { readonly text: string; readonly isCued: boolean }[];
}

/** The listing that a step belongs to. A schedule read from a file follows none. */
export function pseudocodeFor(cue: string): Pseudocode | undefined {
  const listing = LISTINGS.find(({ lines }) => lines.some(([, , cues]) => cues.includes(cue)));
  if (!listing) return undefined;
  const [en, es = en] = listing.cost;
  return {
    cost: translated({ en, es }),
    lines: listing.lines.map(([en, es, cues]) => ({
      text: translated({ en, es }),
      isCued: cues.includes(cue),
    })),
  };
}
