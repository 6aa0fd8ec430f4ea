import { drawerOf, ONE_LINE, widthFor, type Drawer, type TextOf } from '../drawing/builder';
import { drawIndex, indexWidth } from '../drawing/slots';
import { lineLength, noteOnLine, positionsIn, search, spanOf } from '../drawing/window';
import { VECTOR_LESSON } from './lesson';
import type { Vector, VectorMarks } from './vector';

const WINDOW = 32;
const PER_COLUMN = 8;

/** The whole block, spare capacity included, in columns. */
export function vectorDrawer<Item extends object>(
  vector: Vector<Item>,
  textOf: TextOf<Item>,
): Drawer {
  return drawerOf<VectorMarks>({
    source: vector,
    lesson: VECTOR_LESSON,
    nameOf: (item, state) => textOf(item as Item, state).label,
    *draw(drawing, state, viewpoint) {
      const block = state.read(vector, 'block');
      const nameAt = (index: number): string => {
        const item = state.read(block, index);
        return item ? textOf(item, state).label : '';
      };
      const found = search(viewpoint, () => block.keys(), nameAt);
      const mark = state.nearestMark;
      const focus = mark?.name === 'vector-grow' ? mark.about[0] : (mark?.about[1] ?? 0);
      const span = spanOf(block.length, WINDOW, found ?? focus, viewpoint);
      const indices = positionsIn(span);
      const perColumn = lineLength(span, PER_COLUMN);
      let width = 0;
      for (const index of indices) {
        width = Math.max(width, widthFor([{ label: nameAt(index) }]));
        yield;
      }
      const margin = indexWidth(span.end);

      for (const [offset, index] of indices.entries()) {
        const left = Math.floor(offset / perColumn) * (margin + width + 14);
        const y = (offset % perColumn) * (ONE_LINE + 8);
        const item = state.read(block, index);
        drawIndex(drawing, `index${index}`, index, left, y, margin);
        drawing.box(item ?? `slot${index}`, {
          label: nameAt(index),
          role: item ? 'item' : 'empty',
          x: left + margin + 2 + width / 2,
          y,
          width,
          height: ONE_LINE,
          emphasis: index === found ? 'found' : undefined,
        });
        yield;
      }
      return noteOnLine(span, 0);
    },
  });
}
