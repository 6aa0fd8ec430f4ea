import { drawerOf, ONE_LINE, widthFor, type Drawer } from '../drawing/builder';
import type { Box, Tint } from '../drawing/drawing';
import { drawCaption, drawIndex, indexWidth } from '../drawing/slots';
import { noteOnLine, positionsIn, search, spanOf } from '../drawing/window';
import { inLanguage, type LessonLanguage } from '../playback/lesson';
import type { MarkedState } from '../playback/state-at-step';
import { SORT_LESSON, SPARE, type SortMarks } from './lesson';
import type { SortArray } from './sort-array';

const WINDOW = 24;
/** What the highest score adds to the length of a bar. */
const REACH = 110;

type Slots<Item> = readonly (Item | undefined)[];

/** What the items are sorted by. */
export interface BarScale<Item> {
  readonly nameOf: (item: Item) => string;
  readonly scoreOf: (item: Item) => number;
  readonly most: number;
}

export function barLength<Item>(scale: BarScale<Item>, item: Item): number {
  return 2 * Math.round(((REACH / 2) * scale.scoreOf(item)) / scale.most);
}

/** The array, and merge sort's spare one. */
export function arraysOf<Item>({ items, spare }: SortArray<Item>): Slots<Item>[] {
  return spare.length > 0 ? [items, spare] : [items];
}

/** Colours what is in order so far, and the two halves of a merge. Column 1 is the spare array. */
export function tintAt(
  state: MarkedState<SortMarks>,
): (column: number, index: number) => Tint | undefined {
  const mark = state.position === 0 ? undefined : state.nearestMark;
  const [start, middle, end] = state.lastMark('merge')?.about ?? [0, 0, 0];
  return (column, index) => {
    if (mark?.name === 'sorted') return 'green';
    if (mark?.about.length === 4) return index <= mark.about[3] ? 'green' : undefined;
    if (index < start || index >= end) return undefined;
    return column === 0 ? 'green' : index < middle ? 'blue' : 'violet';
  };
}

/** Each item is a bar as long as its score. */
export function namedBarsDrawer<Item extends object>(
  sorting: SortArray<Item>,
  scale: BarScale<Item>,
  language: LessonLanguage,
): Drawer {
  const arrays = arraysOf(sorting);
  const labelOf = (item: Item): string => `${scale.nameOf(item)} (${scale.scoreOf(item)})`;
  return drawerOf<SortMarks>({
    source: sorting,
    lesson: SORT_LESSON,
    nameOf: (item) => labelOf(item as Item),
    *draw(drawing, state, viewpoint) {
      const total = arrays[0]?.length ?? 0;
      const itemsAt = (index: number): Item[] =>
        arrays.map((array) => state.read(array, index)).filter((item) => item !== undefined);
      const found = search(
        viewpoint,
        () =>
          positionsIn({ start: 0, end: total, total }).flatMap((at) =>
            itemsAt(at).map((item) => ({ item, at })),
          ),
        ({ item }) => scale.nameOf(item),
      );
      const mark = state.nearestMark;
      const active = (mark?.name === 'merge' ? mark.about[0] : mark?.about[1]) ?? 0;
      const span = spanOf(total, WINDOW, found?.at ?? active, viewpoint);
      const indices = positionsIn(span);
      let base = 0;
      for (const index of indices) {
        base = widthFor(
          itemsAt(index).map((item) => ({ label: labelOf(item) })),
          base,
        );
        yield;
      }
      const margin = indexWidth(span.end);
      const tintOf = tintAt(state);
      const leftOf = (column: number): number => margin + 4 + column * (base + REACH + 16);

      if (arrays.length > 1) {
        drawCaption(drawing, 'array', inLanguage(['Array', 'Arreglo'], language), leftOf(0));
        drawCaption(drawing, 'spare', inLanguage(SPARE, language), leftOf(1));
      }
      for (const [offset, index] of indices.entries()) {
        const y = offset * (ONE_LINE + 2);
        drawIndex(drawing, `index${index}`, index, 0, y, margin);
        for (const [column, array] of arrays.entries()) {
          const item = state.read(array, index);
          const width = base + (item ? barLength(scale, item) : 0);
          const emphasis = item && item === found?.item ? 'found' : undefined;
          const content: Pick<Box, 'label' | 'role' | 'tint'> = item
            ? { label: labelOf(item), role: 'item', tint: tintOf(column, index) }
            : { label: '', role: 'empty' };
          const frame = { x: leftOf(column) + width / 2, y, width, height: ONE_LINE };
          drawing.box(item ?? `slot${column}_${index}`, { ...content, ...frame, emphasis });
        }
        yield;
      }
      return noteOnLine(span, 0);
    },
  });
}
