import { defined } from '../../defined';
import {
  drawerOf,
  TWO_LINES,
  widthFor,
  type Drawer,
  type InParts,
  type TextOf,
} from '../drawing/builder';
import type { Box, BoxText } from '../drawing/drawing';
import { noteOnArea, search, spanOf, type WindowSpan } from '../drawing/window';
import type { LessonLanguage } from '../playback/lesson';
import type { StateAtStep } from '../playback/state-at-step';
import { MATRIX_LESSON, MATRIX_TERMS } from './lesson';
import { MatrixNode, type MatrixMarks, type OrthogonalMatrix } from './orthogonal-matrix';

/** Up to this many rows, or columns, are all drawn, and more through a smaller window. */
const SMALL = 12;
const WINDOW = 8;
const GAP = 30;
const HEADER = 44;

/** From 0; a header lies at −1. */
interface Spot {
  readonly row: number;
  readonly column: number;
}

/** The matrix at one state: its headers, and where each node lies under them. */
class Grid<Item> {
  readonly rows: readonly MatrixNode<Item>[];
  readonly columns: readonly MatrixNode<Item>[];
  private readonly indices = new Map<MatrixNode<Item>, number>();

  constructor(
    private readonly matrix: OrthogonalMatrix<Item>,
    private readonly state: StateAtStep,
  ) {
    this.rows = state.read(matrix, 'rowHeaders');
    this.columns = state.read(matrix, 'columnHeaders');
    // Also index the headers before and after this step, so that a line just added or deleted has a
    // place.
    const lists = (state.nearest?.writes ?? []).flatMap(({ from, to }) => [from, to]);
    for (const headers of [...lists, this.rows, this.columns]) {
      if (!Array.isArray(headers)) continue;
      (headers as MatrixNode<Item>[]).forEach((header, index) => this.indices.set(header, index));
    }
  }

  spotOf({ row, column }: MatrixNode<Item>): Spot {
    return { row: this.indices.get(row) ?? -1, column: this.indices.get(column) ?? -1 };
  }

  /** Follows the pointers both ways, because a line being linked or unlinked hangs by only one. */
  *nodesIn(rows: WindowSpan, columns: WindowSpan): InParts<Set<MatrixNode<Item>>> {
    const nodes = new Set([this.matrix.corner]);
    const walk = (
      header: MatrixNode<Item>,
      way: 'right' | 'down',
      { start, end }: WindowSpan,
    ): void => {
      let node: MatrixNode<Item> | null = header;
      for (; node; node = this.state.read(node, way)) {
        const index = this.spotOf(node)[way === 'right' ? 'column' : 'row'];
        if (index >= end) break;
        if (node === header || index >= start) nodes.add(node);
      }
    };
    for (const header of this.columns.slice(columns.start, columns.end)) nodes.add(header);
    for (const header of this.rows.slice(rows.start, rows.end)) {
      walk(header, 'right', columns);
      yield;
    }
    for (const header of this.columns.slice(columns.start, columns.end)) {
      walk(header, 'down', rows);
      yield;
    }
    return nodes;
  }

  *occupied(): Generator<MatrixNode<Item>> {
    for (const header of this.rows) {
      let node = this.state.read(header, 'right');
      for (; node; node = this.state.read(node, 'right')) {
        if (this.state.read(node, 'item') !== undefined) yield node;
      }
    }
  }
}

function windowOver(lines: readonly unknown[]): number {
  return lines.length <= SMALL ? SMALL : WINDOW;
}

function holds({ start, end }: WindowSpan, index: number): boolean {
  return index === -1 || (index >= start && index < end);
}

/** The centre of each line, headers first. Lines left out before the window leave a wider gap. */
function centres(sizes: readonly number[], { start }: WindowSpan): number[] {
  let edge = 0;
  return sizes.map((size, index) => {
    const centre = edge + size / 2;
    edge += size + GAP + (index === 0 && start > 0 ? 16 : 0);
    return centre;
  });
}

/** `home` is where the window rests while nothing is happening. */
export function matrixDrawer<Item>(
  matrix: OrthogonalMatrix<Item>,
  textOf: TextOf<Item>,
  language: LessonLanguage,
  home: () => Spot | undefined,
): Drawer {
  const terms = MATRIX_TERMS[language];
  function contentOf(
    node: MatrixNode<Item>,
    spot: Spot,
    state: StateAtStep,
  ): BoxText & Pick<Box, 'role'> {
    const { row, column } = spot;
    if (row < 0 || column < 0) {
      if (row === column) return { label: '◆', role: 'header' };
      const detail = row < 0 ? terms.column : terms.row;
      return { label: String(Math.max(row, column) + 1), detail, role: 'header' };
    }
    const item = state.read(node, 'item');
    if (item === undefined) return { label: `${row + 1}, ${column + 1}`, role: 'empty' };
    return { ...textOf(item, state), role: 'item' };
  }

  return drawerOf<MatrixMarks>({
    source: matrix,
    lesson: MATRIX_LESSON,
    nameOf(thing, state) {
      if (!isNode<Item>(thing)) return textOf(thing as Item, state).label;
      const { row, column } = new Grid(matrix, state).spotOf(thing);
      if (row >= 0 && column >= 0) return `(${row + 1}, ${column + 1})`;
      if (row === column) return terms.corner;
      return row < 0 ? `${terms.theColumn} ${column + 1}` : `${terms.theRow} ${row + 1}`;
    },
    *draw(drawing, state, viewpoint) {
      const grid = new Grid(matrix, state);
      const found = search(
        viewpoint,
        () => grid.occupied(),
        (node) => textOf(defined(state.read(node, 'item')), state).label,
      );
      const [subject] = state.about;
      const target = found ?? (isNode<Item>(subject) ? subject : undefined);
      const focus = target ? grid.spotOf(target) : (home() ?? { row: 0, column: 0 });
      const rows = spanOf(grid.rows.length, windowOver(grid.rows), focus.row, viewpoint, 'row');
      const columns = spanOf(
        grid.columns.length,
        windowOver(grid.columns),
        focus.column,
        viewpoint,
        'column',
      );

      const nodes = yield* grid.nodesIn(rows, columns);
      // No pointer leads to a cell that has only just been made.
      if (state.mark?.name === 'new-cell' && isNode<Item>(subject)) nodes.add(subject);
      const cells: (Spot & { node: MatrixNode<Item>; content: BoxText & Pick<Box, 'role'> })[] = [];
      const widths = new Array<number>(columns.end - columns.start + 1).fill(HEADER);
      for (const node of nodes) {
        const spot = grid.spotOf(node);
        if (!holds(rows, spot.row) || !holds(columns, spot.column)) continue;
        const row = Math.max(0, spot.row - rows.start + 1);
        const column = Math.max(0, spot.column - columns.start + 1);
        const content = contentOf(node, spot, state);
        cells.push({ node, row, column, content });
        widths[column] = widthFor([content], widths[column]);
        yield;
      }

      const xs = centres(widths, columns);
      const ys = centres(new Array<number>(rows.end - rows.start + 1).fill(TWO_LINES), rows);
      for (const { node, row, column, content } of cells) {
        const place = { x: defined(xs[column]), y: defined(ys[row]) };
        const size = { width: defined(widths[column]), height: TWO_LINES };
        const isFilled = state.hasChanged(node, 'item') && node !== subject;
        const emphasis = node === found ? 'found' : isFilled ? 'involved' : undefined;
        drawing.box(node, { ...content, ...place, ...size, emphasis });
        drawing.pointer(node, 'right', 'forward');
        drawing.pointer(node, 'down', 'forward');
        drawing.pointer(node, 'left', 'back');
        drawing.pointer(node, 'up', 'back');
        yield;
      }
      return noteOnArea(rows, columns);
    },
  });
}

function isNode<Item>(thing: unknown): thing is MatrixNode<Item> {
  return thing instanceof MatrixNode;
}
