import { COMPACT, drawerOf, nodeId, type Drawer } from '../drawing/builder';
import { drawRow, focusAmong, ROW_WINDOW } from '../drawing/row';
import { noteOnLine, spanOf } from '../drawing/window';
import type { KeyCell } from '../keys';
import type { Lesson } from '../playback/lesson';
import { parentOf, type BinaryHeap, type HeapMarks } from './heap';

const LEVELS = 5;
const LEVEL = 36;

const depthOf = (index: number): number => 31 - Math.clz32(index + 1);

/** The same keys twice: as the tree that the indexes imply, and as the array that holds them. */
export function heapDrawer(
  heap: BinaryHeap<KeyCell>,
  lesson: Lesson<HeapMarks>,
  base: 0 | 1,
): Drawer {
  return drawerOf<HeapMarks>({
    source: heap,
    lesson,
    nameOf: (cell) => String((cell as KeyCell).key),
    draw(drawing, state, viewpoint) {
      const [items, size, filled] = [
        state.read(heap, 'items'),
        state.read(heap, 'size'),
        state.read(heap, 'filled'),
      ];
      const cellAt = (index: number): KeyCell | undefined => state.read(items, index);
      const { focus, found } = focusAmong(filled, cellAt, state, viewpoint);
      const span = spanOf(Math.max(filled, 1), ROW_WINDOW, focus, viewpoint);

      // Of a large heap, the tree shows the levels that end just below the action.
      let top = Math.max(0, Math.min(focus, size - 1));
      const topDepth = Math.max(
        0,
        Math.min(depthOf(top) + 1, depthOf(Math.max(0, size - 1))) - LEVELS + 1,
      );
      while (depthOf(top) > topDepth) top = parentOf(top);
      const levels = Math.min(LEVELS, depthOf(Math.max(0, filled - 1)) - topDepth + 1);
      const places: { cell: KeyCell; index: number; level: number; offset: number }[] = [];
      for (let level = 0; level < levels; level++) {
        for (let offset = 0; offset < 2 ** level; offset++) {
          const index = (top + 1) * 2 ** level - 1 + offset;
          const cell = index < size && cellAt(index);
          if (cell) places.push({ cell, index, level, offset });
        }
      }
      const width = COMPACT.widthFor(places.map(({ cell }) => ({ label: String(cell.key) })));
      const across = (width + (levels < LEVELS ? 16 : 4)) * 2 ** (levels - 1);
      for (const { cell, index, level, offset } of places) {
        const x = across * ((offset + 0.5) / 2 ** level - 0.5);
        drawing.box(cell, {
          label: String(cell.key),
          role: 'item',
          x,
          y: level * LEVEL,
          width,
          height: 22,
        });
        const parent = level > 0 && cellAt(parentOf(index));
        if (parent)
          drawing.line(parent, cell, { name: index % 2 === 1 ? 'left' : 'right', role: 'child' });
      }

      drawRow(drawing, {
        span,
        base,
        top: levels * LEVEL + 14,
        slotAt(index) {
          const cell = index < filled ? cellAt(index) : undefined;
          if (!cell) return {};
          const emphasis = index === found ? 'found' : drawing.emphasisOf(cell);
          const tint =
            index < size
              ? undefined
              : state.lastMark('by-insertion', 'retire')?.name === 'by-insertion' && state.step
                ? 'slate'
                : 'green';
          return { key: `cell${nodeId(cell)}`, label: String(cell.key), emphasis, tint };
        },
      });
      return noteOnLine(span, base);
    },
  });
}
