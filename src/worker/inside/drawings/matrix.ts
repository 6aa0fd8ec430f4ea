import { defined } from '../../../domain/defined';
import { MatrixNode, type OrthogonalMatrix } from '../../../domain/structures/orthogonal-matrix';
import type { Depiction, LookOf } from '../exhibit';
import type { Box, Look } from '../graph';
import type { Moment } from '../moment';
import { TWO_LINES, widthFor } from '../sketch';
import type { Terms } from '../view';
import { framingOfArea, search, spanOf, type Span } from '../window';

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

/** The matrix at one moment: its headers, and where each node lies under them. */
class Lattice<Item> {
  readonly rows: readonly MatrixNode<Item>[];
  readonly columns: readonly MatrixNode<Item>[];
  private readonly indices = new Map<MatrixNode<Item>, number>();

  constructor(
    private readonly matrix: OrthogonalMatrix<Item>,
    private readonly moment: Moment,
  ) {
    this.rows = moment.read(matrix, 'rowHeaders');
    this.columns = moment.read(matrix, 'columnHeaders');
    // A line that has just been added or dropped is still where the action is.
    const lists = (moment.nearest?.writes ?? []).flatMap(({ from, to }) => [from, to]);
    for (const headers of [...lists, this.rows, this.columns]) {
      if (!Array.isArray(headers)) continue;
      (headers as MatrixNode<Item>[]).forEach((header, index) => this.indices.set(header, index));
    }
  }

  spotOf({ row, column }: MatrixNode<Item>): Spot {
    return { row: this.indices.get(row) ?? -1, column: this.indices.get(column) ?? -1 };
  }

  /** Follows the pointers both ways, because a line being linked or unlinked hangs by only one. */
  nodesIn(rows: Span, columns: Span): Set<MatrixNode<Item>> {
    const nodes = new Set([this.matrix.corner]);
    const walk = (header: MatrixNode<Item>, way: 'right' | 'down', { start, end }: Span): void => {
      let node: MatrixNode<Item> | null = header;
      for (; node; node = this.moment.read(node, way)) {
        const index = this.spotOf(node)[way === 'right' ? 'column' : 'row'];
        if (index >= end) break;
        if (node === header || index >= start) nodes.add(node);
      }
    };
    for (const header of this.columns.slice(columns.start, columns.end)) nodes.add(header);
    for (const header of this.rows.slice(rows.start, rows.end)) walk(header, 'right', columns);
    for (const header of this.columns.slice(columns.start, columns.end)) walk(header, 'down', rows);
    return nodes;
  }

  *occupied(): Generator<MatrixNode<Item>> {
    for (const header of this.rows) {
      let node = this.moment.read(header, 'right');
      for (; node; node = this.moment.read(node, 'right')) {
        if (this.moment.read(node, 'item') !== undefined) yield node;
      }
    }
  }
}

function windowOver(lines: readonly unknown[]): number {
  return lines.length <= SMALL ? SMALL : WINDOW;
}

function holds({ start, end }: Span, index: number): boolean {
  return index === -1 || (index >= start && index < end);
}

/** The centre of each line, headers first. Lines left out before the window leave a wider gap. */
function centres(sizes: readonly number[], { start }: Span): number[] {
  let edge = 0;
  return sizes.map((size, index) => {
    const centre = edge + size / 2;
    edge += size + GAP + (index === 0 && start > 0 ? 16 : 0);
    return centre;
  });
}

/** `home` is where the window rests while nothing is happening. */
export function depictMatrix<Item>(
  matrix: OrthogonalMatrix<Item>,
  lookOf: LookOf<Item>,
  terms: Terms,
  home: () => Spot | undefined,
): Depiction {
  function faceOf(node: MatrixNode<Item>, spot: Spot, moment: Moment): Look & Pick<Box, 'role'> {
    const { row, column } = spot;
    if (row < 0 || column < 0) {
      if (row === column) return { label: '◆', role: 'header' };
      const detail = row < 0 ? terms.column : terms.row;
      return { label: String(Math.max(row, column) + 1), detail, role: 'header' };
    }
    const item = moment.read(node, 'item');
    if (item === undefined) return { label: `${row + 1}, ${column + 1}`, role: 'empty' };
    return { ...lookOf(item, moment), role: 'item' };
  }

  return {
    source: matrix,
    nameOf(thing, moment) {
      if (!isNode<Item>(thing)) return lookOf(thing as Item, moment).label;
      const { row, column } = new Lattice(matrix, moment).spotOf(thing);
      if (row >= 0 && column >= 0) return `(${row + 1}, ${column + 1})`;
      if (row === column) return terms.corner;
      return row < 0 ? `${terms.theColumn} ${column + 1}` : `${terms.theRow} ${row + 1}`;
    },
    draw(sketch, moment, viewpoint) {
      const lattice = new Lattice(matrix, moment);
      const found = search(
        viewpoint,
        () => lattice.occupied(),
        (node) => lookOf(defined(moment.read(node, 'item')), moment).label,
      );
      const [subject] = moment.about;
      const target = found ?? (isNode<Item>(subject) ? subject : undefined);
      const focus = target ? lattice.spotOf(target) : (home() ?? { row: 0, column: 0 });
      const rows = spanOf(
        lattice.rows.length,
        windowOver(lattice.rows),
        focus.row,
        viewpoint,
        'row',
      );
      const columns = spanOf(
        lattice.columns.length,
        windowOver(lattice.columns),
        focus.column,
        viewpoint,
        'column',
      );

      const nodes = lattice.nodesIn(rows, columns);
      // No pointer leads to a cell that has only just been made.
      if (moment.beat?.mark?.name === 'new-cell' && isNode<Item>(subject)) nodes.add(subject);
      const cells = [...nodes].flatMap((node) => {
        const spot = lattice.spotOf(node);
        if (!holds(rows, spot.row) || !holds(columns, spot.column)) return [];
        const row = Math.max(0, spot.row - rows.start + 1);
        const column = Math.max(0, spot.column - columns.start + 1);
        return [{ node, row, column, face: faceOf(node, spot, moment) }];
      });

      const widths = new Array<number>(columns.end - columns.start + 1).fill(HEADER);
      for (const { column, face } of cells) widths[column] = widthFor([face], widths[column]);
      const xs = centres(widths, columns);
      const ys = centres(new Array<number>(rows.end - rows.start + 1).fill(TWO_LINES), rows);
      for (const { node, row, column, face } of cells) {
        const place = { x: defined(xs[column]), y: defined(ys[row]) };
        const size = { width: defined(widths[column]), height: TWO_LINES };
        const isFilled = moment.hasChanged(node, 'item') && node !== subject;
        const emphasis = node === found ? 'found' : isFilled ? 'involved' : undefined;
        sketch.box(node, { ...face, ...place, ...size, emphasis });
        sketch.pointer(node, 'right', 'forward');
        sketch.pointer(node, 'down', 'forward');
        sketch.pointer(node, 'left', 'back');
        sketch.pointer(node, 'up', 'back');
      }
      return framingOfArea(rows, columns);
    },
  };
}

function isNode<Item>(thing: unknown): thing is MatrixNode<Item> {
  return thing instanceof MatrixNode;
}
