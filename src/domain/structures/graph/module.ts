import { defined } from '../../defined';
import type { BenchKey } from '../keys';
import {
  DICTIONARY_OPERATIONS,
  moduleOf,
  type ConventionTable,
  type BenchOperation,
} from '../module';
import type { Phrase } from '../playback/lesson';
import { graphDrawer } from './drawing';
import { Graph } from './graph';
import { breadthFirst, depthFirst, topologicalOrder } from './searches';
import { EDGE_SYNTAX, readEdges, vertexKey, writeEdge } from './syntax';
import { dijkstra, kruskal, prim } from './weighted';

class TypedGraph extends Graph {
  constructor(private readonly directed: 'as-typed' | 'yes' | 'no') {
    super();
  }

  insert(key: BenchKey): void {
    const { from, to, weight, isDirected } = defined(readEdges(String(key))?.[0]);
    if (to === undefined) this.addVertex(from);
    else
      this.connect(
        from,
        to,
        weight,
        this.directed === 'as-typed' ? isDirected : this.directed === 'yes',
      );
  }

  delete(key: BenchKey): void {
    const { from, to } = defined(readEdges(String(key))?.[0]);
    if (to === undefined) this.removeVertex(from);
    else this.disconnect(from, to);
  }
}

function fromStart(
  label: Phrase,
  search: (graph: Graph, start?: BenchKey) => void,
  ...aliases: string[]
): BenchOperation<Graph> {
  return {
    label,
    aliases,
    takes: 'start',
    run: (subject, [start]) => search(subject, start === undefined ? start : vertexKey(start)),
  };
}

const CONVENTIONS = {
  directed: {
    label: ['Directed', 'Dirigido'],
    choices: {
      'as-typed': ['Edges typed with >', 'Las aristas escritas con >'],
      yes: ['Every edge', 'Todas las aristas'],
      no: ['No edge', 'Ninguna arista'],
    },
  },
} satisfies ConventionTable;

export const graph = moduleOf<TypedGraph, typeof CONVENTIONS>({
  name: ['Graph', 'Grafo'],
  about: [
    'Type edges such as A-B 4, or A>B 4 for one way. Then type a vertex to start from, and choose an algorithm.',
    'Escribe aristas como A-B 4, o A>B 4 si es dirigida. Luego escribe el vértice de origen y elige un algoritmo.',
  ],
  conventions: CONVENTIONS,
  presets: {},
  syntax: EDGE_SYNTAX,
  topics: {
    'breadth-first': ['Breadth-first', 'En anchura'],
    'depth-first': ['Depth-first', 'En profundidad'],
    dijkstra: ['Dijkstra', 'Dijkstra'],
    prim: ['Prim', 'Prim'],
    kruskal: ['Kruskal', 'Kruskal'],
    topological: ['Topological order', 'Orden topológico'],
  },
  example: ['insert A-B 4, A-C 2, B-C 1, B-D 5, C-E 9, D-E 2, D-F 6, E-F 3', 'dijkstra A'],
  create: ({ directed }) => new TypedGraph(directed),
  operations: {
    insert: {
      ...DICTIONARY_OPERATIONS.insert,
      takes: 'each',
      aliases: ['add', 'edge', 'edges'],
      run: (subject, key) => subject.insert(key),
    },
    delete: {
      ...DICTIONARY_OPERATIONS.delete,
      takes: 'each',
      run: (subject, key) => subject.delete(key),
    },
    'breadth-first': fromStart(['Breadth-first', 'En anchura'], breadthFirst, 'bfs', 'anchura'),
    'depth-first': fromStart(['Depth-first', 'En profundidad'], depthFirst, 'dfs', 'profundidad'),
    dijkstra: fromStart(['Dijkstra', 'Dijkstra'], dijkstra),
    prim: fromStart(['Prim', 'Prim'], prim),
    kruskal: { label: ['Kruskal', 'Kruskal'], takes: 'none', run: kruskal },
    topological: {
      label: ['Topological order', 'Orden topológico'],
      takes: 'none',
      aliases: ['topological-sort', 'topológico'],
      run: topologicalOrder,
    },
  },
  text: ({ edges, vertices }) =>
    [
      ...[...edges].map(writeEdge),
      ...[...vertices.values()].filter(({ touching }) => touching.size === 0).map(({ key }) => key),
    ].join('\n'),
  drawer: graphDrawer,
});
