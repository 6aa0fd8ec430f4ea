import { POINTER_NAMES, type PointerName } from '../constants';
import { inLanguage, NOTHING, type LessonLanguage } from '../playback/lesson';
import { ONE_LINE, widthFor, type DrawingBuilder } from './builder';
import type { Box } from './drawing';

/** A box for one of the structure's own pointers, such as its root. */
export function drawHandle<Name extends PointerName>(
  drawing: DrawingBuilder,
  structure: Record<Name, unknown>,
  name: Name,
  place: Pick<Box, 'x' | 'y'>,
  language: LessonLanguage,
): void {
  const parts = [POINTER_NAMES[name], ...(drawing.state.read(structure, name) ? [] : [NOTHING])];
  const label = parts.map((part) => inLanguage(part, language)).join(': ');
  const size = { width: widthFor([{ label }], 0), height: ONE_LINE };
  drawing.box(name, { label, role: 'handle', ...place, ...size });
  drawing.pointerFrom(name, name, structure, name);
}

/** Room for any index below `end`. */
export function indexWidth(end: number): number {
  return widthFor([{ label: String(end - 1) }], 34);
}

/** The numbered box at the start of an array's slot. */
export function drawIndex(
  drawing: DrawingBuilder,
  key: string,
  index: number,
  left: number,
  y: number,
  width: number,
  emphasis?: Box['emphasis'],
): void {
  const x = left + width / 2;
  drawing.box(key, {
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
export function drawCaption(
  drawing: DrawingBuilder,
  key: string,
  label: string,
  left: number,
): void {
  const width = widthFor([{ label }], 0);
  const x = left + width / 2;
  drawing.box(key, { label, role: 'caption', x, y: -ONE_LINE - 4, width, height: ONE_LINE });
}
