/**
 * Orthogonal matrix: a node for every cell, linked up, down, left and right. A header starts each
 * row and each column, and the two lines of headers meet at a corner node. Positions count from 0.
 *
 * Invariant: headers and cells form one full grid, in which `left` mirrors `right` and `up` mirrors
 * `down`, and links past an edge are null. The two arrays list the headers in order.
 *
 *     cellAt, get, set             O(rows); O(1) beside the cell last visited
 *     forEachIn                    cellAt, plus the cells visited
 *     insert or delete a row       O(rows + columns), and likewise a column; no other cell moves
 */
import { defined } from '../../defined';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';

export class MatrixNode<Item> {
  item: Item | undefined = undefined;
  up: MatrixNode<Item> | null = null;
  down: MatrixNode<Item> | null = null;
  left: MatrixNode<Item> | null = null;
  right: MatrixNode<Item> | null = null;
  /**
   * The node's headers. It keeps these and not coordinates, which inserting a line would change.
   */
  readonly row: MatrixNode<Item>;
  readonly column: MatrixNode<Item>;

  /** A header is its own row or column, and the corner is both. */
  constructor(row?: MatrixNode<Item>, column?: MatrixNode<Item>) {
    this.row = row ?? this;
    this.column = column ?? this;
  }
}

export interface Area {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

/** The pointer names for a row and for a column, so that one algorithm serves both. */
const ROW = {
  name: 'row',
  headers: 'rowHeaders',
  before: 'up',
  after: 'down',
  back: 'left',
  along: 'right',
} as const;
const COLUMN = {
  name: 'column',
  headers: 'columnHeaders',
  before: 'left',
  after: 'right',
  back: 'up',
  along: 'down',
} as const;
type Axis = typeof ROW | typeof COLUMN;

export type MatrixMarks = {
  'new-row': [header: MatrixNode<unknown>];
  'new-column': [header: MatrixNode<unknown>];
  'new-cell': [cell: MatrixNode<unknown>];
  'delete-line': [header: MatrixNode<unknown>];
  'bypass-cell': [node: MatrixNode<unknown>];
  'line-gone': [header: MatrixNode<unknown>];
  'fill-cell': [cell: MatrixNode<unknown>, item: unknown];
  'empty-cell': [cell: MatrixNode<unknown>, item: unknown];
};

const mark = marker<MatrixMarks>();

export class OrthogonalMatrix<Item> extends Structure {
  override readonly stepsByPointer = true;
  readonly corner = new MatrixNode<Item>();
  rowHeaders: readonly MatrixNode<Item>[] = [];
  columnHeaders: readonly MatrixNode<Item>[] = [];
  /** The cell last visited. Edits come in runs, so the next one is usually a hop away. */
  private lastVisited: { node: MatrixNode<Item>; row: number; column: number } | undefined;

  constructor(rows: number, columns: number) {
    super();
    // Inserting the columns one by one would copy their array each time.
    const headers = Array.from({ length: columns }, () => new MatrixNode(this.corner));
    headers.forEach((header, at) => this.linkAfter(COLUMN, headers[at - 1] ?? this.corner, header));
    this.columnHeaders = headers;
    this.insertRows(0, rows);
  }

  get rows(): number {
    return this.rowHeaders.length;
  }

  get columns(): number {
    return this.columnHeaders.length;
  }

  /** Throws outside the matrix. */
  cellAt(row: number, column: number): MatrixNode<Item> {
    const header = this.columnHeaders[column];
    if (!header || !this.rowHeaders[row]) throw new RangeError(`No cell at ${row}, ${column}`);
    const at = (this.lastVisited ??= { node: header, row: -1, column });
    if (Math.abs(at.row - row) + Math.abs(at.column - column) > row + 1) {
      at.node = header;
      at.row = -1;
      at.column = column;
    }
    for (; at.row < row; at.row++) at.node = defined(at.node.down);
    for (; at.row > row; at.row--) at.node = defined(at.node.up);
    for (; at.column < column; at.column++) at.node = defined(at.node.right);
    for (; at.column > column; at.column--) at.node = defined(at.node.left);
    return at.node;
  }

  get(row: number, column: number): Item | undefined {
    return this.cellAt(row, column).item;
  }

  /** `undefined` empties the cell. Returns what it held. */
  set(row: number, column: number, item: Item | undefined): Item | undefined {
    const cell = this.cellAt(row, column);
    const old = cell.item;
    if (item === old) return old;
    mark(this, item === undefined ? 'empty-cell' : 'fill-cell', cell, item ?? old);
    this.write(cell, 'item', item);
    return old;
  }

  /** Visits, row by row, the occupied cells of the part of an area that is inside the matrix. */
  forEachIn(area: Area, visit: (item: Item, row: number, column: number) => void): void {
    const firstColumn = Math.max(area.column, 0);
    const endColumn = Math.min(area.column + area.columns, this.columns);
    const endRow = Math.min(area.row + area.rows, this.rows);
    if (firstColumn >= endColumn) return;
    for (let row = Math.max(area.row, 0); row < endRow; row++) {
      let cell: MatrixNode<Item> | null = this.cellAt(row, firstColumn);
      for (let column = firstColumn; cell && column < endColumn; column++, cell = cell.right) {
        if (cell.item !== undefined) visit(cell.item, row, column);
      }
    }
  }

  forEach(visit: (item: Item, row: number, column: number) => void): void {
    this.forEachIn({ row: 0, column: 0, rows: this.rows, columns: this.columns }, visit);
  }

  /** The first new row takes position `at`. */
  insertRows(at: number, count = 1): void {
    for (let added = 0; added < count; added++) this.insertLine(ROW, at + added);
  }

  insertColumns(at: number, count = 1): void {
    for (let added = 0; added < count; added++) this.insertLine(COLUMN, at + added);
  }

  /** Returns what each of its cells held, from left to right. */
  deleteRow(at: number): (Item | undefined)[] {
    return this.deleteLine(ROW, at);
  }

  /** Returns what each of its cells held, from top to bottom. */
  deleteColumn(at: number): (Item | undefined)[] {
    return this.deleteLine(COLUMN, at);
  }

  check(): void {
    const columns = [this.corner, ...this.columnHeaders];
    let above: MatrixNode<Item>[] = [];
    for (const header of [this.corner, ...this.rowHeaders]) {
      const line: MatrixNode<Item>[] = [];
      for (let node: MatrixNode<Item> | null = header; node; node = node.right) {
        const up = above[line.length] ?? null;
        ensure(node.row === header && node.column === columns[line.length], 'a node is in place');
        ensure(node.left === (line.at(-1) ?? null), 'left mirrors right');
        ensure(node.up === up && (!up || up.down === node), 'up mirrors down');
        line.push(node);
      }
      ensure(line.length === columns.length, 'every row is full');
      above = line;
    }
    ensure(
      above.every((node) => !node.down),
      'nothing hangs below the last row',
    );
  }

  /** Walks the line before the new one, header first, and links a new node after each of its own. */
  private insertLine(axis: Axis, at: number): void {
    const headers = this[axis.headers];
    const lineBefore = at === 0 ? this.corner : headers[at - 1];
    if (!lineBefore) throw new RangeError(`No ${axis.name} ${at}`);
    const { corner } = this;
    const header = axis === ROW ? new MatrixNode(undefined, corner) : new MatrixNode(corner);
    this.lastVisited = undefined;
    mark(this, `new-${axis.name}`, header);
    this.write(this, axis.headers, headers.toSpliced(at, 0, header));
    this.linkAfter(axis, lineBefore, header);

    let last = header;
    for (let before = lineBefore[axis.along]; before; before = before[axis.along]) {
      const cell =
        axis === ROW ? new MatrixNode(header, before.column) : new MatrixNode(before.row, header);
      mark(this, 'new-cell', cell);
      this.point(cell, axis.back, last);
      this.point(last, axis.along, cell);
      this.linkAfter(axis, before, cell);
      last = cell;
    }
  }

  private linkAfter(axis: Axis, before: MatrixNode<Item>, node: MatrixNode<Item>): void {
    const after = before[axis.after];
    this.point(node, axis.before, before);
    this.point(node, axis.after, after);
    this.point(before, axis.after, node);
    if (after) this.point(after, axis.before, node);
  }

  /** Makes the neighbours on either side of each node of the line point at each other. */
  private deleteLine(axis: Axis, at: number): (Item | undefined)[] {
    const headers = this[axis.headers];
    const header = headers[at];
    if (!header) throw new RangeError(`No ${axis.name} ${at}`);
    this.lastVisited = undefined;
    mark(this, 'delete-line', header);
    const items: (Item | undefined)[] = [];
    for (let node: MatrixNode<Item> | null = header; node; node = node[axis.along]) {
      const before = defined(node[axis.before]);
      const after = node[axis.after];
      mark(this, 'bypass-cell', node);
      this.point(before, axis.after, after);
      if (after) this.point(after, axis.before, before);
      if (node !== header) items.push(node.item);
    }
    mark(this, 'line-gone', header);
    this.write(this, axis.headers, headers.toSpliced(at, 1));
    return items;
  }
}
