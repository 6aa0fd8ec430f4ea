import type { Box } from '../graph';
import { ONE_LINE, widthFor, type Sketch } from '../sketch';

/** Room for any index below `end`. */
export function indexWidth(end: number): number {
  return widthFor([{ label: String(end - 1) }], 34);
}

/** The numbered box at the start of an array's slot. */
export function drawIndex(
  sketch: Sketch,
  key: string,
  index: number,
  left: number,
  y: number,
  width: number,
  emphasis?: Box['emphasis'],
): void {
  const x = left + width / 2;
  sketch.box(key, {
    label: String(index),
    role: 'header',
    x,
    y,
    width,
    height: ONE_LINE,
    emphasis,
  });
}

/** A heading over the slots that start at `left`. */
export function drawCaption(sketch: Sketch, key: string, label: string, left: number): void {
  const width = widthFor([{ label }], 0);
  const x = left + width / 2;
  sketch.box(key, { label, role: 'caption', x, y: -ONE_LINE - 4, width, height: ONE_LINE });
}
