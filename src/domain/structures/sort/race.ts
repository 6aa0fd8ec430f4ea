import { defined } from '../../defined';
import { DrawingBuilder, inOneGo, ONE_LINE, widthFor } from '../drawing/builder';
import type { Box } from '../drawing/drawing';
import { drawCaption } from '../drawing/slots';
import { search, type Viewpoint } from '../drawing/window';
import { inLanguage, type LessonLanguage, type Phrase } from '../playback/lesson';
import { Recording } from '../playback/recording';
import { MarkedState } from '../playback/state-at-step';
import { askedPosition, rangeOf, type StepView, type TimelinePlace } from '../playback/timeline';
import { insertionSort } from './insertion-sort';
import { SORT_COMPARISONS, SPARE, type SortMarks } from './lesson';
import { mergeSort } from './merge-sort';
import { arraysOf, barLength, tintAt, type BarScale } from './named-bars';
import type { SortArray } from './sort-array';

/** Insertion sort takes some 2,500 comparisons for this many: enough to make the point. */
const MOST_ITEMS = 100;
/** Above this many the bars are too thin to carry names. */
const MOST_NAMED = 24;

const en = {
  ready: 'Same aliens, one comparison each per step. Which finishes first?',
  compares: (sort: string, a: string, b: string) => `${sort}: ${a} against ${b}.`,
  finished: (sort: string) => `${sort}: finished.`,
  over: (insertion: number, merge: number) =>
    `Comparisons needed: ${insertion} by insertion sort and ${merge} by merge sort.`,
  lines: ['until both have finished:', '  each makes one comparison'],
};

const es: typeof en = {
  ready: 'Los mismos aliens y una comparación por paso. ¿Cuál termina antes?',
  compares: (sort, a, b) => `${sort}: ${a} contra ${b}.`,
  finished: (sort) => `${sort}: terminó.`,
  over: (insertion, merge) =>
    `Comparaciones necesarias: ${insertion} por inserción y ${merge} por mezcla.`,
  lines: ['hasta que terminen los dos:', '  cada uno hace una comparación'],
};

interface Lane {
  readonly label: string;
  readonly recording: Recording;
  /** The position in the recording of each comparison. */
  readonly comparisons: readonly number[];
}

/** The two real sorts, run on copies of the same items and shown comparison by comparison. */
export class SortRace<Item extends object> {
  private readonly items: readonly Item[];
  private readonly lanes: readonly [Lane, Lane];

  constructor(
    readonly key: string,
    private readonly all: { readonly size: number; slice(start: number, end: number): Item[] },
    private readonly scale: BarScale<Item>,
    private readonly language: LessonLanguage,
  ) {
    this.items = all.slice(0, MOST_ITEMS);
    this.lanes = [
      this.run(['Insertion sort', 'Por inserción'], insertionSort),
      this.run(['Merge sort', 'Por mezcla'], mergeSort),
    ];
  }

  view(at: TimelinePlace | undefined, viewpoint: Viewpoint): StepView {
    const { lanes, items, all, scale } = this;
    const words = { en, es }[this.language];
    const [insertion, merge] = [lanes[0].comparisons.length, lanes[1].comparisons.length];
    const range = rangeOf(this.key, Math.max(insertion, merge));
    const position = askedPosition(at, range) ?? 0;
    const found = search(viewpoint, () => items, scale.nameOf);
    const shown = lanes.map(({ label, recording, comparisons }, index) => {
      const reached = position === 0 ? 0 : comparisons[position - 1];
      const state = new MarkedState<SortMarks>(recording.steps, reached);
      const [a, , b] = state.about as Item[];
      return {
        boxes: this.draw(index, state, found),
        sentence:
          state.step && a && b
            ? words.compares(label, scale.nameOf(a), scale.nameOf(b))
            : words.finished(label),
        counter: { label, value: Math.min(position, comparisons.length) },
      };
    });
    const atEnds = { 0: words.ready, [range.last]: words.over(insertion, merge) };
    const sample = { code: 'sample', numbers: [items.length, all.size] } as const;
    return {
      drawing: {
        boxes: shown.flatMap(({ boxes }) => boxes),
        arrows: [],
        note: items.length < all.size ? sample : undefined,
      },
      timeline: { ...range, position, dropped: 0 },
      explanation: {
        narration: atEnds[position] ?? shown.map(({ sentence }) => sentence).join(' '),
        pseudocode: { cost: 'O(n²) · O(n log n)', lines: words.lines, current: 1 },
        counters: shown.map(({ counter }) => counter),
      },
    };
  }

  private run(label: Phrase, sort: typeof mergeSort): Lane {
    let recording: Recording | undefined;
    const bestFirst = (a: Item, b: Item): number => this.scale.scoreOf(b) - this.scale.scoreOf(a);
    sort([...this.items], bestFirst, (event) => {
      if (event.kind !== 'operation')
        (recording ??= new Recording(event.source, Infinity)).add(event);
    });
    const comparisons = defined(recording).steps.flatMap(({ mark }, index) =>
      SORT_COMPARISONS.some((name) => name === mark?.name) ? [index + 1] : [],
    );
    return { label: inLanguage(label, this.language), recording: defined(recording), comparisons };
  }

  private draw(lane: number, state: MarkedState<SortMarks>, found?: Item): readonly Box[] {
    const { scale, items } = this;
    const { label, recording } = defined(this.lanes[lane]);
    const isNamed = items.length <= MOST_NAMED;
    const labelOf = (item: Item): string => (isNamed ? scale.nameOf(item) : '');
    const base = widthFor(
      items.map((item) => ({ label: labelOf(item) })),
      20,
    );
    const row = isNamed ? ONE_LINE : Math.floor(480 / items.length);
    const lengthOf = (item: Item): number => base + (isNamed ? 0.6 : 1.2) * barLength(scale, item);
    const widest = Math.max(130, ...items.map(lengthOf)) + 14;
    const left = lane * (widest + 30);

    const drawing = new DrawingBuilder(state, `lane${lane}`);
    const tintOf = tintAt(state);
    for (const [column, array] of arraysOf(recording.source as SortArray<Item>).entries()) {
      const caption = column === 0 ? label : `… ${inLanguage(SPARE, this.language).toLowerCase()}`;
      drawCaption(drawing, `caption${column}`, caption, left + column * widest);
      for (let slot = 0; slot < array.length; slot++) {
        const item = state.read(array, slot);
        if (!item) continue;
        const width = lengthOf(item);
        drawing.box(item, {
          label: labelOf(item),
          spoken: scale.nameOf(item),
          role: 'item',
          tint: tintOf(column, slot),
          x: left + column * widest + width / 2,
          y: slot * row,
          width,
          height: isNamed ? row - 2 : row - 1,
          emphasis: item === found ? 'found' : undefined,
        });
      }
    }
    return inOneGo(drawing.build()).boxes;
  }
}
