/**
 * Places a small graph by stress majorisation: vertices that are k edges apart are pulled towards
 * being k lengths apart. It starts from a circle, so the same graph always gets the same places.
 */
import { defined } from '../../defined';
import type { Edge, Vertex } from './graph';

const ROUNDS = 200;
/** The room that a drawing is stretched or squeezed to, unless its vertices would then crowd. */
const ROOM = { x: 380, y: 230 };

interface Spot {
  x: number;
  y: number;
}

/** Between every two vertices, by Floyd and Warshall. Unconnected ones count as 2.5 apart. */
function hopsBetween(
  vertices: readonly Vertex[],
  edges: readonly Edge[],
): (a: number, b: number) => number {
  const count = vertices.length;
  const hops = new Array<number>(count * count).fill(Infinity);
  const at = (a: number, b: number): number => defined(hops[a * count + b]);
  for (const { from, to } of edges) {
    const [a, b] = [vertices.indexOf(from), vertices.indexOf(to)];
    hops[a * count + b] = hops[b * count + a] = 1;
  }
  for (const via of vertices.keys()) {
    for (const a of vertices.keys()) {
      for (const b of vertices.keys())
        hops[a * count + b] = Math.min(at(a, b), at(a, via) + at(via, b));
    }
  }
  return (a, b) => (at(a, b) === Infinity ? 2.5 : at(a, b));
}

/** Turns the longest extent to the horizontal, with the first vertex towards the left. */
function layFlat(spots: readonly Spot[]): Spot[] {
  const mean = (of: (spot: Spot) => number): number =>
    spots.reduce((sum, spot) => sum + of(spot), 0) / spots.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      2 * mean(({ x, y }) => (x - midX) * (y - midY)),
      mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = spots.map(({ x, y }) => ({
    x: (x - midX) * cos + (y - midY) * sin,
    y: (y - midY) * cos - (x - midX) * sin,
  }));
  return (turned[0]?.x ?? 0) > 0 ? turned.map(({ x, y }) => ({ x: -x, y })) : turned;
}

/** `apart` is the least distance between two vertices. The top left corner is at 0, 0. */
export function placeVertices(
  vertices: readonly Vertex[],
  edges: readonly Edge[],
  apart: number,
): Map<Vertex, Spot> {
  const hops = hopsBetween(vertices, edges);
  const spots = vertices.map((_, at) => {
    const angle = (2 * Math.PI * at) / vertices.length;
    return { x: -Math.cos(angle), y: -Math.sin(angle) };
  });
  for (let round = 0; round < ROUNDS && spots.length > 1; round++) {
    for (const [a, spot] of spots.entries()) {
      let [x, y, weights] = [0, 0, 0];
      for (const [b, other] of spots.entries()) {
        if (a === b) continue;
        const [wanted, actual] = [hops(a, b), Math.hypot(spot.x - other.x, spot.y - other.y) || 1];
        x += (other.x + (wanted * (spot.x - other.x)) / actual) / wanted ** 2;
        y += (other.y + (wanted * (spot.y - other.y)) / actual) / wanted ** 2;
        weights += 1 / wanted ** 2;
      }
      [spot.x, spot.y] = [x / weights, y / weights];
    }
  }

  const flat = layFlat(spots);
  for (const axis of ['x', 'y'] as const) {
    const values = flat.map((spot) => spot[axis]);
    const least = Math.min(...values);
    const scale = Math.min(120, ROOM[axis] / (Math.max(...values) - least));
    for (const spot of flat) spot[axis] = (spot[axis] - least) * scale;
  }
  const gaps = flat.flatMap((a, at) =>
    flat.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  const spread = Math.min(4, Math.max(1, apart / Math.min(...gaps)));
  return new Map(
    flat.map(({ x, y }, at) => [
      defined(vertices[at]),
      { x: Math.round(x * spread), y: Math.round(y * spread) },
    ]),
  );
}
