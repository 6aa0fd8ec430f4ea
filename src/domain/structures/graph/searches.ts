/**
 * Breadth-first search, depth-first search and topological order. Ties go in key order.
 *
 * Invariant: a vertex is new, waiting (in the queue or on the stack) or done, and never goes back.
 *
 *     each   O(V + E), plus the sorting that breaks ties
 */
import { BinaryHeap } from '../heap/heap';
import { listKeys, type BenchKey } from '../keys';
import { Queue } from '../queue/queue';
import { marker } from '../steps';
import { byKey, type Edge, type Graph, type GraphAlgorithm, type Vertex } from './graph';

export type SearchMarks = Record<`start-${GraphAlgorithm}`, [start: Vertex | null]> & {
  'no-start': [key: BenchKey];
  'no-vertices': [];
  'take-next': [vertex: Vertex];
  discover: [edge: Edge, vertex: Vertex];
  'go-deeper': [edge: Edge, vertex: Vertex];
  'seen-before': [edge: Edge, vertex: Vertex];
  'go-back': [vertex: Vertex];
  searched: [order: string, unreached: number];
  'needs-directions': [edge: Edge];
  output: [vertex: Vertex];
  'drop-edge': [edge: Edge, vertex: Vertex, left: number];
  cycle: [stuck: string];
  ordered: [order: string];
};

const mark = marker<SearchMarks>();

const keysOf = (vertices: readonly Vertex[]): string => listKeys(vertices.map(({ key }) => key));

/** Clears the last algorithm's notes. Returns the vertex named, or else the first in key order. */
export function begin(graph: Graph, algorithm: GraphAlgorithm, key?: BenchKey): Vertex | undefined {
  const start =
    key === undefined ? [...graph.vertices.values()].sort(byKey)[0] : graph.vertices.get(key);
  if (start)
    mark(
      graph,
      `start-${algorithm}`,
      algorithm === 'kruskal' || algorithm === 'topological' ? null : start,
    );
  else if (key === undefined) mark(graph, 'no-vertices');
  else mark(graph, 'no-start', key);
  graph.clearNotes();
  if (start) graph.write(graph, 'algorithm', algorithm);
  return start;
}

/** Notes that a vertex now waits, and by which edge it was reached. */
export function reach(
  graph: Graph,
  vertex: Vertex,
  figure: number,
  from: Vertex | null,
  arrival = 0,
): void {
  const [old, edge] = [vertex.via?.out.get(vertex), from?.out.get(vertex)];
  if (old) graph.write(old, 'status', 'new');
  if (edge) graph.write(edge, 'status', 'chosen');
  graph.write(vertex, 'status', 'waiting');
  graph.write(vertex, 'figure', figure);
  graph.write(vertex, 'via', from);
  graph.write(vertex, 'arrival', arrival);
}

export function breadthFirst(graph: Graph, key?: BenchKey): void {
  const start = begin(graph, 'breadth-first', key);
  if (!start) return;
  const queue = new Queue<Vertex>();
  const order = [start];
  reach(graph, start, 0, null);
  queue.enqueue(start);
  for (let vertex = queue.dequeue(); vertex; vertex = queue.dequeue()) {
    mark(graph, 'take-next', vertex);
    graph.write(vertex, 'status', 'done');
    for (const [next, edge] of graph.edgesFrom(vertex)) {
      mark(graph, next.status === 'new' ? 'discover' : 'seen-before', edge, next);
      if (next.status !== 'new') continue;
      reach(graph, next, (vertex.figure ?? 0) + 1, vertex, order.push(next));
      queue.enqueue(next);
    }
  }
  mark(graph, 'searched', keysOf(order), graph.vertices.size - order.length);
}

export function depthFirst(graph: Graph, key?: BenchKey): void {
  const start = begin(graph, 'depth-first', key);
  if (!start) return;
  const order = [start];
  reach(graph, start, 1, null);
  // The stack that recursion would keep: a path can be too long for the real one.
  const stack = [{ vertex: start, edges: graph.edgesFrom(start).reverse() }];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const [next, edge] = top.edges.pop() ?? [];
    if (!next || !edge) {
      mark(graph, 'go-back', top.vertex);
      graph.write(top.vertex, 'status', 'done');
      stack.pop();
    } else if (next.status === 'new') {
      mark(graph, 'go-deeper', edge, next);
      reach(graph, next, order.push(next), top.vertex, order.length);
      stack.push({ vertex: next, edges: graph.edgesFrom(next).reverse() });
    } else {
      mark(graph, 'seen-before', edge, next);
    }
  }
  mark(graph, 'searched', keysOf(order), graph.vertices.size - order.length);
}

/** Kahn's method: keep taking out a vertex that no remaining edge enters. */
export function topologicalOrder(graph: Graph): void {
  const undirected = [...graph.edges].find((edge) => !edge.isDirected);
  if (undirected) mark(graph, 'needs-directions', undirected);
  if (undirected || !begin(graph, 'topological')) return;
  const ready = new BinaryHeap<Vertex>([], (a, b) => byKey(b, a), undefined);
  function setInDegree(vertex: Vertex, count: number): void {
    graph.write(vertex, 'figure', count);
    if (count > 0) return;
    graph.write(vertex, 'status', 'waiting');
    ready.insert(vertex);
  }
  for (const vertex of graph.vertices.values())
    setInDegree(vertex, vertex.touching.size - vertex.out.size);

  const order: Vertex[] = [];
  for (let vertex = ready.extract(); vertex; vertex = ready.extract()) {
    mark(graph, 'output', vertex);
    graph.write(vertex, 'status', 'done');
    order.push(vertex);
    for (const [next, edge] of graph.edgesFrom(vertex)) {
      const left = (next.figure ?? 1) - 1;
      mark(graph, 'drop-edge', edge, next, left);
      graph.write(edge, 'status', 'rejected');
      setInDegree(next, left);
    }
  }
  const stuck = [...graph.vertices.values()].filter(({ status }) => status !== 'done');
  if (stuck.length > 0) mark(graph, 'cycle', keysOf(stuck.sort(byKey)));
  else mark(graph, 'ordered', keysOf(order));
}
