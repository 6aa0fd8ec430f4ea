import { defined } from '../../../domain/defined';
import { Bitmap } from './bitmap';
import { contextSettings } from './context-settings';
import { composeEditor, type EditorScene } from './editor-scene';
import type { GameView, Surface } from './game-view';
import { drawOverlay, type Overlay } from './overlay';
import { TILE } from './sprites';

export interface EditorCamera {
  /** The view's top left corner, in CSS pixels from the board's. It may be negative. */
  readonly x: number;
  readonly y: number;
  /** In CSS pixels. */
  readonly cellSize: number;
}

/** Below this cell size, in CSS pixels, grid lines would hide the cells. */
const SMALLEST_GRID = 8;

/** The most detail that a cell of this size can show, so a frame is never larger than the view. */
function tileFor(cellSize: number): number {
  return 2 ** Math.floor(Math.log2(Math.min(TILE, Math.max(1, cellSize))));
}

/** Draws the editor, its minimap and the game on a canvas. */
export class Painter {
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly buffer = contextOf(new OffscreenCanvas(1, 1));
  private frame = new Bitmap(1, 1);

  constructor(canvas: OffscreenCanvas) {
    this.context = contextOf(canvas);
  }

  /** Draws the part of the board that is in view, and leaves the rest transparent. */
  drawEditor(
    scene: EditorScene,
    overlays: readonly Overlay[],
    surface: Surface,
    camera: EditorCamera,
  ): void {
    this.clear(surface);
    const { x, y, cellSize } = camera;
    const firstColumn = Math.max(0, Math.floor(x / cellSize));
    const firstRow = Math.max(0, Math.floor(y / cellSize));
    const endColumn = Math.min(scene.columns, Math.ceil((x + surface.width) / cellSize));
    const endRow = Math.min(scene.rows, Math.ceil((y + surface.height) / cellSize));
    if (endColumn <= firstColumn || endRow <= firstRow) return;

    const tile = tileFor(cellSize);
    const frame = this.frameOf((endColumn - firstColumn) * tile, (endRow - firstRow) * tile);
    composeEditor(frame, scene, { left: firstColumn * tile, top: firstRow * tile, tile });

    const xOf = (column: number): number =>
      Math.round((column * cellSize - x) * surface.pixelRatio);
    const yOf = (row: number): number => Math.round((row * cellSize - y) * surface.pixelRatio);
    const [left, top] = [xOf(firstColumn), yOf(firstRow)];
    const [width, height] = [xOf(endColumn) - left, yOf(endRow) - top];
    this.present(left, top, width, height);

    const { context } = this;
    if (cellSize >= SMALLEST_GRID) {
      const line = Math.max(1, Math.floor(surface.pixelRatio));
      context.fillStyle = scene.theme.gridLine;
      for (let column = firstColumn + 1; column < endColumn; column++) {
        context.fillRect(xOf(column), top, line, height);
      }
      for (let row = firstRow + 1; row < endRow; row++)
        context.fillRect(left, yOf(row), width, line);
    }

    context.save();
    context.scale(surface.pixelRatio, surface.pixelRatio);
    context.translate(-x, -y);
    for (const overlay of overlays) drawOverlay(context, overlay, cellSize);
    context.restore();
  }

  /** Draws the whole board, stretched to fill the canvas. */
  drawMinimap(scene: EditorScene, surface: Surface): void {
    this.clear(surface);
    const { width, height } = this.context.canvas;
    const tile = tileFor(Math.min(width / scene.columns, height / scene.rows));
    const frame = this.frameOf(scene.columns * tile, scene.rows * tile);
    composeEditor(frame, scene, { left: 0, top: 0, tile });
    this.present(0, 0, width, height);
  }

  /** The caller brings `compose`, so that the editor does not load the game's scenery. */
  drawGame(
    surface: Surface,
    view: GameView,
    compose: (frame: Bitmap) => void,
    annotate?: (context: OffscreenCanvasRenderingContext2D) => void,
  ): void {
    this.clear(surface);
    const { width, height, scale } = view;
    compose(this.frameOf(width, height));
    this.present(0, 0, width * scale, height * scale);
    annotate?.(this.context);
  }

  private clear({ width, height, pixelRatio }: Surface): void {
    const { canvas } = this.context;
    resize(canvas, Math.round(width * pixelRatio), Math.round(height * pixelRatio));
    this.context.clearRect(0, 0, canvas.width, canvas.height);
  }

  private frameOf(width: number, height: number): Bitmap {
    if (this.frame.width !== width || this.frame.height !== height) {
      this.frame = new Bitmap(width, height);
    }
    return this.frame;
  }

  /** Scales the frame onto a rectangle of the canvas: sharp when enlarged, smooth when reduced. */
  private present(left: number, top: number, width: number, height: number): void {
    const frame = this.frame;
    resize(this.buffer.canvas, frame.width, frame.height);
    const bytes = new Uint8ClampedArray(frame.pixels.buffer);
    this.buffer.putImageData(new ImageData(bytes, frame.width), 0, 0);
    this.context.imageSmoothingEnabled = width < frame.width || height < frame.height;
    this.context.drawImage(this.buffer.canvas, left, top, width, height);
  }
}

function contextOf(canvas: OffscreenCanvas): OffscreenCanvasRenderingContext2D {
  return defined(canvas.getContext('2d', contextSettings(navigator.userAgent)));
}

/** Setting a canvas's size reallocates it even when the size is the same. */
function resize(canvas: OffscreenCanvas, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
