import type { Mark } from '../../../domain/structures/steps';
import type { Depiction } from '../exhibit';
import type { Box, Tint } from '../graph';
import type { Moment } from '../moment';
import { ONE_LINE, widthFor } from '../sketch';
import type { Terms } from '../view';
import { framingOfLine, positionsIn, search, spanOf } from '../window';
import { drawCaption, drawIndex, indexWidth } from './slots';

const WINDOW = 24;
/** What the highest score adds to the length of a bar. */
const REACH = 110;

type Slots<Item> = readonly (Item | undefined)[];

/** What the items are sorted by. */
export interface Scale<Item> {
  nameOf(item: Item): string;
  scoreOf(item: Item): number;
  readonly most: number;
}

export function barLength<Item>(scale: Scale<Item>, item: Item): number {
  return 2 * Math.round(((REACH / 2) * scale.scoreOf(item)) / scale.most);
}

/** The array, and merge sort's spare one. */
export function arraysOf<Item>({ name, source, about }: Mark): Slots<Item>[] {
  return (name === 'merge-sort' ? [source, about[1]] : [source]) as Slots<Item>[];
}

/** Colours what is in order so far, and the two halves of a merge. */
export function tintsAt(moment: Moment): (array: object, index: number) => Tint | undefined {
  const mark = moment.position === 0 ? undefined : moment.nearest?.mark;
  if (!mark) return () => undefined;
  if (mark.name === 'sorted') return () => 'green';
  const sortedUpTo = mark.about[3];
  if (typeof sortedUpTo === 'number') return (_, at) => (at <= sortedUpTo ? 'green' : undefined);

  const [start = 0, middle = 0, end = 0] = (moment.lastMark(({ name }) => name === 'merge')
    ?.about ?? []) as number[];
  const began = moment.beats.findLastIndex(
    (beat, at) => at < moment.position && beat.mark?.name === 'merge',
  );
  const target = moment.beats.slice(began + 1).find(({ writes }) => writes.length > 0)?.writes[0];
  return (array, index) => {
    if (index < start || index >= end) return undefined;
    return array === target?.node ? 'green' : index < middle ? 'blue' : 'violet';
  };
}

/** The slot that a mark is about. */
function activeIndex(moment: Moment): number {
  const [first, second] = moment.about;
  if (typeof first === 'object') return typeof second === 'number' ? second : 0;
  return moment.nearest?.mark?.name === 'merge' ? (first as number) : 0;
}

/** Each item is a bar as long as its score. `opening` is the sort's first mark. */
export function depictSort<Item extends object>(
  opening: Mark,
  scale: Scale<Item>,
  terms: Terms,
): Depiction {
  const arrays = arraysOf<Item>(opening);
  const labelOf = (item: Item): string => `${scale.nameOf(item)} (${scale.scoreOf(item)})`;
  return {
    source: opening.source,
    nameOf: (item) => labelOf(item as Item),
    draw(sketch, moment, viewpoint) {
      const total = arrays[0]?.length ?? 0;
      const itemsAt = (index: number): Item[] =>
        arrays.map((array) => moment.read(array, index)).filter((item) => item !== undefined);
      const found = search(
        viewpoint,
        () =>
          positionsIn({ start: 0, end: total, total }).flatMap((at) =>
            itemsAt(at).map((item) => ({ item, at })),
          ),
        ({ item }) => scale.nameOf(item),
      );
      const span = spanOf(total, WINDOW, found?.at ?? activeIndex(moment), viewpoint);
      const indices = positionsIn(span);
      const base = widthFor(indices.flatMap(itemsAt).map((item) => ({ label: labelOf(item) })));
      const margin = indexWidth(span.end);
      const tintOf = tintsAt(moment);
      const leftOf = (column: number): number => margin + 4 + column * (base + REACH + 16);

      if (arrays.length > 1) {
        drawCaption(sketch, 'array', terms.array, leftOf(0));
        drawCaption(sketch, 'spare', terms.spare, leftOf(1));
      }
      for (const [offset, index] of indices.entries()) {
        const y = offset * (ONE_LINE + 2);
        drawIndex(sketch, `index${index}`, index, 0, y, margin);
        for (const [column, array] of arrays.entries()) {
          const item = moment.read(array, index);
          const width = base + (item ? barLength(scale, item) : 0);
          const emphasis = item && item === found?.item ? 'found' : undefined;
          const face: Pick<Box, 'label' | 'role' | 'tint'> = item
            ? { label: labelOf(item), role: 'item', tint: tintOf(array, index) }
            : { label: '', role: 'empty' };
          const frame = { x: leftOf(column) + width / 2, y, width, height: ONE_LINE };
          sketch.box(item ?? `slot${column}_${index}`, { ...face, ...frame, emphasis });
        }
      }
      return framingOfLine(span, 0);
    },
  };
}
