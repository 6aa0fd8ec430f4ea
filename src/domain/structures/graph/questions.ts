import { defined } from '../../defined';
import { plainText, type BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import { REMOVE } from '../practice/board';
import { keyIn, performWatching, type Turn } from '../practice/practice';
import { pose, slipsOf, type Notation, type Question } from '../practice/question';
import { keyAmong, Unreadable } from '../practice/reader';
import type { Row } from '../practice/rows';
import { askSequence, sequenceNotation } from '../practice/sequence';
import type { Mark } from '../steps';
import { edgeName, graphFigure } from './board';
import { byKey, Graph, type Edge, type Vertex } from './graph';
import { GRAPH_MISTAKES, tooEarly } from './mistakes';
import { EDGE_SYNTAX, readEdges, vertexKey, writeEdge, type TypedEdge } from './syntax';

function typedEdges(text: string): TypedEdge[] {
  const keys = EDGE_SYNTAX.read(text);
  if (!('wrong' in keys)) return keys.flatMap((key) => readEdges(String(key)) ?? []);
  throw new Unreadable(
    Math.max(0, plainText(text).indexOf(keys.wrong)),
    keys.wrong,
    EDGE_SYNTAX.expected,
  );
}

function graphOf(text: string): Graph {
  const graph = new Graph();
  for (const { from, to, weight, isDirected } of typedEdges(text)) {
    if (to === undefined) graph.addVertex(from);
    else graph.connect(from, to, weight, isDirected);
  }
  return graph;
}

function linesOf({ edges, vertices }: Graph, write: (edge: Edge) => string): string[] {
  const lone = [...vertices.values()].filter(({ touching }) => touching.size === 0);
  return [...[...edges].map(write), ...lone.map(({ key }) => String(key))];
}

const GRAPH_NOTATION: Notation<Graph> = {
  help: ['A line for each edge: A-B 4', 'Una línea por arista: A-B 4'],
  read: graphOf,
  write: (graph) => linesOf(graph, writeEdge).join('\n'),
  fingerprint: (graph) =>
    linesOf(graph, (edge) => `${edgeName(edge)} ${edge.weight ?? ''}`)
      .sort()
      .join(),
  keysOf: (graph) => linesOf(graph, edgeName),
};

/** Edges of this graph, from either end, with their weights or without. */
function edgesNotation(graph: Graph): Notation<Row> {
  const known = [...graph.vertices.keys()];
  const vertexOf = (name: BenchKey | undefined): Vertex | undefined =>
    graph.vertices.get(keyAmong(String(name), known) ?? '');
  return {
    help: ['In order: A-B, B-D', 'En orden: A-B, B-D'],
    read: (text) =>
      typedEdges(text).map(({ from, to }) => {
        // AB stands for A-B.
        const ends =
          to === undefined && String(from).length === 2 ? Array.from(String(from)) : [from, to];
        const [a, b] = ends.map(vertexOf);
        const edge = b && a?.out.get(b);
        if (edge) return edgeName(edge);
        const found = to === undefined ? String(from) : `${from}-${to}`;
        const at = Math.max(0, text.indexOf(found));
        throw new Unreadable(at, found, ['an edge of this graph', 'una arista de este grafo']);
      }),
    write: (edges) => edges.join(', '),
  };
}

function askForEdit(turn: Turn): Question {
  const { before, after } = performWatching(turn);
  const key = defined(turn.keys[0]);
  return pose(GRAPH_NOTATION, {
    task: ['Give the graph afterwards.', 'Da el grafo que queda.'],
    how:
      turn.name === 'insert'
        ? ['Add it with the button.', 'Añádelo con el botón.']
        : ['Tap an edge or a vertex, and remove it.', 'Toca una arista o un vértice y quítalo.'],
    start: before,
    right: after,
    board(graph, selected) {
      const { spots, lines } = graphFigure(graph, 'edges');
      if (turn.name === 'insert')
        return {
          spots,
          lines,
          actions: [{ label: [`Add ${key}`, `Añadir ${key}`], to: graphOf(after) }],
        };
      const less = graphOf(GRAPH_NOTATION.write(graph));
      const [{ from, to } = {}] = readEdges(selected?.replace(/^\S+ /, '') ?? '') ?? [];
      if (from !== undefined && to !== undefined) less.disconnect(from, to);
      else if (from !== undefined) less.removeVertex(from);
      return {
        spots: spots.map((spot) => ({ ...spot, isSelectable: true })),
        lines,
        actions: [{ label: REMOVE, to: from === undefined ? undefined : less }],
      };
    },
  });
}

const VISITED: Phrase = [
  'Give the vertices in the order in which they are visited.',
  'Da los vértices en el orden en que se visitan.',
];
const TAKEN: Phrase = [
  'Give the edges in the order in which they are taken.',
  'Da las aristas en el orden en que se toman.',
];
const TASKS: Record<string, Phrase> = {
  dijkstra: [
    'Give the vertices in the order in which their distances become final.',
    'Da los vértices en el orden en que su distancia queda fijada.',
  ],
  prim: TAKEN,
  kruskal: TAKEN,
  topological: ['Give the vertices in that order.', 'Da los vértices en ese orden.'],
};

/** What a mark adds to an algorithm's answer. */
function tokensOf({ name, about: [first, second] }: Mark): BenchKey[] {
  if (['start-depth-first', 'take-next', 'settle', 'output'].includes(name)) return [keyIn(first)];
  if (name === 'go-deeper') return [keyIn(second)];
  if (name === 'accept') return [edgeName(first as Edge)];
  const edge = name === 'join-tree' && (first as Vertex).via?.out.get(first as Vertex);
  return edge ? [edgeName(edge)] : [];
}

function otherOrder(order: Row, graph: Graph): Phrase | undefined {
  if (new Set(order).size !== graph.vertices.size || order.length !== graph.vertices.size)
    return tooEarly(order, graph);
  return (
    tooEarly(order, graph) ?? [
      'That is a topological order too, but here, of the vertices that are ready, the first in key order goes next.',
      'Ese también es un orden topológico, pero aquí, de los vértices disponibles, sale primero el de menor clave.',
    ]
  );
}

export function askOfGraph(turn: Turn): Question[] {
  const {
    name,
    keys: [named],
  } = turn;
  if (name === 'insert' || name === 'delete') return [askForEdit(turn)];
  const graph = graphOf(turn.text());
  const right: BenchKey[] = [];
  turn.perform((mark) => right.push(...tokensOf(mark)));
  const start =
    named === undefined
      ? [...graph.vertices.values()].sort(byKey)[0]
      : graph.vertices.get(vertexKey(named));
  if (!start) return [];
  const takesEdges = name === 'prim' || name === 'kruskal';
  const [en, es] = TASKS[name] ?? VISITED;
  const from =
    name === 'kruskal' || name === 'topological'
      ? ['', '']
      : [`Start at ${start.key}. `, `Empieza en ${start.key}. `];
  return askSequence({
    task: [
      `${from[0] ?? ''}${en} Ties go in key order.`,
      `${from[1] ?? ''}${es} Los empates van en el orden de las claves.`,
    ],
    notation: takesEdges
      ? edgesNotation(graph)
      : {
          ...sequenceNotation([...graph.vertices.keys()]),
          help: ['In order: A, C, B', 'En orden: A, C, B'],
        },
    right,
    figure: (answer) => graphFigure(graph, takesEdges ? 'edges' : 'vertices', answer),
    slips: () => slipsOf(GRAPH_MISTAKES, { name, graph, start, right }),
    fault: (order) => (name === 'topological' ? otherOrder(order, graph) : undefined),
  });
}
