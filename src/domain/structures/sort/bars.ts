/** A sort of bare keys, as upright bars whose heights follow the keys' order. */
import { drawerOf, widthFor, type Drawer } from '../drawing/builder';
import type { Tint } from '../drawing/drawing';
import { focusAmong } from '../drawing/row';
import { noteOnLine, positionsIn, spanOf } from '../drawing/window';
import { BinaryHeap } from '../heap/heap';
import { compareKeys, type BenchKey, type KeyCell } from '../keys';
import type { Lesson } from '../playback/lesson';
import type { MarkedState } from '../playback/state-at-step';
import type { MarkTable } from '../steps';
import type { SortMarks } from './lesson';
import { tintAt } from './named-bars';
import type { SortArray } from './sort-array';
import type { SwappingMarks } from './swapping-lesson';

const WINDOW = 32;
const SHORTEST = 22;

interface Highlights {
  readonly tintOf: (index: number, cell: KeyCell, row: number) => Tint | undefined;
  /** The algorithm's own indexes, by name. */
  readonly pointers?: Record<string, number>;
}

/** Green is in its final place, violet is the pivot or the least so far, and slate is waiting. */
function swappingHighlights(state: MarkedState<SwappingMarks>): Highlights | undefined {
  const part = state.lastMark('select-for', 'pass', 'partition');
  if (!part || state.nearestMark?.name === 'sorted') return undefined;
  if (part.name === 'pass')
    return { tintOf: (index) => (index >= part.about[1] ? 'green' : undefined) };
  if (part.name === 'select-for') {
    const least = state.lastMark('select-for', 'new-least')?.about[0];
    return {
      tintOf: (index, cell) =>
        index < part.about[1] ? 'green' : cell === least ? 'violet' : undefined,
    };
  }
  const [pivot, first, last] = part.about;
  const placed = new Set(state.marksSoFar('place-pivot').map(({ about }) => about[0]));
  const about = state.mark?.about;
  return {
    tintOf(index, cell) {
      if (index < first || placed.has(cell)) return 'green';
      return cell === pivot ? 'violet' : index > last ? 'slate' : undefined;
    },
    pointers: about?.length === 4 ? { i: about[2], j: about[3] } : {},
  };
}

function highlightsAt(array: SortArray<KeyCell>, state: MarkedState): Highlights {
  if (array instanceof BinaryHeap) {
    const size = state.position === 0 ? Infinity : state.read(array, 'size');
    return { tintOf: (index) => (index >= size ? 'green' : undefined) };
  }
  const tintOf = tintAt(state as unknown as MarkedState<SortMarks>);
  return (
    swappingHighlights(state as unknown as MarkedState<SwappingMarks>) ?? {
      tintOf: (index, _, row) => tintOf(row, index),
    }
  );
}

export function barsDrawer<Marks extends MarkTable>(
  array: SortArray<KeyCell>,
  keys: readonly BenchKey[],
  lesson: Lesson<Marks>,
): Drawer {
  const ranks = new Map([...new Set(keys)].sort(compareKeys).map((key, rank) => [key, rank]));
  const rows = array.spare.length > 0 ? [array.items, array.spare] : [array.items];
  const tallest = rows.length > 1 ? 110 : 190;

  return drawerOf<MarkTable>({
    source: array,
    lesson: lesson as unknown as Lesson,
    nameOf: (cell) => String((cell as KeyCell).key),
    draw(drawing, state, viewpoint) {
      const cellAt = (index: number): KeyCell | undefined =>
        state.read(array.items, index) ?? state.read(array.spare, index);
      const { focus, found } = focusAmong(keys.length, cellAt, state, viewpoint);
      const merging = state.nearestMark?.name === 'merge' ? Number(state.about[0]) : undefined;
      const span = spanOf(keys.length, WINDOW, found ?? merging ?? focus, viewpoint);
      const indexes = positionsIn(span);
      const labels = indexes.flatMap((index) =>
        rows.map((row) => ({ label: String(state.read(row, index)?.key ?? index) })),
      );
      const width = widthFor(labels, indexes.length > 16 ? 0 : 30, 2);
      const { tintOf, pointers = {} } = highlightsAt(array, state);

      for (const [offset, index] of indexes.entries()) {
        const x = offset * (indexes.length > 16 ? width : width + 3);
        drawing.box(`index${index}`, {
          label: String(index),
          role: 'index',
          x,
          y: 10,
          width,
          height: 14,
        });
        for (const [row, slots] of rows.entries()) {
          const cell = state.read(slots, index);
          if (!cell) continue;
          const height =
            SHORTEST +
            Math.round(
              ((tallest - SHORTEST) * (ranks.get(cell.key) ?? 0)) / Math.max(1, ranks.size - 1),
            );
          const y = row * (tallest + 24) - height / 2;
          const tint = tintOf(index, cell, row) ?? 'blue';
          const emphasis = index === found ? 'found' : undefined;
          drawing.box(cell, {
            label: String(cell.key),
            role: 'item',
            tint,
            x,
            y,
            width,
            height,
            emphasis,
          });
        }
        const label = Object.keys(pointers)
          .filter((name) => pointers[name] === index)
          .join('');
        if (label)
          drawing.box(`pointer_${label}`, { label, role: 'handle', x, y: 29, width, height: 18 });
      }
      // Holds the room that the pointers and the spare array will need, so the bars do not jump.
      const floor = rows.length > 1 ? tallest + 26 : 40;
      drawing.box('floor', { label: '', role: 'caption', x: 0, y: floor, width: 2, height: 2 });
      return noteOnLine(span, 0);
    },
  });
}
