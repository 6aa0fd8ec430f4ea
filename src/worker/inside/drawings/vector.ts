import type { Vector } from '../../../domain/structures/vector';
import type { Depiction, LookOf } from '../exhibit';
import { ONE_LINE, widthFor } from '../sketch';
import { framingOfLine, positionsIn, search, spanOf } from '../window';
import { drawIndex, indexWidth } from './slots';

const WINDOW = 32;
const PER_COLUMN = 8;

/** The whole block, spare capacity included, in columns. */
export function depictVector<Item extends object>(
  vector: Vector<Item>,
  lookOf: LookOf<Item>,
): Depiction {
  return {
    source: vector,
    nameOf: (item, moment) => lookOf(item as Item, moment).label,
    draw(sketch, moment, viewpoint) {
      const block = moment.read(vector, 'block');
      const nameAt = (index: number): string => {
        const item = moment.read(block, index);
        return item ? lookOf(item, moment).label : '';
      };
      const found = search(viewpoint, () => block.keys(), nameAt);
      const [subject, active] = moment.about;
      const lastFilled = typeof subject === 'number' ? subject : 0;
      const focus = typeof subject === 'object' && typeof active === 'number' ? active : lastFilled;
      const span = spanOf(block.length, WINDOW, found ?? focus, viewpoint);
      const indices = positionsIn(span);
      const width = widthFor(indices.map((index) => ({ label: nameAt(index) })));
      const margin = indexWidth(span.end);

      for (const [offset, index] of indices.entries()) {
        const left = Math.floor(offset / PER_COLUMN) * (margin + width + 14);
        const y = (offset % PER_COLUMN) * (ONE_LINE + 8);
        const item = moment.read(block, index);
        drawIndex(sketch, `index${index}`, index, left, y, margin);
        sketch.box(item ?? `slot${index}`, {
          label: nameAt(index),
          role: item ? 'item' : 'empty',
          x: left + margin + 2 + width / 2,
          y,
          width,
          height: ONE_LINE,
          emphasis: index === found ? 'found' : undefined,
        });
      }
      return framingOfLine(span, 0);
    },
  };
}
