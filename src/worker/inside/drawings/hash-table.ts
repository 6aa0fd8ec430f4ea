import type { Buckets, Entry, HashTable } from '../../../domain/structures/hash-table';
import { nodeId } from '../../../domain/structures/steps';
import type { Depiction } from '../exhibit';
import type { Moment } from '../moment';
import { ONE_LINE, widthFor, type Sketch } from '../sketch';
import type { Terms } from '../view';
import { framingOfLine, positionsIn, search, spanOf, type Span } from '../window';
import { drawCaption, drawIndex, indexWidth } from './slots';

const WINDOW = 32;
const PER_COLUMN = 16;
const ARROW = 24;

type AnyEntry = Entry<unknown>;

function* chainOf(buckets: Buckets<unknown>, bucket: number, moment: Moment): Generator<AnyEntry> {
  for (let entry = moment.read(buckets, bucket); entry; entry = moment.read(entry, 'next')) {
    yield entry;
  }
}

interface Panel {
  readonly buckets: Buckets<unknown>;
  readonly span: Span;
  readonly left: number;
  readonly active: number | undefined;
  readonly found?: AnyEntry;
}

/** Returns where the next panel may start. */
function drawBuckets(sketch: Sketch, moment: Moment, panel: Panel): number {
  const { buckets, span, active, found } = panel;
  const margin = indexWidth(span.end);
  let left = panel.left;
  let right = left;
  for (const [offset, bucket] of positionsIn(span).entries()) {
    if (offset > 0 && offset % PER_COLUMN === 0) left = Math.max(right + ARROW, left + 150);
    const y = (offset % PER_COLUMN) * (ONE_LINE + 3);
    const key = `bucket${nodeId(buckets)}_${bucket}`;
    drawIndex(sketch, key, bucket, left, y, margin, bucket === active ? 'involved' : undefined);
    sketch.pointerFrom(key, 'first', buckets, bucket);
    let end = left + margin;
    for (const entry of chainOf(buckets, bucket, moment)) {
      const look = { label: entry.key };
      const width = widthFor([look]);
      const x = end + ARROW + width / 2;
      const emphasis = entry === found ? 'found' : undefined;
      sketch.box(entry, { ...look, role: 'item', x, y, width, height: ONE_LINE, emphasis });
      sketch.pointer(entry, 'next', 'single');
      end += ARROW + width;
    }
    right = Math.max(right, end);
  }
  return Math.max(right + 2 * ARROW, left + 220);
}

/** Each bucket with its chain. While the table grows, the old buckets stand to the left. */
export function depictHashTable<Value>(table: HashTable<Value>, terms: Terms): Depiction {
  return {
    source: table,
    nameOf: (entry) => (entry as AnyEntry).key,
    draw(sketch, moment, viewpoint) {
      const buckets = moment.read(table, 'buckets');
      const outgrown = moment.read(table, 'outgrown');
      const found = search(
        viewpoint,
        () => [...buckets.keys()].flatMap((bucket) => [...chainOf(buckets, bucket, moment)]),
        (entry) => entry.key,
      );
      // Every mark but the two that frame a growth is about a key or an entry, then its bucket.
      const [subject, bucket, oldBucket] = moment.about;
      const active = typeof subject === 'number' ? undefined : (bucket as number | undefined);

      let left = 0;
      if (outgrown) {
        const from = active === undefined ? undefined : (oldBucket as number);
        const span = spanOf(outgrown.length, WINDOW, from ?? 0, undefined);
        left = drawBuckets(sketch, moment, { buckets: outgrown, span, left, active: from });
        drawCaption(sketch, 'old', terms.oldBuckets, 0);
        drawCaption(sketch, 'new', terms.newBuckets, left);
      }
      const focus = found ? found.hash % buckets.length : (active ?? 0);
      const span = spanOf(buckets.length, WINDOW, focus, viewpoint);
      const shown = moment.position === 0 ? undefined : active;
      drawBuckets(sketch, moment, { buckets, span, left, active: shown, found });
      return framingOfLine(span, 0);
    },
  };
}
