import { drawerOf, type Drawer } from '../drawing/builder';
import { drawRow, focusAmong, ROW_WINDOW } from '../drawing/row';
import { noteOnLine, spanOf } from '../drawing/window';
import type { KeyCell } from '../keys';
import { inLanguage, type Lesson, type LessonLanguage } from '../playback/lesson';
import type { MarkedState } from '../playback/state-at-step';
import type { ProbedSlots, ProbingMarks, ProbingTable } from './probing-table';

/** Room for the table that 31 keys grow to. */
const WINDOW = 112;

/** The slots that the present key has probed so far. */
function trailAt(state: MarkedState<ProbingMarks>): number[] {
  const marks = state.marksSoFar(
    'probe-insert',
    'probe-find',
    'probe-delete',
    'slots-grow',
    'probe-taken',
    'probe-tombstone',
  );
  const start = marks.findLastIndex(
    ({ name }) => name !== 'probe-taken' && name !== 'probe-tombstone',
  );
  return state.step ? marks.slice(start + 1).map(({ about }) => about[1]) : [];
}

/** The slots in a row. While the table grows, the old ones stand above. */
export function probingDrawer(
  table: ProbingTable,
  lesson: Lesson<ProbingMarks>,
  language: LessonLanguage,
): Drawer {
  return drawerOf<ProbingMarks>({
    source: table,
    lesson,
    nameOf: (cell) => String((cell as KeyCell).key),
    draw(drawing, state, viewpoint) {
      const [slots, outgrown] = [state.read(table, 'slots'), state.read(table, 'outgrown')];
      const mark = state.nearestMark;
      const active = mark?.name === 'slots-grow' ? undefined : mark?.about[1];
      const trail = trailAt(state);
      const cellIn = (array: ProbedSlots, index: number): KeyCell | undefined => {
        const content = state.read(array, index);
        return content === 'deleted' ? undefined : content;
      };
      const contentOf = (
        array: ProbedSlots,
        index: number,
      ): { key?: KeyCell; label?: string; spoken?: string } => {
        const cell = cellIn(array, index);
        if (cell) return { key: cell, label: String(cell.key) };
        return state.read(array, index)
          ? { label: '†', spoken: inLanguage(['tombstone', 'lápida'], language) }
          : {};
      };

      let top = 0;
      if (outgrown) {
        const span = spanOf(
          outgrown.length,
          ROW_WINDOW,
          mark?.name === 'move-over' ? mark.about[2] : 0,
          undefined,
        );
        top =
          12 +
          drawRow(drawing, {
            span,
            name: 'old',
            slotAt: (index) => ({ ...contentOf(outgrown, index), tint: 'slate' }),
          });
      }
      const { found } = focusAmong(slots.length, (index) => cellIn(slots, index), state, viewpoint);
      const span = spanOf(
        slots.length,
        outgrown ? ROW_WINDOW : WINDOW,
        found ?? active ?? 0,
        viewpoint,
      );
      const sought =
        state.step &&
        !outgrown &&
        state.lastMark('probe-insert', 'probe-find', 'probe-delete')?.about[0];
      const isSearching = state.mark && /^(probe-|stride)/.test(state.mark.name);
      drawRow(drawing, {
        span,
        top,
        hasPointers: true,
        slotAt: (index) => ({
          ...contentOf(slots, index),
          tint: trail.includes(index) ? 'amber' : undefined,
          emphasis:
            index === found ? 'found' : state.step && index === active ? 'focus' : undefined,
          pointer: isSearching && index === active ? `${String(sought)}?` : undefined,
        }),
      });
      return noteOnLine(span, 0);
    },
  });
}
