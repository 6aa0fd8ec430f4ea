import { batch, createMemo, createSignal, type Accessor } from 'solid-js';
import type { Axis } from '../../../domain/levels/constants';
import type { Position } from '../../../domain/levels/layout';
import type { EditorCamera } from '../../../worker/levels/painter/painter';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Which part of the board is on screen. Points are CSS pixels from the view's top left. */
export interface Viewport {
  readonly size: Accessor<Size>;
  readonly camera: Accessor<EditorCamera>;
  /** Whether the board is wider or taller than the view. */
  readonly overflows: Accessor<{ readonly x: boolean; readonly y: boolean }>;
  /** Keeps the bottom edge still, because the ground is there. */
  resize(size: Size): void;
  /** The cell under a point, which may be off the board. */
  cellAt(point: Point): Position;
  /** The top left corner of a cell. */
  pointOf(cell: Position): Point;
  panBy(distance: Point): void;
  /** Keeps the place under `about` still; by default, the middle of the view. */
  zoomBy(factor: number, about?: Point): void;
  /** Shows as much of the board as it can. */
  fit(): void;
  centre(cell: Position): void;
  /** Pans as little as it must to show a cell. */
  reveal(cell: Position): void;
  /** Shows the last row or column, and follows the board's growth until the user pans. */
  stickToEnd(axis: Axis): void;
  /** Shows the first row. */
  stickToTop(): void;
}

/** Room around the board: for the rulers before it, and for its outline after it. */
export const MARGIN = { before: 32, after: 14 } as const;

export const ZOOM_STEP = 1.4;

const CELL = { least: 3, leastAutomatic: 20, comfortable: 32, mostAutomatic: 112, most: 160 };

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

const roomIn = (view: number): number => view - MARGIN.before - MARGIN.after;

/** A board that fits is centred; a larger one cannot be pushed past its margins. */
function confine(offset: number, board: number, view: number): number {
  const excess = board - roomIn(view);
  return Math.round(excess <= 0 ? excess / 2 : clamp(offset, 0, excess)) - MARGIN.before;
}

export function createViewport(
  board: Accessor<{ readonly rows: number; readonly columns: number }>,
): Viewport {
  const [size, setSize] = createSignal<Size>({ width: 0, height: 0 });
  const [zoom, setZoom] = createSignal<number>();
  // The point of the board at the view's top left margin. It is in cells, so zooming keeps it.
  const [origin, setOrigin] = createSignal<Point>({ x: -Infinity, y: Infinity });

  const fitsRows = (): number => Math.floor(roomIn(size().height) / board().rows);
  const fitsColumns = (): number => Math.floor(roomIn(size().width) / board().columns);
  const fitsWhole = (): number => Math.min(fitsRows(), fitsColumns());
  /** The cell size that fits every row or, if the rows would be too small, every column. */
  const fitsOneWay = (): number => (fitsRows() < CELL.leastAutomatic ? fitsColumns() : fitsRows());
  /** Until the user zooms: the whole board, unless that makes cells too small to hit. */
  const automaticSize = (): number =>
    clamp(
      fitsWhole(),
      clamp(fitsOneWay(), CELL.leastAutomatic, CELL.comfortable),
      CELL.mostAutomatic,
    );

  const camera = createMemo<EditorCamera, undefined>(
    () => {
      const cellSize = zoom() ?? automaticSize();
      return {
        cellSize,
        x: confine(origin().x * cellSize, board().columns * cellSize, size().width),
        y: confine(origin().y * cellSize, board().rows * cellSize, size().height),
      };
    },
    undefined,
    { equals: (a, b) => a.x === b.x && a.y === b.y && a.cellSize === b.cellSize },
  );

  const middle = (): Point => ({ x: size().width / 2, y: size().height / 2 });

  function pointOf({ row, column }: Position): Point {
    const { x, y, cellSize } = camera();
    return { x: column * cellSize - x, y: row * cellSize - y };
  }

  function panBy(distance: Point): void {
    const { x, y, cellSize } = camera();
    setOrigin({
      x: (x + MARGIN.before + distance.x) / cellSize,
      y: (y + MARGIN.before + distance.y) / cellSize,
    });
  }

  function zoomBy(factor: number, about = middle()): void {
    const { x, y, cellSize } = camera();
    const next = clamp(cellSize * factor, CELL.least, CELL.most);
    batch(() => {
      setZoom(next);
      setOrigin({
        x: (x + about.x) / cellSize - (about.x - MARGIN.before) / next,
        y: (y + about.y) / cellSize - (about.y - MARGIN.before) / next,
      });
    });
  }

  function resize(next: Size): void {
    const [before, { y, cellSize }] = [size(), camera()];
    setSize(next);
    if (before.height === 0) return;
    const bottom = (y + before.height - MARGIN.after) / cellSize;
    const top =
      bottom >= board().rows ? Infinity : bottom - roomIn(next.height) / camera().cellSize;
    setOrigin((at) => ({ ...at, y: top }));
  }

  return {
    size,
    camera,
    resize,
    pointOf,
    panBy,
    zoomBy,
    overflows: () => ({
      x: board().columns * camera().cellSize > roomIn(size().width),
      y: board().rows * camera().cellSize > roomIn(size().height),
    }),
    cellAt(point) {
      const { x, y, cellSize } = camera();
      return {
        row: Math.floor((y + point.y) / cellSize),
        column: Math.floor((x + point.x) / cellSize),
      };
    },
    fit() {
      setZoom(fitsWhole() < automaticSize() ? Math.max(fitsWhole(), CELL.least) : undefined);
    },
    centre({ row, column }) {
      const { x, y } = pointOf({ row: row + 0.5, column: column + 0.5 });
      panBy({ x: x - middle().x, y: y - middle().y });
    },
    stickToTop: () => void setOrigin((at) => ({ ...at, y: -Infinity })),
    stickToEnd(axis) {
      setOrigin((at) => ({ ...at, [axis === 'row' ? 'y' : 'x']: Infinity }));
    },
    reveal(cell) {
      const { x, y } = pointOf(cell);
      const last = (view: number): number => view - MARGIN.after - camera().cellSize;
      panBy({
        x: x - clamp(x, MARGIN.before, last(size().width)),
        y: y - clamp(y, MARGIN.before, last(size().height)),
      });
    },
  };
}
