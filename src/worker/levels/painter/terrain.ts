import { CODE } from '../../../domain/levels/constants';
import { Bitmap, colour } from './bitmap';
import { groundTile, OPEN, plantOn } from './ground';
import { TILE } from './sprites';

export interface PaintedBoard {
  readonly rows: number;
  readonly columns: number;
  /** The `CODE` in a cell. It is only asked about cells of the board. */
  readonly codeAt: (row: number, column: number) => number;
}

export type Shading = (row: number, column: number) => boolean;

/** The part of a board that a frame shows. */
export interface Window {
  /** The frame's top left corner, in whole pixels of the frame from the board's. */
  readonly left: number;
  readonly top: number;
  /** The pixels of the frame along a cell's side: `TILE`, or less by a power of two. */
  readonly tile: number;
}

const SHADE_STRIPES = [colour('#ff74b4'), colour('#ffc4e0')] as const;
const SHADE = Bitmap.generate(TILE, TILE, (x, y) => SHADE_STRIPES[(x + y) % 8 < 4 ? 0 : 1]);

/** Draws the ground in view, and whatever `spriteOf` gives for the other cells. */
export function drawCells(
  frame: Bitmap,
  board: PaintedBoard,
  window: Window,
  spriteOf: (code: number, row: number, column: number) => Bitmap,
): void {
  const { rows, columns, codeAt } = board;
  const shrink = TILE / window.tile;
  // Ground carries on past the sides and the bottom, but above the board is open air.
  const isOpen = (row: number, column: number): boolean =>
    row < 0 ||
    (row < rows && column >= 0 && column < columns && codeAt(row, column) !== CODE.ground);
  const openSides = (row: number, column: number): number =>
    (isOpen(row - 1, column) ? OPEN.top : 0) |
    (isOpen(row, column + 1) ? OPEN.right : 0) |
    (isOpen(row + 1, column) ? OPEN.bottom : 0) |
    (isOpen(row, column - 1) ? OPEN.left : 0);

  forEachCell(frame, board, window, (row, column, x, y) => {
    const code = codeAt(row, column);
    if (code === CODE.empty) return;
    if (code !== CODE.ground) {
      frame.draw(spriteOf(code, row, column).shrunk(shrink), x, y);
      return;
    }
    const open = openSides(row, column);
    frame.draw(groundTile(open, row, column).shrunk(shrink), x, y);
    if (shrink === 1 && open & OPEN.top && row > 0 && codeAt(row - 1, column) === CODE.empty) {
      const plant = plantOn(row, column);
      if (plant) frame.draw(plant, x + 2, y - plant.height);
    }
  });
}

/** Draws each cell in one colour: all that a pixel or two can show, and quick on a whole board. */
export function drawDots(
  frame: Bitmap,
  board: PaintedBoard,
  window: Window,
  dots: Uint32Array,
): void {
  const { pixels, width, height } = frame;
  const { left, top, tile } = window;
  const [firstX, endX] = [Math.max(0, -left), Math.min(width, board.columns * tile - left)];
  for (let y = Math.max(0, -top); y < Math.min(height, board.rows * tile - top); y++) {
    const row = ((top + y) / tile) | 0;
    for (let x = firstX; x < endX; x++) {
      const dot = dots[board.codeAt(row, ((left + x) / tile) | 0)];
      if (dot) pixels[y * width + x] = dot;
    }
  }
}

/** Stripes the cells that are marked, so that the mark does not rest on colour alone. */
export function drawShading(
  frame: Bitmap,
  board: PaintedBoard,
  window: Window,
  shaded: Shading,
): void {
  const shade = SHADE.shrunk(TILE / window.tile);
  forEachCell(frame, board, window, (row, column, x, y) => {
    if (shaded(row, column)) frame.draw(shade, x, y, 0.55);
  });
}

function forEachCell(
  frame: Bitmap,
  board: PaintedBoard,
  { left, top, tile }: Window,
  visit: (row: number, column: number, x: number, y: number) => void,
): void {
  // One row more than is in view, for the plants that grow up from it.
  const endRow = Math.min(board.rows, Math.ceil((top + frame.height) / tile) + 1);
  const firstColumn = Math.max(0, Math.floor(left / tile));
  const endColumn = Math.min(board.columns, Math.ceil((left + frame.width) / tile));
  for (let row = Math.max(0, Math.floor(top / tile)); row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      visit(row, column, column * tile - left, row * tile - top);
    }
  }
}
