import { defined } from '../../../../defined';
import { cheapestMatching, type Cost, type Optimum } from './cheapest-matching';

type OddSets = Optimum['oddSets'];
type Pair = readonly [number, number];

/** The step at which an edge that is still in use was dropped. */
const NEVER = 0xffff;

/**
 * All the perfect matchings of a graph that are best by a list of aims, where each aim only settles
 * what the earlier ones leave level.
 *
 * They are too many to list. But the proof of an optimum describes them all: they use only edges
 * with no slack, and leave each of its odd sets once. So a step drops the other edges and keeps
 * the sets, and no aim has to be packed with the others into one huge weight.
 */
export class BestMatchings<Aim> {
  private readonly size: number;
  /** For each pair of vertices, the step that dropped its edge: 0 if there never was one. */
  private readonly droppedAt: Uint16Array;
  /** Step 0 is the whole graph. */
  private readonly steps: { readonly aim?: Aim; readonly oddSets: OddSets }[] = [{ oddSets: [] }];
  private mates: number[];

  /** `start` is any perfect matching of the graph. */
  constructor(hasEdge: (one: number, other: number) => boolean, start: readonly number[]) {
    this.size = start.length;
    this.mates = [...start];
    this.droppedAt = new Uint16Array(this.size ** 2);
    for (let one = 0; one < this.size; one++) {
      for (let other = 0; other < one; other++) {
        if (hasEdge(one, other)) this.setDropped(one, other, NEVER);
      }
    }
  }

  /** In one of the best matchings. */
  mateOf(vertex: number): number {
    return defined(this.mates[vertex]);
  }

  /** Keeps the matchings in which `costOf(vertex, its mate)` adds up to least over `vertices`. */
  minimise(aim: Aim, vertices: readonly number[], costOf: Cost): void {
    const step = this.steps.length;
    const total = vertices.reduce((sum, vertex) => sum + costOf(vertex, this.mateOf(vertex)), 0);
    let { oddSets } = defined(this.steps[step - 1]);
    if (total === 0) {
      this.drop(vertices, costOf);
    } else {
      const counts = new Uint8Array(this.size);
      for (const vertex of vertices) counts[vertex] = 1;
      // Leaving an odd set again costs more than any matching could save by it.
      const cost: Cost = (one, other) =>
        this.hasEdge(one, other, step - 1)
          ? (counts[one] ? costOf(one, other) : 0) +
            (counts[other] ? costOf(other, one) : 0) +
            total * crossings(oddSets, one, other)
          : Infinity;
      const best = cheapestMatching(this.size, cost, this.mates);
      if (!('mates' in best)) throw new Error('The best matchings have been lost');
      const inSets = oddSets.flatMap((sets, vertex) => (sets.length > 0 ? [vertex] : []));
      this.drop(new Set([...vertices, ...inSets, ...best.repriced]), best.slack);
      this.mates = [...best.mates];
      oddSets = best.oddSets;
    }
    this.steps.push({ aim, oddSets });
  }

  /** Keeps the matchings that give `vertex` the lowest-numbered mate that any of them does. */
  chooseLowestMate(aim: Aim, vertex: number): void {
    const step = this.steps.length - 1;
    let lowest = 0;
    while (!this.hasEdge(vertex, lowest, step)) lowest++;
    for (const [one, other] of this.shortcut(vertex, lowest, step) ?? []) {
      [this.mates[one], this.mates[other]] = [other, one];
    }
    this.minimise(aim, [vertex], (_, mate) => mate - lowest);
    // Without the mate's other edges, the next choice seldom needs a search.
    this.minimise(aim, [this.mateOf(vertex)], (_, mate) => +(mate !== vertex));
  }

  /**
   * The aim that ruled out the last matching with this edge in which the `settled` vertices keep
   * their mates. Undefined if the graph has no such matching. The edge must not be matched.
   */
  ruledOutBy(one: number, other: number, settled: ReadonlySet<number>): Aim | undefined {
    // It is nearly always the aim that dropped the edge, so the search looks there first.
    const dropped =
      this.steps[defined(this.droppedAt[one * this.size + other])] ?? this.steps.at(-1);
    let refused = this.steps.findIndex(({ aim }) => aim === dropped?.aim);
    let allowed = -1;
    for (let step = refused - 1; step > allowed; step = (allowed + refused) >> 1) {
      if (this.shortcut(one, other, step, settled) || this.canMatch(one, other, step, settled))
        allowed = step;
      else refused = step;
    }
    return this.steps[refused]?.aim;
  }

  /**
   * New pairs that match the two with no loss up to `step`, if that can be done by changing at most
   * three pairs. It usually can, which saves a search.
   */
  private shortcut(
    one: number,
    other: number,
    step: number,
    settled?: ReadonlySet<number>,
  ): Pair[] | undefined {
    const { oddSets } = defined(this.steps[step]);
    const [left, right] = [this.mateOf(one), this.mateOf(other)];
    if (left === other) return [];
    const extra = ([from, to]: Pair): number =>
      2 * crossings(oddSets, from, to) -
      crossings(oddSets, from, this.mateOf(from)) -
      crossings(oddSets, to, this.mateOf(to));
    const lossless = (...pairs: Pair[]): Pair[] | undefined =>
      pairs.reduce((sum, pair) => sum + extra(pair), 0) === 0 ? pairs : undefined;

    let pairs = this.hasEdge(left, right, step) ? lossless([one, other], [left, right]) : undefined;
    for (let third = 0; third < this.size && !pairs; third++) {
      const mate = this.mateOf(third);
      if (!this.hasEdge(left, third, step) || !this.hasEdge(right, mate, step)) continue;
      if (third === one || third === other || third === right || settled?.has(third)) continue;
      pairs = lossless([one, other], [left, third], [right, mate]);
    }
    return pairs;
  }

  private canMatch(
    one: number,
    other: number,
    step: number,
    settled: ReadonlySet<number>,
  ): boolean {
    const { oddSets } = defined(this.steps[step]);
    const forced = this.mates.map((mate, vertex) => (settled.has(vertex) ? mate : -1));
    [forced[one], forced[other]] = [other, one];
    const cost: Cost = (from, to) =>
      forced[from] === to ||
      (forced[from] === -1 && forced[to] === -1 && this.hasEdge(from, to, step))
        ? crossings(oddSets, from, to)
        : Infinity;
    const total = (mates: readonly number[]): number =>
      mates.reduce((sum, mate, vertex) => sum + crossings(oddSets, vertex, mate), 0);
    const best = cheapestMatching(this.size, cost, this.mates);
    return 'mates' in best && total(best.mates) === total(this.mates);
  }

  private hasEdge(one: number, other: number, step: number): boolean {
    return (this.droppedAt[one * this.size + other] ?? 0) > step;
  }

  private drop(vertices: Iterable<number>, excess: Cost): void {
    const step = this.steps.length;
    for (const one of vertices) {
      for (let other = 0; other < this.size; other++) {
        if (this.hasEdge(one, other, step) && excess(one, other) > 0)
          this.setDropped(one, other, step);
      }
    }
  }

  private setDropped(one: number, other: number, step: number): void {
    this.droppedAt[one * this.size + other] = this.droppedAt[other * this.size + one] = step;
  }
}

/** How many of the sets hold one end of the edge and not the other. */
function crossings(oddSets: OddSets, one: number, other: number): number {
  const left = oddSets[one];
  const right = oddSets[other];
  if (!left || !right) return 0;
  let shared = 0;
  while (shared < left.length && left[shared] === right[shared]) shared++;
  return left.length + right.length - 2 * shared;
}
