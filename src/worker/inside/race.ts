import { defined } from '../../domain/defined';
import { insertionSort } from '../../domain/structures/insertion-sort';
import { mergeSort } from '../../domain/structures/merge-sort';
import { drawCaption } from './drawings/slots';
import { arraysOf, barLength, tintsAt, type Scale } from './drawings/sort';
import type { Scene } from './exhibit';
import type { Box } from './graph';
import { Moment } from './moment';
import { ONE_LINE, Sketch, widthFor } from './sketch';
import { askedPosition } from './story';
import { counterOf, Track } from './track';
import type { FrameRequest, Sentence, Terms } from './view';
import { search, type Viewpoint } from './window';

/** Insertion sort takes some 2,500 comparisons for this many: enough to make the point. */
const MOST_RUNNERS = 100;
/** Above this many the bars are too thin to carry names. */
const MOST_NAMED = 24;

interface Lane {
  readonly name: 'insertionSort' | 'mergeSort';
  readonly track: Track;
  /** The position in the track of each comparison. */
  readonly comparisons: readonly number[];
}

/** The two real sorts, run on copies of the same items and shown comparison by comparison. */
export class Race<Item extends object> {
  private readonly runners: readonly Item[];
  private readonly lanes: readonly [Lane, Lane];

  constructor(
    readonly key: string,
    private readonly everyone: { readonly size: number; slice(start: number, end: number): Item[] },
    private readonly scale: Scale<Item>,
    private readonly terms: Terms,
  ) {
    this.runners = everyone.slice(0, MOST_RUNNERS);
    this.lanes = [this.run('insertionSort', insertionSort), this.run('mergeSort', mergeSort)];
  }

  scene(at: FrameRequest['at'], viewpoint: Viewpoint): Scene {
    const { key, lanes, runners, everyone } = this;
    const steps = Math.max(...lanes.map((lane) => lane.comparisons.length));
    const extent = { key, steps, first: 0, last: steps + 1 };
    const position = askedPosition(at, extent) ?? 0;
    const moments = lanes.map(
      ({ track, comparisons }) =>
        new Moment(track.beats, position === 0 ? 0 : comparisons[position - 1]),
    );
    const found = search(
      viewpoint,
      () => runners,
      (item) => this.scale.nameOf(item),
    );
    const boxes = moments.flatMap((moment, lane) => this.draw(lane, moment, found));
    const sample: Sentence = { code: 'race-sample', details: [runners.length, everyone.size] };
    return {
      drawing: { boxes, arrows: [], note: runners.length < everyone.size ? sample : undefined },
      story: {
        ...extent,
        name: 'race',
        position,
        dropped: 0,
        narration: [this.narrate(position, moments)],
        cue: 'race',
        counters: lanes.map(({ name, comparisons: { length: total } }) => ({
          name,
          soFar: Math.min(position, total),
          total,
        })),
      },
    };
  }

  private run(name: Lane['name'], sort: typeof mergeSort): Lane {
    const items = [...this.runners];
    const track = new Track(items, 0, Infinity);
    const bestFirst = (a: Item, b: Item): number => this.scale.scoreOf(b) - this.scale.scoreOf(a);
    sort(items, bestFirst, (step) => {
      if (step.kind !== 'operation') track.add(step);
    });
    const comparisons = track.beats.flatMap((beat, index) =>
      counterOf(beat) === 'comparisons' ? [index + 1] : [],
    );
    return { name, track, comparisons };
  }

  private narrate(position: number, moments: readonly Moment[]): Sentence {
    if (position === 0) return { code: 'race-ready', details: [this.runners.length] };
    const [insertion = [], merge = []] = moments.map(({ beat, about: [a, , b] }) =>
      beat ? ([a, b] as Item[]).map((item) => this.scale.nameOf(item)) : [],
    );
    const details = [...insertion, ...merge];
    if (details.length === 0) {
      return { code: 'race-over', details: this.lanes.map((lane) => lane.comparisons.length) };
    }
    if (merge.length === 0) return { code: 'race-insertion-left', details };
    return { code: insertion.length === 0 ? 'race-merge-left' : 'race-both', details };
  }

  private draw(index: number, moment: Moment, found: Item | undefined): readonly Box[] {
    const { scale, runners } = this;
    const { name, track } = defined(this.lanes[index]);
    const isNamed = runners.length <= MOST_NAMED;
    const labelOf = (item: Item): string => (isNamed ? scale.nameOf(item) : '');
    const base = widthFor(
      runners.map((item) => ({ label: labelOf(item) })),
      20,
    );
    const row = isNamed ? ONE_LINE : Math.floor(480 / runners.length);
    const stretch = isNamed ? 0.6 : 1.2;
    const lengthOf = (item: Item): number => base + stretch * barLength(scale, item);
    const widest = Math.max(130, ...runners.map(lengthOf)) + 14;
    const left = index * (widest + 30);

    const sketch = new Sketch(moment, name);
    const tintOf = tintsAt(moment);
    for (const [column, array] of arraysOf<Item>(defined(track.opening)).entries()) {
      const caption = column === 0 ? this.terms[name] : `… ${this.terms.spare.toLowerCase()}`;
      drawCaption(sketch, `caption${column}`, caption, left + column * widest);
      for (let slot = 0; slot < array.length; slot++) {
        const item = moment.read(array, slot);
        if (!item) continue;
        const width = lengthOf(item);
        sketch.box(item, {
          label: labelOf(item),
          spoken: scale.nameOf(item),
          role: 'item',
          tint: tintOf(array, slot),
          x: left + column * widest + width / 2,
          y: slot * row,
          width,
          height: isNamed ? row - 2 : row - 1,
          emphasis: item === found ? 'found' : undefined,
        });
      }
    }
    return sketch.graph().boxes;
  }
}
