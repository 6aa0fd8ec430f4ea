/** An array of bare keys, drawn across the page. */
import type { KeyCell } from '../keys';
import type { StateAtStep } from '../playback/state-at-step';
import type { Lesson } from '../playback/lesson';
import type { MarkTable } from '../steps';
import { COMPACT, drawerOf, type Drawer, widthFor, type DrawingBuilder } from './builder';
import type { Box } from './drawing';
import {
  lineLength,
  noteOnLine,
  positionsIn,
  search,
  spanOf,
  type Viewpoint,
  type WindowSpan,
} from './window';

export const ROW_WINDOW = 48;
const PER_LINE = 16;

interface Slot extends Partial<Pick<Box, 'label' | 'tint' | 'emphasis' | 'spoken'>> {
  /** What is in it, so that it glides when it moves. */
  readonly key?: object | string;
  /** The name of an index that points here, such as `top`. */
  readonly pointer?: string;
}

interface Row {
  readonly span: WindowSpan;
  readonly slotAt: (index: number) => Slot;
  readonly top?: number;
  /** The number shown for the first slot. */
  readonly base?: number;
  /** Keeps two rows of one drawing apart. */
  readonly name?: string;
  readonly hasPointers?: boolean;
  readonly leastWidth?: number;
}

/** Centred on x = 0. Returns where the next thing may go below it. */
export function drawRow(drawing: DrawingBuilder, row: Row): number {
  const { span, top = 0, base = 0, name = 'slot', hasPointers = false } = row;
  const slots = positionsIn(span).map((index) => ({ index, ...row.slotAt(index) }));
  const texts = slots.map(({ label = '' }) => ({ label }));
  const width = Math.max(
    row.leastWidth ?? 28,
    COMPACT.widthFor([...texts, { label: String(span.end) }]),
  );
  const perLine = Math.min(slots.length, lineLength(span, width > 44 ? PER_LINE / 2 : PER_LINE));
  const lineHeight = hasPointers ? 72 : 48;
  for (const [offset, { index, key, pointer, label = '', ...look }] of slots.entries()) {
    const x = ((offset % perLine) - (perLine - 1) / 2) * (width + 2);
    const y = top + Math.floor(offset / perLine) * lineHeight;
    drawing.box(`${name}_index${index}`, {
      label: String(index + base),
      role: 'index',
      x,
      y,
      width,
      height: 14,
    });
    drawing.box(key ?? `${name}${index}`, {
      label,
      role: key ? 'item' : 'empty',
      ...look,
      x,
      y: y + 20,
      width,
      height: 24,
    });
    if (!pointer) continue;
    const size = { width: widthFor([{ label: pointer }], 0, 6), height: 18 };
    drawing.box(`${name}_pointer${index}`, {
      label: pointer,
      role: 'handle',
      x,
      y: y + 45,
      ...size,
    });
  }
  return top + Math.ceil(slots.length / perLine) * lineHeight;
}

/** The slot that holds the key searched for, or else the one that the step is about. */
export function focusAmong(
  length: number,
  cellAt: (index: number) => KeyCell | undefined,
  state: StateAtStep,
  viewpoint: Viewpoint,
): { readonly focus: number; readonly found: number | undefined } {
  const indexes = positionsIn({ start: 0, end: length, total: length });
  const found = search(
    viewpoint,
    () => indexes,
    (index) => String(cellAt(index)?.key ?? ''),
  );
  const [subject] = state.about;
  const active =
    subject === undefined ? -1 : indexes.findIndex((index) => cellAt(index) === subject);
  return { focus: found ?? Math.max(0, active), found };
}

/** A structure that is only an array and some indexes into it, each with its name. */
export function slotsDrawer<Marks extends MarkTable>(
  source: { readonly slots: readonly (KeyCell | undefined)[] },
  lesson: Lesson<Marks>,
  length: number,
  pointersAt: (state: StateAtStep) => (readonly [name: string, index: number])[],
): Drawer {
  return drawerOf<Marks>({
    source,
    lesson,
    nameOf: (cell) => String((cell as KeyCell).key),
    draw(drawing, state, viewpoint) {
      const cellAt = (index: number): KeyCell | undefined => state.read(source.slots, index);
      const pointers = pointersAt(state);
      const { found } = focusAmong(length, cellAt, state, viewpoint);
      const active = typeof state.about[1] === 'number' ? state.about[1] : pointers[0]?.[1];
      const span = spanOf(length, ROW_WINDOW, found ?? active ?? 0, viewpoint);
      drawRow(drawing, {
        span,
        leastWidth: length <= PER_LINE / 2 ? 44 : undefined,
        hasPointers: true,
        slotAt: (index) => ({
          key: cellAt(index),
          label: String(cellAt(index)?.key ?? ''),
          emphasis: index === found ? 'found' : undefined,
          pointer: pointers.flatMap(([name, at]) => (at === index ? [name] : [])).join(', '),
        }),
      });
      return noteOnLine(span, 0);
    },
  });
}
