// Lines and pins over the editor's board. They are drawn at the screen's own resolution.
import type { TrailLines } from '../../../domain/levels/game/trail';
import { PINS, type PinStyle } from './art/constants';

type LineStyle = 'route' | 'link' | 'path' | 'trail';

/** Places are in cells from the board's top left. */
export interface Overlay {
  readonly lines: readonly { readonly style: LineStyle; readonly lines: TrailLines }[];
  readonly pins: readonly { readonly style: PinStyle; readonly x: number; readonly y: number }[];
}

const INK = '#2b2140';

/** Widths and dashes are in eighths of a cell. */
const LINES: Readonly<Record<LineStyle, { colour: string; width: number; dash: number[] }>> = {
  route: { colour: '#1fd1bd', width: 0.6, dash: [1.2, 1.8] },
  link: { colour: '#e2c9ff', width: 0.3, dash: [0.1, 2] },
  path: { colour: '#7bec68', width: 0.7, dash: [] },
  trail: { colour: '#fffdf5', width: 0.7, dash: [0.1, 2] },
};

/** In CSS pixels: marks keep a size that can be seen and that leaves the cells in sight. */
const SIZE = { least: 16, most: 44 } as const;

/** `cellSize` is in the context's units, whose origin is the board's top left. */
export function drawOverlay(
  context: OffscreenCanvasRenderingContext2D,
  overlay: Overlay,
  cellSize: number,
): void {
  const eighth = Math.min(Math.max(cellSize, SIZE.least), SIZE.most) / 8;
  const stroke = (colour: string, width: number): void => {
    for (const [style, extra] of [
      [INK, 0.5],
      [colour, 0],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = (width + extra) * eighth;
      context.stroke();
    }
  };
  context.lineCap = context.lineJoin = 'round';
  for (const { style, lines } of overlay.lines) {
    const { colour, width, dash } = LINES[style];
    context.setLineDash(dash.map((length) => length * eighth));
    context.beginPath();
    for (const points of lines) {
      points.forEach(([x, y], index) =>
        context[index === 0 ? 'moveTo' : 'lineTo'](x * cellSize, y * cellSize),
      );
    }
    stroke(colour, width);
  }

  context.setLineDash([]);
  context.font = `900 ${4.5 * eighth}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (const { style, x, y } of overlay.pins) {
    const { colour, symbol } = PINS[style];
    const [left, top] = [(x - 0.5) * cellSize, (y - 0.5) * cellSize];
    context.beginPath();
    context.rect(left, top, cellSize, cellSize);
    stroke(colour, 0.5);
    context.beginPath();
    context.arc(left + cellSize, top, 2.4 * eighth, 0, 2 * Math.PI);
    stroke(colour, 0.3);
    context.fillStyle = colour;
    context.fill();
    context.fillStyle = INK;
    context.fillText(symbol, left + cellSize, top + 0.3 * eighth);
  }
}
