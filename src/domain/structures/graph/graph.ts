/**
 * Graph, as adjacency lists: each vertex keeps the edges by which it can be left.
 *
 * Invariant: an edge is listed at the vertex that it leaves or, if it has no direction, at both its
 * ends. At most one edge leads from one vertex to another.
 *
 *     connect, disconnect   O(1) expected
 *     removeVertex          O(its edges)
 *     edgesFrom             O(d log d) for d edges, to break ties in key order
 */
import { compareKeys, type BenchKey } from '../keys';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';

export interface Vertex {
  readonly key: BenchKey;
  readonly out: Map<Vertex, Edge>;
  /** Its edges in either direction. */
  readonly touching: Set<Edge>;
  isPresent: boolean;
  // What the last algorithm noted.
  status: 'new' | 'waiting' | 'done';
  /** A distance, a weight, a turn or an in-degree. */
  figure: number | undefined;
  via: Vertex | null;
  /** Its place in the order in which vertices began to wait. */
  arrival: number;
}

export interface Edge {
  readonly from: Vertex;
  readonly to: Vertex;
  readonly weight: number | undefined;
  readonly isDirected: boolean;
  isPresent: boolean;
  status: 'new' | 'chosen' | 'rejected';
}

export type GraphAlgorithm =
  'breadth-first' | 'depth-first' | 'dijkstra' | 'prim' | 'kruskal' | 'topological';

export type GraphMarks = {
  'add-vertex': [vertex: Vertex];
  'known-vertex': [vertex: Vertex];
  'add-edge': [edge: Edge];
  'remove-edge': [edge: Edge];
  'remove-vertex': [vertex: Vertex];
  absent: [name: BenchKey];
};

const mark = marker<GraphMarks>();

export const byKey = (a: Vertex, b: Vertex): number => compareKeys(a.key, b.key);

/** An edge with no weight counts as 1. */
export const weightOf = (edge: Edge): number => edge.weight ?? 1;

export class Graph extends Structure {
  readonly vertices = new Map<BenchKey, Vertex>();
  readonly edges = new Set<Edge>();
  /** The algorithm whose notes the vertices and edges hold. */
  algorithm: GraphAlgorithm | undefined = undefined;

  addVertex(key: BenchKey): void {
    const known = this.vertices.get(key);
    if (known) mark(this, 'known-vertex', known);
    else this.vertexFor(key);
  }

  /** Replaces any edge that already leads the same way. */
  connect(a: BenchKey, b: BenchKey, weight: number | undefined, isDirected: boolean): void {
    const [from, to] = [this.vertexFor(a), this.vertexFor(b)];
    for (const old of new Set([from.out.get(to), isDirected ? undefined : to.out.get(from)])) {
      if (old) this.remove(old);
    }
    const edge: Edge = { from, to, weight, isDirected, isPresent: false, status: 'new' };
    mark(this, 'add-edge', edge);
    this.clearNotes();
    this.write(edge, 'isPresent', true);
    this.edges.add(edge);
    from.out.set(to, edge);
    if (!isDirected) to.out.set(from, edge);
    for (const end of [from, to]) end.touching.add(edge);
  }

  disconnect(a: BenchKey, b: BenchKey): void {
    const to = this.vertices.get(b);
    const edge = to && this.vertices.get(a)?.out.get(to);
    if (edge) this.remove(edge);
    else mark(this, 'absent', `${a}-${b}`);
  }

  removeVertex(key: BenchKey): void {
    const vertex = this.vertices.get(key);
    if (!vertex) {
      mark(this, 'absent', key);
      return;
    }
    for (const edge of vertex.touching) this.remove(edge);
    mark(this, 'remove-vertex', vertex);
    this.clearNotes();
    this.write(vertex, 'isPresent', false);
    this.vertices.delete(key);
  }

  /** Each neighbour with the edge that leads to it, in key order. */
  edgesFrom(vertex: Vertex): [Vertex, Edge][] {
    return [...vertex.out].sort(([a], [b]) => byKey(a, b));
  }

  clearNotes(): void {
    if (!this.algorithm) return;
    this.write(this, 'algorithm', undefined);
    for (const edge of this.edges) this.write(edge, 'status', 'new');
    for (const vertex of this.vertices.values()) {
      this.write(vertex, 'status', 'new');
      this.write(vertex, 'figure', undefined);
      this.write(vertex, 'via', null);
    }
  }

  check(): void {
    let listed = 0;
    for (const vertex of this.vertices.values()) listed += vertex.out.size;
    for (const edge of this.edges) {
      const { from, to, isDirected } = edge;
      ensure(from.isPresent && to.isPresent, 'an edge joins two vertices of the graph');
      ensure(
        from.out.get(to) === edge && isDirected === (to.out.get(from) !== edge),
        'an edge is listed where it can be taken',
      );
      listed -= isDirected ? 1 : 2;
    }
    ensure(listed === 0, 'the lists hold only the edges of the graph');
  }

  private vertexFor(key: BenchKey): Vertex {
    let vertex = this.vertices.get(key);
    if (vertex) return vertex;
    vertex = {
      key,
      out: new Map(),
      touching: new Set(),
      isPresent: false,
      status: 'new',
      figure: undefined,
      via: null,
      arrival: 0,
    };
    mark(this, 'add-vertex', vertex);
    this.clearNotes();
    this.write(vertex, 'isPresent', true);
    this.vertices.set(key, vertex);
    return vertex;
  }

  private remove(edge: Edge): void {
    const { from, to } = edge;
    mark(this, 'remove-edge', edge);
    this.clearNotes();
    this.write(edge, 'isPresent', false);
    this.edges.delete(edge);
    from.out.delete(to);
    if (!edge.isDirected) to.out.delete(from);
    for (const end of [from, to]) end.touching.delete(edge);
  }
}
