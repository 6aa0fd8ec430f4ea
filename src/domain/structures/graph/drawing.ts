import { defined } from '../../defined';
import { COMPACT, drawerOf, nodeId, type Drawer, type DrawingBuilder } from '../drawing/builder';
import { search } from '../drawing/window';
import type { LessonLanguage } from '../playback/lesson';
import type { MarkedState } from '../playback/state-at-step';
import { byKey, type Edge, type Graph, type Vertex } from './graph';
import { placeVertices } from './layout';
import { GRAPH_LESSON, type AllGraphMarks } from './lesson';
import { drawNotes, STATUS_TINTS } from './notes-drawing';
import { writeEdge } from './syntax';

/** A graph of up to this many vertices is drawn whole. Of a larger one, those near the action. */
const MOST_WHOLE = 40;
const WINDOW = 14;

const isEdge = (thing: unknown): thing is Edge =>
  typeof thing === 'object' && thing !== null && 'isDirected' in thing;
const isVertex = (thing: unknown): thing is Vertex =>
  typeof thing === 'object' && thing !== null && 'touching' in thing;

function around(centre: Vertex): Vertex[] {
  const near = new Set([centre]);
  for (const vertex of near) {
    for (const { from, to } of vertex.touching) {
      if (near.size >= WINDOW) return [...near];
      near.add(from).add(to);
    }
  }
  return [...near];
}

/** A whole graph that is too large to lay out, in rows, for a saved file. */
function inRows(vertices: readonly Vertex[], pitch: number): Map<Vertex, { x: number; y: number }> {
  const perRow = Math.ceil(Math.sqrt(vertices.length));
  return new Map(
    vertices.map((vertex, at) => [
      vertex,
      { x: (at % perRow) * pitch, y: Math.floor(at / perRow) * pitch },
    ]),
  );
}

function drawEdge(
  drawing: DrawingBuilder,
  edge: Edge,
  [a, b]: { x: number; y: number }[],
  isPaired: boolean,
): void {
  const status = drawing.state.read(edge, 'status');
  const isActive = drawing.state.step !== undefined && drawing.state.about[0] === edge;
  const role = !edge.isDirected ? 'line' : isPaired ? 'paired' : 'edge';
  const standing = status === 'new' ? undefined : status;
  drawing.line(edge.from, edge.to, {
    name: edge.isDirected ? 'arc' : 'edge',
    role,
    turn: nodeId(edge),
    isChanged: isActive,
    standing,
  });
  if (edge.weight === undefined || !a || !b) return;
  // Off the middle, where two diagonals would put their weights on top of each other.
  const share = isPaired ? 0.33 : 0.42;
  const text = { label: String(edge.weight) };
  const place = {
    x: Math.round(a.x + (b.x - a.x) * share),
    y: Math.round(a.y + (b.y - a.y) * share),
  };
  drawing.box(edge, {
    ...text,
    spoken: writeEdge(edge),
    role: 'weight',
    ...place,
    width: COMPACT.widthFor([text]) - 6,
    height: 16,
  });
}

export function graphDrawer(graph: Graph, language: LessonLanguage): Drawer {
  /**
   * Every vertex and edge that exists at any step of the operation, so that the layout keeps still.
   */
  function everything(state: MarkedState<AllGraphMarks>): { vertices: Vertex[]; edges: Edge[] } {
    const mentioned = state.steps.map(({ mark }) => mark?.about[0]);
    return {
      vertices: [...new Set([...graph.vertices.values(), ...mentioned.filter(isVertex)])],
      edges: [...new Set([...graph.edges, ...mentioned.filter(isEdge)])],
    };
  }

  return drawerOf<AllGraphMarks>({
    source: graph,
    lesson: GRAPH_LESSON,
    nameOf: (thing) => (isEdge(thing) ? writeEdge(thing) : String((thing as Vertex).key)),
    draw(drawing, state, viewpoint) {
      const all = everything(state);
      const isPresent = (thing: Vertex | Edge): boolean => state.read(thing, 'isPresent');
      const found = search(
        viewpoint,
        () => all.vertices.filter(isPresent),
        ({ key }) => String(key),
      );
      const isWhole = viewpoint === 'whole' || all.vertices.length <= MOST_WHOLE;
      const centre =
        found ?? state.about.find(isVertex) ?? state.about.find(isEdge)?.from ?? all.vertices[0];
      const vertices = (isWhole || !centre ? all.vertices : around(centre)).sort(byKey);
      const shown = new Set(vertices);
      const edges = all.edges.filter(({ from, to }) => shown.has(from) && shown.has(to));
      const width = COMPACT.widthFor(vertices.map(({ key }) => ({ label: String(key) }))) + 2;
      const places =
        vertices.length <= MOST_WHOLE
          ? placeVertices(vertices, edges, width + 26)
          : inRows(vertices, width + 60);

      const room = { right: 0, bottom: 0 };
      for (const [vertex, { x, y }] of places) {
        [room.right, room.bottom] = [
          Math.max(room.right, x + width / 2),
          Math.max(room.bottom, y + 13),
        ];
        if (!isPresent(vertex)) continue;
        const tint = STATUS_TINTS[state.read(vertex, 'status')];
        const emphasis = vertex === found ? 'found' : undefined;
        drawing.box(vertex, {
          label: String(vertex.key),
          role: 'item',
          tint,
          x,
          y,
          width,
          height: 26,
          emphasis,
        });
      }
      for (const edge of edges.filter(isPresent)) {
        const ends = [edge.from, edge.to].map((end) => defined(places.get(end)));
        drawEdge(drawing, edge, ends, edge.isDirected && edge.to.out.has(edge.from));
      }
      const algorithm = state.read(graph, 'algorithm');
      if (algorithm) {
        drawNotes(drawing, {
          algorithm,
          language,
          ...room,
          shown: vertices.filter(isPresent),
          all: all.vertices,
          edges: edges.filter(isPresent),
        });
      }
      return isWhole
        ? {}
        : {
            note: { code: 'vertices', numbers: [vertices.length, all.vertices.length] },
            moves: {},
          };
    },
  });
}
