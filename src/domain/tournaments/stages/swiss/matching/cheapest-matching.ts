import { defined } from '../../../../defined';
import { Blossom, match, reversed, Vertex, type Edge } from './blossom';

/** A whole number from 0, the same both ways round, or Infinity where there is no edge. */
export type Cost = (one: number, other: number) => number;

/** A perfect matching, and the proof that none is cheaper. */
export interface Optimum {
  readonly mates: readonly number[];
  /** The vertices whose price is not 0. An edge between two others has its cost for its slack. */
  readonly repriced: readonly number[];
  /**
   * For each vertex, the odd sets that hold it, largest first. A perfect matching is cheapest
   * exactly when none of its edges has slack and only one leaves each of these sets.
   */
  readonly oddSets: readonly (readonly object[])[];
  readonly slack: Cost;
}

/** Why there is no perfect matching: `crowd` has edges only within itself and to too few `outlets`. */
export interface Obstacle {
  readonly crowd: readonly number[];
  readonly outlets: readonly number[];
}

/**
 * The perfect matching of least cost in a general graph, by Edmonds's blossom method.
 *
 * Every vertex has a price, and no edge costs less than the prices of its ends: the difference is
 * its slack. From each unmatched vertex in turn, a tree grows along edges with no slack until it
 * reaches another. When it cannot grow, its prices move until it can.
 *
 * The pairs of `start` that cost nothing are kept to begin with, so a matching that is nearly
 * right is mended in a few searches.
 */
export function cheapestMatching(
  size: number,
  cost: Cost,
  start: readonly number[] = [],
): Optimum | Obstacle {
  const vertices = Array.from({ length: size }, (_, index) => new Vertex(index));
  for (const [one, other] of start.entries()) {
    if (one < other && cost(one, other) === 0) {
      match(defined(vertices[one]), defined(vertices[other]));
    }
  }
  for (const root of vertices) {
    const obstacle = root.mate ? undefined : new Search(vertices, cost).from(root);
    if (obstacle) return obstacle;
  }
  return optimum(vertices, cost);
}

function optimum(vertices: readonly Vertex[], cost: Cost): Optimum {
  const oddSets = vertices.map((vertex) => {
    const sets: Blossom[] = [];
    for (let set = vertex.parent; set; set = set.parent) if (set.surcharge > 0) sets.unshift(set);
    return sets;
  });
  return {
    mates: vertices.map(({ mate }) => defined(mate).index),
    repriced: vertices
      .filter(({ price, index }) => price !== 0 || oddSets[index]?.length)
      .map(({ index }) => index),
    oddSets,
    slack(one, other) {
      let slack = cost(one, other) - defined(vertices[one]).price - defined(vertices[other]).price;
      // A surcharge is paid only by the edges that leave its set.
      for (const set of defined(oddSets[one])) {
        if (oddSets[other]?.includes(set)) slack += 2 * set.surcharge;
      }
      return slack;
    },
  };
}

/** One tree, which ends by matching its root. */
class Search {
  /** Outer vertices whose edges have not been looked at. */
  private readonly queue: Vertex[] = [];
  private readonly unmatched: readonly Vertex[];
  private isDone = false;

  constructor(
    private readonly vertices: readonly Vertex[],
    private readonly cost: Cost,
  ) {
    this.unmatched = vertices.filter(({ mate }) => !mate);
    for (const vertex of vertices) vertex.nearest = vertex.top.side = vertex.top.entry = undefined;
  }

  from(root: Vertex): Obstacle | undefined {
    this.addOuter(root.top, undefined);
    this.tryToEnd(root);
    while (!this.isDone) {
      const outer = this.queue.pop();
      if (outer) this.scan(outer);
      else if (!this.movePrices()) return { crowd: this.on('outer'), outlets: this.on('inner') };
    }
    return undefined;
  }

  private on(side: Blossom['side']): number[] {
    return this.vertices.filter(({ top }) => top.side === side).map(({ index }) => index);
  }

  private addOuter(blossom: Blossom, entry: Edge | undefined): void {
    blossom.side = 'outer';
    blossom.entry = entry;
    this.queue.push(...blossom.vertices);
  }

  /** Most searches can end within three edges, which is worth a look before the tree spreads. */
  private tryToEnd(outer: Vertex): void {
    const end = this.unmatched.find((other) => !other.top.side && this.isTight(outer, other));
    if (end) this.augment([outer, end]);
  }

  private isTight(one: Vertex, other: Vertex): boolean {
    return this.cost(one.index, other.index) === one.price + other.price;
  }

  private scan(outer: Vertex): void {
    for (const other of this.vertices) {
      if (other.top === outer.top) continue;
      const cost = this.cost(outer.index, other.index);
      if (cost === Infinity) continue;
      if (cost === outer.price + other.price && other.top.side !== 'inner') {
        this.follow([outer, other]);
        if (this.isDone) return;
      } else {
        offer(other, outer, cost);
      }
    }
  }

  /** Takes an edge with no slack from an outer vertex. */
  private follow(edge: Edge): void {
    const { top } = edge[1];
    if (top.side === 'outer') return this.shrink(edge);
    const { base } = top;
    if (!base.mate) return this.augment(edge);
    top.side = 'inner';
    top.entry = edge;
    this.addOuter(base.mate.top, [base, base.mate]);
    this.tryToEnd(base.mate);
  }

  /** Swaps matched and unmatched edges all the way back to the root. */
  private augment(last: Edge): void {
    for (let edge: Edge | undefined = last; edge;) {
      const [outer, other]: Edge = edge;
      edge = outer.top.entry?.[0].top.entry;
      outer.top.rebase(outer);
      other.top.rebase(other);
      match(outer, other);
    }
    this.isDone = true;
  }

  /** An edge between two outer blossoms closes an odd ring through their common ancestor. */
  private shrink(edge: Edge): void {
    const [down, up] = [pathToRoot(edge[0].top), pathToRoot(edge[1].top)];
    let ancestor: Blossom | undefined;
    while (down.length > 0 && down.at(-1) === up.at(-1)) {
      ancestor = down.pop();
      up.pop();
    }
    down.reverse();
    const entryOf = (blossom: Blossom): Edge => defined(blossom.entry);
    const ring = [defined(ancestor), ...down, ...up];
    const edges = [...down.map(entryOf), edge, ...up.map(entryOf).map(reversed)];
    const blossom = Blossom.around(ring, edges);
    blossom.side = 'outer';
    blossom.entry = ancestor?.entry;
    for (const child of ring) if (child.side === 'inner') this.queue.push(...child.vertices);
  }

  /** Opens an inner blossom. The even way through it stays in the tree, and the rest leaves. */
  private expand(blossom: Blossom): void {
    const entry = defined(blossom.entry);
    const path = [entry, ...blossom.pathToBase(entry[1])];
    blossom.open();
    for (const [index, edge] of path.entries()) {
      const { top } = edge[1];
      if (index % 2 === 1) this.addOuter(top, edge);
      else [top.side, top.entry] = ['inner', edge];
    }
  }

  /** Raises outer prices and lowers inner ones as far as they can go. False if nothing stops them. */
  private movePrices(): boolean {
    let step = Infinity;
    let limit: Vertex | undefined;
    for (const vertex of this.vertices) {
      const room = this.roomAt(vertex);
      if (room < step) [step, limit] = [room, vertex];
    }
    if (!limit) return false;
    for (const vertex of this.vertices) {
      const { top } = vertex;
      if (!top.side) continue;
      const change = top.side === 'outer' ? step : -step;
      vertex.price += change;
      if (top !== vertex && top.vertices[0] === vertex) top.surcharge += change;
    }
    if (limit.top.side === 'inner') this.expand(limit.top);
    else this.follow([defined(limit.nearest), limit]);
    return true;
  }

  /** How far prices can move before this vertex's best edge, or its blossom's surcharge, runs out. */
  private roomAt(vertex: Vertex): number {
    const { top } = vertex;
    if (top.side === 'inner') return top === vertex ? Infinity : top.surcharge;
    if (vertex.nearest?.top === top) this.findNearest(vertex);
    if (!vertex.nearest) return Infinity;
    const slack = vertex.nearestCost - vertex.nearest.price - vertex.price;
    return top.side === 'outer' ? slack / 2 : slack;
  }

  private findNearest(vertex: Vertex): void {
    vertex.nearest = undefined;
    for (const outer of this.vertices) {
      if (outer.top.side !== 'outer' || outer.top === vertex.top) continue;
      const cost = this.cost(outer.index, vertex.index);
      if (cost !== Infinity) offer(vertex, outer, cost);
    }
  }
}

/** All outer prices move together, so the nearest outer vertex stays the nearest. */
function offer(vertex: Vertex, outer: Vertex, cost: number): void {
  const { nearest } = vertex;
  if (nearest && vertex.nearestCost - nearest.price <= cost - outer.price) return;
  vertex.nearest = outer;
  vertex.nearestCost = cost;
}

function pathToRoot(start: Blossom): Blossom[] {
  const path = [start];
  for (let { entry } = start; entry; { entry } = entry[0].top) path.push(entry[0].top);
  return path;
}
