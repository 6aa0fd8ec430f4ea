/** What a graph algorithm keeps as it goes: its table beside the graph, and its queue below. */
import { COMPACT, nodeId, widthFor, type DrawingBuilder } from '../drawing/builder';
import type { Box } from '../drawing/drawing';
import { inLanguage, type LessonLanguage, type Phrase } from '../playback/lesson';
import { byKey, type Edge, type GraphAlgorithm, type Vertex } from './graph';
import { writeEdge } from './syntax';
import { lightestFirst } from './weighted';

export const STATUS_TINTS = { new: undefined, waiting: 'amber', done: 'green' } as const;
const EDGE_TINTS = { new: undefined, chosen: 'green', rejected: 'slate' } as const;

const PER_COLUMN = 12;
const MOST_WAITING = 10;
const LINE = 21;

const FROM: Phrase = ['from', 'desde'];
const QUEUE: Phrase = ['Queue', 'Cola'];

const HEADINGS: Record<
  Exclude<GraphAlgorithm, 'kruskal'>,
  { columns: Phrase[]; waiting: Phrase }
> = {
  'breadth-first': { columns: [['d', 'd'], FROM], waiting: QUEUE },
  'depth-first': { columns: [['turn', 'turno'], FROM], waiting: ['Stack', 'Pila'] },
  dijkstra: { columns: [['d', 'd'], FROM], waiting: QUEUE },
  prim: { columns: [['c', 'c'], FROM], waiting: QUEUE },
  topological: { columns: [['in', 'ent']], waiting: ['Ready', 'Listos'] },
};

interface Notes {
  readonly algorithm: GraphAlgorithm;
  readonly language: LessonLanguage;
  /** The room that the graph takes. */
  readonly right: number;
  readonly bottom: number;
  readonly shown: readonly Vertex[];
  readonly all: readonly Vertex[];
  readonly edges: readonly Edge[];
}

interface TableRow extends Pick<Box, 'tint' | 'emphasis'> {
  readonly id: number;
  readonly cells: readonly string[];
}

function drawTable(
  drawing: DrawingBuilder,
  left: number,
  headings: readonly string[],
  rows: readonly TableRow[],
): void {
  const widths = headings.map((label, column) =>
    COMPACT.widthFor([{ label }, ...rows.map(({ cells }) => ({ label: cells[column] ?? '' }))]),
  );
  const across = widths.reduce((sum, width) => sum + width + 1, 8);
  for (const [at, { id, cells, ...look }] of rows.entries()) {
    let edge = left + Math.floor(at / PER_COLUMN) * across;
    for (const [column, width] of widths.entries()) {
      const frame = { x: edge + width / 2, width, height: LINE - 1 };
      if (at % PER_COLUMN === 0)
        drawing.box(`heading${at}_${column}`, {
          label: headings[column] ?? '',
          role: 'caption',
          ...frame,
          y: -4,
        });
      const y = (1 + (at % PER_COLUMN)) * LINE - 4;
      drawing.box(`note${id}_${column}`, {
        label: cells[column] ?? '',
        role: 'item',
        ...look,
        ...frame,
        y,
      });
      edge += width + 1;
    }
  }
}

export function drawNotes(drawing: DrawingBuilder, notes: Notes): void {
  const { state } = drawing;
  const { algorithm, language } = notes;
  const left = notes.right + 22;
  const emphasisOf = (thing: object): Box['emphasis'] =>
    state.step && state.about.includes(thing) ? 'involved' : undefined;
  if (algorithm === 'kruskal') {
    const rows = lightestFirst(notes.edges).map((edge) => ({
      id: nodeId(edge),
      cells: [writeEdge(edge)],
      tint: EDGE_TINTS[state.read(edge, 'status')],
      emphasis: emphasisOf(edge),
    }));
    drawTable(drawing, left, [inLanguage(['Edges', 'Aristas'], language)], rows);
    return;
  }

  const { columns, waiting } = HEADINGS[algorithm];
  const figureOf = (vertex: Vertex): number | undefined => state.read(vertex, 'figure');
  const rows = notes.shown.map((vertex) => ({
    id: nodeId(vertex),
    cells: [
      vertex.key,
      figureOf(vertex) ?? (algorithm === 'depth-first' ? '–' : '∞'),
      state.read(vertex, 'via')?.key ?? '–',
    ].map(String),
    tint: STATUS_TINTS[state.read(vertex, 'status')],
    emphasis: emphasisOf(vertex),
  }));
  drawTable(drawing, left, ['', ...columns.map((column) => inLanguage(column, language))], rows);

  const isByArrival = algorithm === 'breadth-first' || algorithm === 'depth-first';
  const rank = (vertex: Vertex): number =>
    isByArrival ? state.read(vertex, 'arrival') : (figureOf(vertex) ?? 0);
  const queue = notes.all
    .filter((vertex) => state.read(vertex, 'status') === 'waiting')
    .sort((a, b) => rank(a) - rank(b) || byKey(a, b));
  const label = `${inLanguage(waiting, language)}:`;
  const y = notes.bottom + 26;
  let edge = widthFor([{ label }], 0, 6);
  drawing.box('waiting', { label, role: 'caption', x: edge / 2 - 14, y, width: edge, height: 22 });
  for (const vertex of algorithm === 'depth-first'
    ? queue.slice(-MOST_WAITING)
    : queue.slice(0, MOST_WAITING)) {
    const text = { label: String(vertex.key) };
    const width = COMPACT.widthFor([text]);
    drawing.box(`waiting${nodeId(vertex)}`, {
      ...text,
      role: 'item',
      tint: 'amber',
      x: edge + width / 2 - 12,
      y,
      width,
      height: 22,
    });
    edge += width + 2;
  }
  if (queue.length > MOST_WAITING)
    drawing.box('more', {
      label: `+${queue.length - MOST_WAITING}`,
      role: 'caption',
      x: edge + 12,
      y,
      width: 44,
      height: 22,
    });
}
