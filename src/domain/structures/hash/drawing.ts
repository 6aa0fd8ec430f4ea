import {
  drawerOf,
  ONE_LINE,
  ROOMY,
  type BoxStyle,
  nodeId,
  type DrawingBuilder,
  type Drawer,
  type InParts,
} from '../drawing/builder';
import { drawCaption, drawIndex, indexWidth } from '../drawing/slots';
import {
  lineLength,
  noteOnLine,
  positionsIn,
  search,
  spanOf,
  type WindowSpan,
} from '../drawing/window';
import { inLanguage, type LessonLanguage } from '../playback/lesson';
import type { StateAtStep } from '../playback/state-at-step';
import type { AnyEntry, Buckets, ChainMarks, HashTable } from './hash-table';
import { mod } from './hashing';
import { chainLesson } from './lesson';

const WINDOW = 32;
const PER_COLUMN = 16;
const MOST_IN_CHAIN = 8;
const ARROW = 24;

function* chainOf(
  buckets: Buckets<unknown>,
  bucket: number,
  state: StateAtStep,
): Generator<AnyEntry> {
  for (let entry = state.read(buckets, bucket); entry; entry = state.read(entry, 'next')) {
    yield entry;
  }
}

interface Panel {
  readonly buckets: Buckets<unknown>;
  readonly span: WindowSpan;
  readonly left: number;
  readonly active: number | undefined;
  readonly found?: AnyEntry;
  readonly style: BoxStyle;
  readonly mostInChain: number;
}

/** Returns where the next panel may start. */
function* drawBuckets(drawing: DrawingBuilder, state: StateAtStep, panel: Panel): InParts<number> {
  const { buckets, span, active, found, style, mostInChain } = panel;
  const margin = indexWidth(span.end);
  const perColumn = lineLength(span, PER_COLUMN);
  let left = panel.left;
  let right = left;
  for (const [offset, bucket] of positionsIn(span).entries()) {
    if (offset > 0 && offset % perColumn === 0) left = Math.max(right + ARROW, left + 150);
    const y = (offset % perColumn) * (ONE_LINE + 3);
    const key = `bucket${nodeId(buckets)}_${bucket}`;
    drawIndex(drawing, key, bucket, left, y, margin, bucket === active ? 'involved' : undefined);
    drawing.pointerFrom(key, 'first', buckets, bucket);
    let end = left + margin;
    const chain = [...chainOf(buckets, bucket, state)];
    // Of a long chain, the entries around the action, with a stub at each end that is cut.
    const action = chain.findIndex((entry) => entry === (found ?? state.about[0]));
    const start = Math.max(0, Math.min(action - mostInChain / 2, chain.length - mostInChain));
    for (const [at, entry] of chain.entries()) {
      if (at > 0 && (at < start - 1 || at > start + mostInChain)) continue;
      const isStub = (at > 0 && at < start) || at === start + mostInChain;
      const text = {
        label: isStub ? `⋯ ${at < start ? start - 1 : chain.length - at}` : String(entry.key),
      };
      const width = style.widthFor([text]);
      const emphasis = entry === found ? 'found' : undefined;
      drawing.box(entry, {
        ...text,
        role: isStub ? 'more' : 'item',
        x: end + ARROW + width / 2,
        y,
        width,
        height: ONE_LINE,
        emphasis,
      });
      drawing.pointer(entry, 'next', 'single');
      end += ARROW + width;
    }
    right = Math.max(right, end);
    yield;
  }
  return Math.max(right + 2 * ARROW, left + 220);
}

/** Each bucket with its chain. While the table grows, the old buckets stand to the left. */
export function hashTableDrawer<Value>(
  table: HashTable<Value>,
  language: LessonLanguage,
  style = ROOMY,
): Drawer {
  return drawerOf<ChainMarks>({
    source: table,
    lesson: chainLesson(table.rules),
    nameOf: (entry) => String((entry as AnyEntry).key),
    *draw(drawing, state, viewpoint) {
      const buckets = state.read(table, 'buckets');
      const outgrown = state.read(table, 'outgrown');
      const found = search(
        viewpoint,
        () => [...buckets.keys()].flatMap((bucket) => [...chainOf(buckets, bucket, state)]),
        (entry) => String(entry.key),
      );
      const mark = state.nearestMark;
      const isGrowth = mark?.name === 'table-grow' || mark?.name === 'table-grown';
      const active = isGrowth ? undefined : mark?.about[1];

      const look = { style, mostInChain: viewpoint === 'whole' ? Infinity : MOST_IN_CHAIN };
      let left = 0;
      if (outgrown) {
        const from = mark?.name === 'rehash' ? mark.about[2] : undefined;
        const span = spanOf(outgrown.length, WINDOW, from ?? 0, undefined);
        left = yield* drawBuckets(drawing, state, {
          buckets: outgrown,
          span,
          left,
          active: from,
          ...look,
        });
        drawCaption(drawing, 'old', inLanguage(['Old buckets', 'Cubetas viejas'], language), 0);
        drawCaption(drawing, 'new', inLanguage(['New buckets', 'Cubetas nuevas'], language), left);
      }
      const focus = found ? mod(found.hash, buckets.length) : (active ?? 0);
      const span = spanOf(buckets.length, WINDOW, focus, viewpoint);
      const shown = state.position === 0 ? undefined : active;
      yield* drawBuckets(drawing, state, { buckets, span, left, active: shown, found, ...look });
      return noteOnLine(span, 0);
    },
  });
}
