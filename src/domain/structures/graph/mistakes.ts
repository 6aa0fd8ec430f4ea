import type { BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import type { Mistakes } from '../practice/question';
import type { Row } from '../practice/rows';
import { edgeName } from './board';
import { byKey, weightOf, type Edge, type Graph, type Vertex } from './graph';
import { lightestFirst } from './weighted';

export interface GraphCase {
  readonly name: string;
  readonly graph: Graph;
  readonly start: Vertex;
  readonly right: Row;
}

/** A vertex that could be taken next, and the edge that reaches it. */
interface Candidate {
  readonly vertex: Vertex;
  readonly edge?: Edge;
  readonly weight: number;
  readonly distance: number;
  /** How many vertices had been taken when this one was seen. */
  readonly turn: number;
}

interface Strategy {
  /** The candidate with the lowest rank is taken next. */
  readonly rank: (candidate: Candidate) => number;
  readonly tiesBackwards?: boolean;
  readonly keepsFirstCandidate?: boolean;
}

/** Every search here, right or wrong, is this loop with a different strategy. */
function explore(
  { name, graph, start }: GraphCase,
  { rank, tiesBackwards, keepsFirstCandidate }: Strategy,
): Row {
  const taken: Candidate[] = [];
  let waiting: Candidate[] = [{ vertex: start, weight: 0, distance: 0, turn: 0 }];
  for (let next = waiting[0]; next; next = waiting[0]) {
    const turn = taken.push(next);
    for (const [vertex, edge] of graph.edgesFrom(next.vertex)) {
      if (keepsFirstCandidate && waiting.some((candidate) => candidate.vertex === vertex)) continue;
      waiting.push({
        vertex,
        edge,
        weight: weightOf(edge),
        distance: next.distance + weightOf(edge),
        turn,
      });
    }
    waiting = waiting
      .filter(({ vertex }) => !taken.some((candidate) => candidate.vertex === vertex))
      .sort((a, b) => rank(a) - rank(b) || byKey(a.vertex, b.vertex) * (tiesBackwards ? -1 : 1));
  }
  return taken.flatMap(({ vertex, edge }): BenchKey[] =>
    name !== 'prim' && name !== 'kruskal' ? [vertex.key] : edge ? [edgeName(edge)] : [],
  );
}

const oldest = ({ turn }: Candidate): number => turn;
const newest = ({ turn }: Candidate): number => -turn;
const lightest = ({ weight }: Candidate): number => weight;
const nearest = ({ distance }: Candidate): number => distance;

/** A mistake that runs an algorithm with the wrong strategy. `strategies` is keyed by algorithm. */
function wrongStrategy(
  name: Phrase,
  strategies: Record<string, Strategy>,
  why: Phrase,
): Mistakes<GraphCase, Row>[string] {
  return {
    name,
    *make(given) {
      const own = strategies[given.name];
      if (own) yield [explore(given, own), why];
    },
  };
}

export const GRAPH_MISTAKES: Mistakes<GraphCase, Row> = {
  'went-deep': wrongStrategy(
    ['Searched depth-first instead', 'Recorrer en profundidad en vez de en anchura'],
    { 'breadth-first': { rank: newest } },
    [
      'That is depth-first. Breadth-first takes all the neighbours of a vertex before it goes further.',
      'Eso es en profundidad. En anchura se toman todos los vecinos de un vértice antes de ir más lejos.',
    ],
  ),
  'went-wide': wrongStrategy(
    ['Searched breadth-first instead', 'Recorrer en anchura cuando no toca'],
    { 'depth-first': { rank: oldest }, dijkstra: { rank: oldest } },
    [
      'That is breadth-first: you took the vertices in the order in which they were first seen.',
      'Eso es en anchura: has tomado los vértices en el orden en que se vieron por primera vez.',
    ],
  ),
  'ties-backwards': wrongStrategy(
    ['Took neighbours in reverse order', 'Tomar los vecinos en orden inverso'],
    {
      'breadth-first': { rank: oldest, tiesBackwards: true },
      'depth-first': { rank: newest, tiesBackwards: true },
    },
    [
      'You took the last neighbour first. Here ties go in key order.',
      'Has tomado primero el último vecino. Aquí los empates van en el orden de las claves.',
    ],
  ),
  'marked-when-seen': wrongStrategy(
    [
      'Marked vertices when they were seen, not visited',
      'Marcar los vértices al verlos, no al visitarlos',
    ],
    { 'depth-first': { rank: newest, keepsFirstCandidate: true } },
    [
      'You passed over a neighbour because it had been seen before. Depth-first goes into any that has not been visited.',
      'Has saltado un vecino porque ya se había visto. En profundidad se entra en cualquiera que no se haya visitado.',
    ],
  ),
  'never-improved': wrongStrategy(
    ['Kept the first way found to a vertex', 'Quedarse con el primer camino hallado a un vértice'],
    {
      dijkstra: { rank: nearest, keepsFirstCandidate: true },
      prim: { rank: lightest, keepsFirstCandidate: true },
    },
    [
      'You kept the first way that you found to a vertex. When a better one appears, it replaces the old.',
      'Te has quedado con el primer camino hallado a un vértice. Cuando aparece uno mejor, sustituye al anterior.',
    ],
  ),
  'forgot-the-path': wrongStrategy(
    ['Compared edges, not whole paths', 'Comparar aristas, no caminos enteros'],
    { dijkstra: { rank: lightest } },
    [
      'You went by the lightest edge, as Prim does. Dijkstra goes by the whole distance from the start.',
      'Te has guiado por la arista más ligera, como Prim. Dijkstra se guía por la distancia total desde el origen.',
    ],
  ),
  'added-the-path': wrongStrategy(
    ['Compared whole paths, not edges', 'Comparar caminos enteros, no aristas'],
    { prim: { rank: nearest } },
    [
      'You went by the distance from the start, as Dijkstra does. Prim looks only at the weight of each edge.',
      'Te has guiado por la distancia desde el origen, como Dijkstra. Prim solo mira el peso de cada arista.',
    ],
  ),
  'only-from-the-last': wrongStrategy(
    ['Looked only at the last vertex’s edges', 'Mirar solo las aristas del último vértice'],
    { prim: { rank: ({ weight, turn }) => weight - turn * 2 ** 32 } },
    [
      'You looked only at the edges of the last vertex. The next edge may leave any vertex of the tree.',
      'Solo has mirado las aristas del último vértice. La siguiente puede salir de cualquier vértice del árbol.',
    ],
  ),
  'grew-one-tree': wrongStrategy(
    ['Grew one tree, as Prim does', 'Hacer crecer un solo árbol, como Prim'],
    { kruskal: { rank: lightest } },
    [
      'You grew one tree, as Prim does. Kruskal takes the lightest edge wherever it is.',
      'Has hecho crecer un solo árbol, como Prim. Kruskal toma la arista más ligera, esté donde esté.',
    ],
  ),
  'closed-a-cycle': {
    name: ['Took an edge that closes a cycle', 'Tomar una arista que cierra un ciclo'],
    *make({ name, graph, right }) {
      const all = lightestFirst(graph.edges).map(edgeName);
      const at = all.findIndex((edge) => !right.includes(edge));
      const edge = all[at];
      if (name !== 'kruskal' || edge === undefined) return;
      const why: Phrase = [
        `The ends of ${edge} are already joined, so it would close a cycle. Skip it.`,
        `Los extremos de ${edge} ya están unidos, así que cerraría un ciclo. Sáltala.`,
      ];
      const withIt = right.toSpliced(at, 0, edge);
      for (const answer of [withIt, withIt.slice(0, -1), all.slice(0, right.length)])
        if (answer.includes(edge)) yield [answer, why];
    },
  },
  'ignored-the-edges': {
    name: [
      'Listed a vertex before one that leads to it',
      'Poner un vértice antes que otro que lleva a él',
    ],
    *make(given) {
      if (given.name !== 'topological') return;
      const start = given.graph.vertices.get(given.right[0] ?? '') ?? given.start;
      const orders = [oldest, newest].map((rank) => explore({ ...given, start }, { rank }));
      for (const order of [
        ...orders,
        [...given.graph.vertices.values()].sort(byKey).map(({ key }) => key),
      ]) {
        const why = tooEarly(order, given.graph);
        if (why) yield [order, why];
      }
    },
  },
};

export function tooEarly(order: Row, graph: Graph): Phrase | undefined {
  for (const [at, key] of order.entries()) {
    const edge = [...graph.edges].find(
      ({ from, to }) => to.key === key && !order.slice(0, at).includes(from.key),
    );
    if (edge)
      return [
        `${key} must wait for ${edge.from.key}, because of the edge ${edgeName(edge)}.`,
        `${key} debe esperar a ${edge.from.key}, por la arista ${edgeName(edge)}.`,
      ];
  }
  return undefined;
}
