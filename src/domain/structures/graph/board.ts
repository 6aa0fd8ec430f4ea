import { defined } from '../../defined';
import type { BenchKey } from '../keys';
import { SPOT, spotWidth, type Board, type BoardPoint, type Spot } from '../practice/board';
import { byKey, type Edge, type Graph, type Vertex } from './graph';
import { placeVertices } from './layout';
import { writeEdge } from './syntax';

type Places = ReadonlyMap<Vertex, BoardPoint>;

const MOST_RETRIED = 12;

/** An edge's name: no weight, and its ends in key order unless it has a direction. */
export function edgeName({ from, to, isDirected }: Edge): string {
  const [a, b] = isDirected || byKey(from, to) < 0 ? [from, to] : [to, from];
  return `${a.key}${isDirected ? '>' : '-'}${b.key}`;
}

function crossings(edges: readonly Edge[], places: Places): number {
  const side = ({ from, to }: Edge, vertex: Vertex): number => {
    const [a, b, c] = [
      defined(places.get(from)),
      defined(places.get(to)),
      defined(places.get(vertex)),
    ];
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  };
  const parts = (edge: Edge, other: Edge): boolean =>
    side(edge, other.from) * side(edge, other.to) < 0;
  return edges.flatMap((edge) => edges.filter((other) => parts(edge, other) && parts(other, edge)))
    .length;
}

/** Round a circle, spreading out both ways from one vertex. */
function ringFrom(first: Vertex, all: readonly Vertex[]): Vertex[] {
  const near = new Set([first]);
  for (const { touching } of near) for (const { from, to } of touching) near.add(from).add(to);
  const order = [...new Set([...near, ...all])];
  return [
    ...order.filter((_, at) => at % 2 === 0),
    ...order.filter((_, at) => at % 2 === 1).reverse(),
  ];
}

const laidOut = new WeakMap<Graph, Places>();

/** Of a few layouts, the one with the fewest crossings: weights are hard to read, and to press, where edges cross. */
function placesIn(graph: Graph, apart: number): Places {
  const known = laidOut.get(graph);
  if (known) return known;
  const [vertices, edges] = [[...graph.vertices.values()].sort(byKey), [...graph.edges]];
  let best = placeVertices(vertices, edges, apart);
  for (const first of vertices.length <= MOST_RETRIED ? vertices : []) {
    if (crossings(edges, best) === 0) break;
    const other = placeVertices(ringFrom(first, vertices), edges, apart);
    if (crossings(edges, other) < crossings(edges, best)) best = other;
  }
  laidOut.set(graph, best);
  return best;
}

/** Either its vertices or its edges can be pressed. `taken` are the edges to stress. */
export function graphFigure(
  graph: Graph,
  presses: 'vertices' | 'edges',
  taken: readonly BenchKey[] = [],
): Board<never> {
  const [vertices, edges] = [[...graph.vertices.values()].sort(byKey), [...graph.edges]];
  const width = spotWidth(vertices.map(({ key }) => key));
  const places = placesIn(graph, width + SPOT + 24);
  const spots = vertices.map((vertex): Spot<never> => ({
    ...defined(places.get(vertex)),
    id: `vertex ${vertex.key}`,
    label: String(vertex.key),
    name: `${vertex.key}: ${[...vertex.out.values()].map(writeEdge).join(', ')}`,
    look: 'node',
    width,
    token: presses === 'vertices' ? vertex.key : undefined,
  }));
  const lines = edges.map((edge) => {
    const [from, to] = [defined(places.get(edge.from)), defined(places.get(edge.to))];
    const along = (share: number): BoardPoint => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    const room = ({ x, y }: BoardPoint): number =>
      Math.min(SPOT + 4, ...spots.map((other) => Math.hypot(other.x - x, other.y - y)));
    if (edge.weight !== undefined || presses === 'edges') {
      spots.push({
        ...defined([0.5, 0.4, 0.6, 0.3, 0.7].map(along).sort((a, b) => room(b) - room(a))[0]),
        id: `edge ${edgeName(edge)}`,
        label: String(edge.weight ?? ''),
        name: writeEdge(edge),
        look: presses === 'edges' ? 'weight' : 'caption',
        width: spotWidth([edge.weight]),
        token: presses === 'edges' ? edgeName(edge) : undefined,
      });
    }
    return { from, to, isArrow: edge.isDirected, isTaken: taken.includes(edgeName(edge)) };
  });
  return { spots, lines };
}
