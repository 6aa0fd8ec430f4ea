/**
 * Dijkstra's shortest paths, and Prim's and Kruskal's minimum spanning trees. Ties go in key order.
 *
 * Invariant: a vertex that is done has its final distance (Dijkstra), and the chosen edges among
 * such vertices belong to some minimum spanning tree (Prim, Kruskal).
 *
 *     each   O(E log V)
 */
import { BinaryHeap } from '../heap/heap';
import { listKeys, type BenchKey } from '../keys';
import { marker } from '../steps';
import { byKey, weightOf, type Edge, type Graph, type Vertex } from './graph';
import { begin, reach } from './searches';
import { writeEdge } from './syntax';

/** The edge, its far end, the sum that was tried, and what that end had: `∞` at first. */
type Relaxation = [edge: Edge, vertex: Vertex, sum: string, old: string];

export type WeightedMarks = {
  'negative-edge': [edge: Edge];
  'needs-no-directions': [edge: Edge];
  settle: [vertex: Vertex, figure: number];
  'join-tree': [vertex: Vertex, figure: number, isFirst: boolean];
  improve: Relaxation;
  keep: Relaxation;
  distances: [list: string];
  accept: [edge: Edge];
  reject: [edge: Edge];
  spanned: [edges: string, weight: number, isWhole: boolean];
};

const mark = marker<WeightedMarks>();

/** Both algorithms take the waiting vertex with the least figure. They differ in what it measures. */
function growFrom(graph: Graph, start: Vertex, isDistance: boolean): Vertex[] {
  const waiting = new BinaryHeap<[number, Vertex]>(
    [],
    (a, b) => b[0] - a[0] || byKey(b[1], a[1]),
    undefined,
  );
  const done: Vertex[] = [];
  reach(graph, start, 0, null);
  waiting.insert([0, start]);
  for (let entry = waiting.extract(); entry; entry = waiting.extract()) {
    const [figure, vertex] = entry;
    // An improved vertex is in the heap more than once.
    if (vertex.status === 'done') continue;
    if (isDistance) mark(graph, 'settle', vertex, figure);
    else mark(graph, 'join-tree', vertex, figure, vertex === start);
    graph.write(vertex, 'status', 'done');
    done.push(vertex);
    for (const [next, edge] of graph.edgesFrom(vertex)) {
      if (next.status === 'done') continue;
      const offer = weightOf(edge) + (isDistance ? figure : 0);
      const sum = isDistance ? `${figure} + ${weightOf(edge)} = ${offer}` : String(offer);
      const improves = offer < (next.figure ?? Infinity);
      mark(graph, improves ? 'improve' : 'keep', edge, next, sum, String(next.figure ?? '∞'));
      if (!improves) continue;
      reach(graph, next, offer, vertex);
      waiting.insert([offer, next]);
    }
  }
  return done;
}

export function dijkstra(graph: Graph, key?: BenchKey): void {
  const negative = [...graph.edges].find((edge) => weightOf(edge) < 0);
  if (negative) mark(graph, 'negative-edge', negative);
  const start = !negative && begin(graph, 'dijkstra', key);
  if (!start) return;
  growFrom(graph, start, true);
  const vertices = [...graph.vertices.values()].sort(byKey);
  mark(graph, 'distances', listKeys(vertices.map((each) => `${each.key} = ${each.figure ?? '∞'}`)));
}

function isUndirected(graph: Graph): boolean {
  const directed = [...graph.edges].find((edge) => edge.isDirected);
  if (directed) mark(graph, 'needs-no-directions', directed);
  return !directed;
}

function reportTree(graph: Graph, edges: readonly Edge[]): void {
  const weight = edges.reduce((sum, edge) => sum + weightOf(edge), 0);
  mark(
    graph,
    'spanned',
    listKeys(edges.map(writeEdge)),
    weight,
    edges.length === graph.vertices.size - 1,
  );
}

export function prim(graph: Graph, key?: BenchKey): void {
  const start = isUndirected(graph) && begin(graph, 'prim', key);
  if (start)
    reportTree(
      graph,
      growFrom(graph, start, false).flatMap((vertex) => vertex.via?.out.get(vertex) ?? []),
    );
}

export function lightestFirst(edges: Iterable<Edge>): Edge[] {
  const ends = ({ from, to }: Edge): [Vertex, Vertex] =>
    byKey(from, to) < 0 ? [from, to] : [to, from];
  return [...edges].sort(
    (a, b) =>
      weightOf(a) - weightOf(b) || byKey(ends(a)[0], ends(b)[0]) || byKey(ends(a)[1], ends(b)[1]),
  );
}

export function kruskal(graph: Graph): void {
  if (!isUndirected(graph) || !begin(graph, 'kruskal')) return;
  // Union-find: following `leaders` from a vertex ends at the one that stands for its tree.
  const leaders = new Map<Vertex, Vertex>();
  function leaderOf(vertex: Vertex): Vertex {
    let at = vertex;
    for (let above = leaders.get(at); above; above = leaders.get(at)) {
      leaders.set(at, leaders.get(above) ?? above);
      at = above;
    }
    return at;
  }

  const chosen: Edge[] = [];
  for (const edge of lightestFirst(graph.edges)) {
    if (chosen.length === graph.vertices.size - 1) break;
    const [a, b] = [leaderOf(edge.from), leaderOf(edge.to)];
    mark(graph, a === b ? 'reject' : 'accept', edge);
    graph.write(edge, 'status', a === b ? 'rejected' : 'chosen');
    if (a === b) continue;
    leaders.set(a, b);
    chosen.push(edge);
    for (const end of [edge.from, edge.to]) graph.write(end, 'status', 'done');
  }
  reportTree(graph, chosen);
}
