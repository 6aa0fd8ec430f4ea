import { CODE } from './constants';
import { positionOf, type Grid, type Position } from './layout';

/** The cells between two opposite corners, given in any order. */
export interface CellArea {
  readonly from: Position;
  readonly to: Position;
}

export type Shape =
  | ({ readonly type: 'line' } & CellArea)
  | ({ readonly type: 'rectangle' } & CellArea)
  | { readonly type: 'fill'; readonly to: Position };

export function isOnBoard(
  { rows, columns }: Pick<Grid, 'rows' | 'columns'>,
  { row, column }: Position,
): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

export function isFree(board: Grid, at: Position): boolean {
  return isOnBoard(board, at) && board.cells[at.row * board.columns + at.column] === CODE.empty;
}

export function topLeft({ from, to }: CellArea): Position {
  return { row: Math.min(from.row, to.row), column: Math.min(from.column, to.column) };
}

/** The board's cells that a shape covers, each once, in the order in which they are filled. */
export function cellsOf(board: Grid, shape: Shape): Position[] {
  switch (shape.type) {
    case 'line':
      return line(shape).filter((at) => isOnBoard(board, at));
    case 'rectangle':
      return rectangle(board, shape);
    case 'fill':
      return flood(board, shape.to);
  }
}

/** Every cell that a straight line crosses. Each shares a side with the one before it. */
function line({ from, to }: CellArea): Position[] {
  const height = Math.abs(to.row - from.row);
  const width = Math.abs(to.column - from.column);
  const cells = [from];
  for (let down = 0, across = 0; down < height || across < width;) {
    // Whichever grid line comes first: (across + ½) / width against (down + ½) / height.
    if ((2 * across + 1) * height < (2 * down + 1) * width) across++;
    else down++;
    cells.push({
      row: from.row + down * Math.sign(to.row - from.row),
      column: from.column + across * Math.sign(to.column - from.column),
    });
  }
  return cells;
}

/** In reading order. */
export function rectangle(board: Pick<Grid, 'rows' | 'columns'>, area: CellArea): Position[] {
  const first = topLeft(area);
  const lastRow = Math.min(Math.max(area.from.row, area.to.row), board.rows - 1);
  const lastColumn = Math.min(Math.max(area.from.column, area.to.column), board.columns - 1);
  const cells: Position[] = [];
  for (let row = Math.max(first.row, 0); row <= lastRow; row++) {
    for (let column = Math.max(first.column, 0); column <= lastColumn; column++) {
      cells.push({ row, column });
    }
  }
  return cells;
}

/** The cells that hold the same kind as `start` and are joined to it, in reading order. */
function flood(board: Grid, start: Position): Position[] {
  if (!isOnBoard(board, start)) return [];
  const { columns, cells } = board;
  const first = start.row * columns + start.column;
  const reached = new Uint8Array(cells.length);
  const pending: number[] = [];
  const reach = (index: number): void => {
    if (cells[index] !== cells[first] || reached[index]) return;
    reached[index] = 1;
    pending.push(index);
  };

  reach(first);
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    if (index >= columns) reach(index - columns);
    if (index + columns < cells.length) reach(index + columns);
    if (index % columns > 0) reach(index - 1);
    if (index % columns < columns - 1) reach(index + 1);
  }

  const found: Position[] = [];
  reached.forEach((isReached, index) => {
    if (isReached) found.push(positionOf(board, index));
  });
  return found;
}
