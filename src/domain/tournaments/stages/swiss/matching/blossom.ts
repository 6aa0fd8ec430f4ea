import { defined } from '../../../../defined';

/** An edge, in the direction in which it is followed. */
export type Edge = readonly [from: Vertex, to: Vertex];

/** A vertex, or an odd ring of smaller blossoms that the search treats as one vertex. */
export class Blossom {
  parent: Blossom | undefined = undefined;
  /** Starts with the child that holds the base. */
  ring: Blossom[] = [];
  /** Edge i joins child i to the next one. The odd-numbered edges are matched. */
  edges: Edge[] = [];
  vertices: Vertex[] = [];
  /** The ring's own part of its vertices' prices. Never negative. */
  surcharge = 0;
  /** Outer blossoms are an even number of edges from the root of the search, inner ones odd. */
  side: 'outer' | 'inner' | undefined = undefined;
  /** The edge by which the search arrived. The root has none. */
  entry: Edge | undefined = undefined;

  get base(): Vertex {
    return defined(this.ring[0]).base;
  }

  /** Shrinks a ring into one blossom. */
  static around(ring: Blossom[], edges: Edge[]): Blossom {
    const blossom = new Blossom();
    blossom.ring = ring;
    blossom.edges = edges;
    for (const child of ring) {
      child.parent = blossom;
      for (const vertex of child.vertices) {
        vertex.top = blossom;
        blossom.vertices.push(vertex);
      }
    }
    return blossom;
  }

  /** Undoes `around`. */
  open(): void {
    for (const child of this.ring) {
      child.parent = child.side = child.entry = undefined;
      for (const vertex of child.vertices) vertex.top = child;
    }
  }

  /** The way round the ring from the child that holds `vertex` to the base, in an even number of edges. */
  pathToBase(vertex: Vertex): Edge[] {
    const start = this.ring.indexOf(this.childWith(vertex));
    if (start % 2 === 1) return this.edges.slice(start);
    return this.edges.slice(0, start).map(reversed).reverse();
  }

  /** Matches the blossom's other vertices among themselves, which leaves `vertex` as its base. */
  rebase(vertex: Vertex): void {
    if (this.ring.length === 0) return;
    const child = this.childWith(vertex);
    for (const [index, [from, to]] of this.pathToBase(vertex).entries()) {
      if (index % 2 === 0) continue;
      this.childWith(from).rebase(from);
      this.childWith(to).rebase(to);
      match(from, to);
    }
    child.rebase(vertex);
    const start = this.ring.indexOf(child);
    this.ring.push(...this.ring.splice(0, start));
    this.edges.push(...this.edges.splice(0, start));
  }

  private childWith(vertex: Vertex): Blossom {
    let child: Blossom = vertex;
    while (child.parent !== this) child = defined(child.parent);
    return child;
  }
}

export class Vertex extends Blossom {
  mate: Vertex | undefined = undefined;
  /** The largest blossom that holds it, which may be itself. */
  top: Blossom = this;
  /** The dual variable, with the surcharges of the blossoms that hold it. */
  price = 0;
  /** The outer vertex of another blossom whose edge to this one has the least slack. */
  nearest: Vertex | undefined = undefined;
  nearestCost = Infinity;

  constructor(readonly index: number) {
    super();
    this.vertices = [this];
  }

  override get base(): this {
    return this;
  }
}

export function reversed([from, to]: Edge): Edge {
  return [to, from];
}

export function match(one: Vertex, other: Vertex): void {
  one.mate = other;
  other.mate = one;
}
