import type { CodeLine, Lesson, Sentences } from '../playback/lesson';
import type { GraphMarks } from './graph';
import type { SearchMarks } from './searches';
import type { WeightedMarks } from './weighted';

export type AllGraphMarks = GraphMarks & SearchMarks & WeightedMarks;

const en: Sentences<AllGraphMarks> = {
  'add-vertex': (vertex) => `${vertex} is a new vertex.`,
  'known-vertex': (vertex) => `${vertex} is already a vertex.`,
  'add-edge': (edge) => `The edge ${edge} is added.`,
  'remove-edge': (edge) => `The edge ${edge} is removed.`,
  'remove-vertex': (vertex) => `${vertex} has no edges left, and is removed.`,
  absent: (name) => `${name} is not in the graph.`,
  'no-start': (key) => `There is no vertex called ${key} to start from.`,
  'no-vertices': () => 'The graph is empty. Insert some edges first.',
  'start-breadth-first': (start) => `Breadth-first search begins with ${start} in the queue.`,
  'take-next': (vertex) => `${vertex} leaves the front of the queue. Look at its neighbours.`,
  discover: (_, vertex) => `${vertex} is new, so it joins the back of the queue.`,
  'seen-before': (_, vertex) => `${vertex} has been reached before.`,
  'start-depth-first': (start) => `Depth-first search begins at ${start}.`,
  'go-deeper': (_, vertex) => `${vertex} is new, so the search goes on from there.`,
  'go-back': (vertex) =>
    `${vertex} has no new neighbour left: it is done, and the search goes back.`,
  searched: (order, unreached) =>
    `The order is ${order}.${unreached > 0 ? ` Vertices not reached: ${unreached}.` : ''}`,
  'start-topological': () => 'Count the edges that enter each vertex. Those with none are ready.',
  'needs-directions': (edge) =>
    `A topological order needs a directed graph, and ${edge} has no direction.`,
  output: (vertex) => `${vertex} is the first ready vertex, so it comes next in the order.`,
  'drop-edge': (edge, vertex, left) =>
    `Without ${edge}, the count of ${vertex} falls to ${left}${left === 0 ? ': it is ready' : ''}.`,
  cycle: (stuck) => `There is no topological order: a cycle holds back ${stuck}.`,
  ordered: (order) => `The order is ${order}.`,
  'start-dijkstra': (start) => `${start} is at distance 0, and every other vertex at ∞.`,
  'negative-edge': (edge) =>
    `Dijkstra’s algorithm cannot run with a negative edge, such as ${edge}: a distance that it had settled could still fall.`,
  settle: (vertex, distance) =>
    `${vertex} is the nearest of those waiting, so its distance, ${distance}, is final.`,
  improve: (edge, vertex, sum, old) =>
    `By ${edge}: ${sum}, which is less than ${old}. ${vertex} is updated.`,
  keep: (edge, vertex, sum, old) =>
    `By ${edge}: ${sum}, which is not less than ${old}. ${vertex} stays as it is.`,
  distances: (list) => `The distances are ${list}.`,
  'start-prim': (start) => `The tree will grow from ${start}.`,
  'needs-no-directions': (edge) =>
    `A spanning tree needs an undirected graph, and ${edge} has a direction.`,
  'join-tree': (vertex, weight, isFirst) =>
    isFirst
      ? `${vertex} is the first vertex of the tree.`
      : `${vertex} has the lightest edge to the tree, of weight ${weight}, so it joins.`,
  'start-kruskal': () =>
    'The edges are sorted, the lightest first. Each vertex is a tree of its own.',
  accept: (edge) => `${edge} joins two different trees, so it is chosen.`,
  reject: (edge) => `${edge} would close a cycle, so it is left out.`,
  spanned: (edges, weight, isWhole) =>
    `${isWhole ? 'The tree' : 'The graph is not connected. What was chosen'} weighs ${weight}${edges && `: ${edges}`}.`,
};

const es: typeof en = {
  'add-vertex': (vertex) => `${vertex} es un vértice nuevo.`,
  'known-vertex': (vertex) => `${vertex} ya es un vértice.`,
  'add-edge': (edge) => `Se añade la arista ${edge}.`,
  'remove-edge': (edge) => `Se quita la arista ${edge}.`,
  'remove-vertex': (vertex) => `A ${vertex} no le quedan aristas, y se quita.`,
  absent: (name) => `${name} no está en el grafo.`,
  'no-start': (key) => `No hay ningún vértice llamado ${key} por el que empezar.`,
  'no-vertices': () => 'El grafo está vacío. Inserta antes algunas aristas.',
  'start-breadth-first': (start) => `El recorrido en anchura empieza con ${start} en la cola.`,
  'take-next': (vertex) => `${vertex} sale de la cola. Se miran sus vecinos.`,
  discover: (_, vertex) => `${vertex} es nuevo, así que entra al final de la cola.`,
  'seen-before': (_, vertex) => `A ${vertex} ya se había llegado.`,
  'start-depth-first': (start) => `El recorrido en profundidad empieza en ${start}.`,
  'go-deeper': (_, vertex) => `${vertex} es nuevo, así que el recorrido sigue desde ahí.`,
  'go-back': (vertex) => `A ${vertex} no le quedan vecinos nuevos: se termina y se retrocede.`,
  searched: (order, unreached) =>
    `El orden es ${order}.${unreached > 0 ? ` Vértices sin alcanzar: ${unreached}.` : ''}`,
  'start-topological': () =>
    'Se cuentan las aristas que entran a cada vértice. Los que no tienen ninguna están listos.',
  'needs-directions': (edge) =>
    `El orden topológico exige un grafo dirigido, y ${edge} no tiene sentido de marcha.`,
  output: (vertex) => `${vertex} es el primero de los listos, así que es el siguiente del orden.`,
  'drop-edge': (edge, vertex, left) =>
    `Sin ${edge}, la cuenta de ${vertex} baja a ${left}${left === 0 ? ': está listo' : ''}.`,
  cycle: (stuck) => `No hay orden topológico: un ciclo bloquea a ${stuck}.`,
  ordered: (order) => `El orden es ${order}.`,
  'start-dijkstra': (start) => `${start} está a distancia 0, y los demás vértices a ∞.`,
  'negative-edge': (edge) =>
    `El algoritmo de Dijkstra no admite aristas negativas, como ${edge}: una distancia ya fijada aún podría bajar.`,
  settle: (vertex, distance) =>
    `${vertex} es el más cercano de los que esperan, así que su distancia, ${distance}, es definitiva.`,
  improve: (edge, vertex, sum, old) =>
    `Por ${edge}: ${sum}, que es menos que ${old}. Se actualiza ${vertex}.`,
  keep: (edge, vertex, sum, old) =>
    `Por ${edge}: ${sum}, que no es menos que ${old}. ${vertex} queda igual.`,
  distances: (list) => `Las distancias son ${list}.`,
  'start-prim': (start) => `El árbol crecerá desde ${start}.`,
  'needs-no-directions': (edge) =>
    `Un árbol de expansión exige un grafo no dirigido, y ${edge} es una arista dirigida.`,
  'join-tree': (vertex, weight, isFirst) =>
    isFirst
      ? `${vertex} es el primer vértice del árbol.`
      : `${vertex} tiene la arista más ligera hacia el árbol, de peso ${weight}, así que entra.`,
  'start-kruskal': () =>
    'Las aristas se ordenan de menor a mayor peso. Cada vértice es un árbol aparte.',
  accept: (edge) => `${edge} une dos árboles distintos, así que se elige.`,
  reject: (edge) => `${edge} cerraría un ciclo, así que se descarta.`,
  spanned: (edges, weight, isWhole) =>
    `${isWhole ? 'El árbol' : 'El grafo no es conexo. Lo elegido'} pesa ${weight}${edges && `: ${edges}`}.`,
};

type Line = CodeLine<AllGraphMarks>;

const NEIGHBOURS: Line = ['  for each neighbour v of u:', '  para cada vecino v de u:'];
const OPEN_NEIGHBOURS: Line = [
  '  for each neighbour v not done:',
  '  para cada vecino v sin terminar:',
];
const done = (cue: keyof AllGraphMarks): Line => ['done', 'fin', cue];

const LISTINGS: [cost: string, ...Line[]][] = [
  [
    'O(1)',
    ['add each vertex that is new', 'añadir cada vértice nuevo', 'add-vertex', 'known-vertex'],
    ['list an edge at its ends', 'anotar la arista en sus extremos', 'add-edge'],
    ['or strike it from those lists', 'o borrarla de esas listas', 'remove-edge', 'absent'],
    ['a vertex goes after its edges', 'un vértice se va tras sus aristas', 'remove-vertex'],
  ],
  [
    'O(E)',
    [
      'check that the graph is fit for it',
      'comprobar que el grafo sirve',
      'no-start',
      'no-vertices',
      'needs-directions',
      'needs-no-directions',
      'negative-edge',
    ],
  ],
  [
    'O(V + E)',
    ['enqueue the start', 'encolar el origen', 'start-breadth-first'],
    ['while the queue has a vertex:', 'mientras la cola tenga un vértice:'],
    ['  u ← dequeue()', '  u ← desencolar()', 'take-next'],
    NEIGHBOURS,
    ['    if v is new:', '    si v es nuevo:', 'seen-before'],
    ['      d[v] ← d[u] + 1; enqueue v', '      d[v] ← d[u] + 1; encolar v', 'discover'],
    done('searched'),
  ],
  [
    'O(V + E)',
    ['visit(u), from the start:', 'visitar(u), desde el origen:', 'start-depth-first'],
    NEIGHBOURS,
    ['    if v is new:', '    si v es nuevo:', 'seen-before'],
    ['      visit(v)', '      visitar(v)', 'go-deeper'],
    ['  u is done', '  u queda terminado', 'go-back'],
    done('searched'),
  ],
  [
    'O(V + E)',
    ['in[v] ← the edges that enter v', 'ent[v] ← aristas que entran a v', 'start-topological'],
    ['while some u has in[u] = 0:', 'mientras haya un u con ent[u] = 0:'],
    ['  output u', '  escribir u', 'output'],
    NEIGHBOURS,
    ['    in[v] ← in[v] − 1', '    ent[v] ← ent[v] − 1', 'drop-edge'],
    ['if any is left: there is a cycle', 'si queda alguno: hay un ciclo', 'cycle'],
    done('ordered'),
  ],
  [
    'O(E log V)',
    ['d[start] ← 0; the rest ← ∞', 'd[origen] ← 0; los demás ← ∞', 'start-dijkstra'],
    ['while a vertex is waiting:', 'mientras espere algún vértice:'],
    ['  u ← the one with the least d', '  u ← el de menor d', 'settle'],
    OPEN_NEIGHBOURS,
    ['    if d[u] + w(u, v) < d[v]:', '    si d[u] + p(u, v) < d[v]:', 'keep'],
    ['      d[v] ← that; from[v] ← u', '      d[v] ← eso; desde[v] ← u', 'improve'],
    done('distances'),
  ],
  [
    'O(E log V)',
    ['c[start] ← 0; the rest ← ∞', 'c[origen] ← 0; los demás ← ∞', 'start-prim'],
    ['while a vertex is waiting:', 'mientras espere algún vértice:'],
    ['  u ← the one with the least c', '  u ← el de menor c', 'join-tree'],
    OPEN_NEIGHBOURS,
    ['    if w(u, v) < c[v]:', '    si p(u, v) < c[v]:', 'keep'],
    ['      c[v] ← that; from[v] ← u', '      c[v] ← eso; desde[v] ← u', 'improve'],
    done('spanned'),
  ],
  [
    'O(E log V)',
    ['sort the edges by weight', 'ordenar las aristas por peso', 'start-kruskal'],
    ['until V − 1 are chosen:', 'hasta elegir V − 1:'],
    ['  if the next joins two trees:', '  si la siguiente une dos árboles:', 'reject'],
    ['    choose it; unite them', '    elegirla; unirlos', 'accept'],
    done('spanned'),
  ],
];

export const GRAPH_LESSON: Lesson<AllGraphMarks> = {
  sentences: { en, es },
  counters: [
    [
      ['Edges examined', 'Aristas examinadas'],
      'discover',
      'go-deeper',
      'seen-before',
      'drop-edge',
      'improve',
      'keep',
      'accept',
      'reject',
    ],
    [
      ['Vertices done', 'Vértices terminados'],
      'take-next',
      'go-back',
      'output',
      'settle',
      'join-tree',
    ],
    [['Updates', 'Actualizaciones'], 'improve'],
    [['Edges changed', 'Aristas cambiadas'], 'add-edge', 'remove-edge'],
  ],
  outcomes: ['absent', 'searched', 'ordered', 'distances', 'spanned'],
  refusals: [
    'no-start',
    'no-vertices',
    'needs-directions',
    'needs-no-directions',
    'negative-edge',
    'cycle',
  ],
  listings: LISTINGS.map(([cost, ...lines]) => ({ cost, lines })),
};
