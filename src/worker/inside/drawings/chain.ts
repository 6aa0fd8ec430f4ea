import type { Depiction, LookOf } from '../exhibit';
import type { Moment } from '../moment';
import { ONE_LINE, TWO_LINES, widthFor } from '../sketch';
import type { Terms } from '../view';
import { framingOfLine, search, spanOf } from '../window';

const WINDOW = 24;
const PER_ROW = 4;
const GAP = 36;

interface ChainNode<Item> {
  readonly item: Item;
  readonly next: ChainNode<Item> | null;
  readonly previous?: ChainNode<Item> | null;
}

/** A queue or a doubly linked list. */
interface Chain<Item> {
  readonly head: ChainNode<Item> | null;
  readonly tail: ChainNode<Item> | null;
}

/** The nodes from the head. One that is half linked, coming or going, keeps its place among them. */
function nodesOf<Item>(chain: Chain<Item>, moment: Moment): ChainNode<Item>[] {
  const nodes: ChainNode<Item>[] = [];
  for (let node = moment.read(chain, 'head'); node; node = moment.read(node, 'next')) {
    nodes.push(node);
  }
  const mark = moment.beat?.mark;
  const [subject, , previous] = (mark?.about ?? []) as (ChainNode<Item> | null | undefined)[];
  if (subject && !nodes.includes(subject)) {
    const after = previous ? nodes.indexOf(previous) + 1 : 0;
    nodes.splice(mark?.name === 'enqueue' ? nodes.length : after, 0, subject);
  }
  return nodes;
}

/** The nodes wind down the page like a snake, so that neighbours are always side by side. */
export function depictChain<Item>(
  chain: Chain<Item>,
  lookOf: LookOf<Item>,
  terms: Terms,
): Depiction {
  const look: LookOf<ChainNode<Item>> = (node, moment) => lookOf(moment.read(node, 'item'), moment);
  return {
    source: chain,
    nameOf: (node, moment) => look(node as ChainNode<Item>, moment).label,
    draw(sketch, moment, viewpoint) {
      const nodes = nodesOf(chain, moment);
      const found = search(
        viewpoint,
        () => nodes,
        (node) => look(node, moment).label,
      );
      const near = [found, ...moment.about].map((node) => nodes.indexOf(node as ChainNode<Item>));
      const span = spanOf(nodes.length, WINDOW, near.find((at) => at >= 0) ?? 0, viewpoint);
      const framing = framingOfLine(span, 1);

      // The neighbour on each side of the window stands for all that is left out there.
      const first = Math.max(0, span.start - 1);
      const shown = nodes.slice(first, span.end + 1);
      const width = widthFor(shown.map((node) => look(node, moment)));
      const placeOf = (offset: number): { x: number; y: number } => {
        const row = Math.floor(offset / PER_ROW);
        const column = row % 2 === 0 ? offset % PER_ROW : PER_ROW - 1 - (offset % PER_ROW);
        return { x: column * (width + GAP), y: row * (TWO_LINES + GAP) };
      };
      for (const [offset, node] of shown.entries()) {
        const frame = { ...placeOf(offset), width, height: TWO_LINES };
        const index = first + offset;
        if (index < span.start || index >= span.end) {
          const isBefore = index < span.start;
          const label = `⋯ ${isBefore ? span.start : nodes.length - span.end}`;
          const leadsTo = framing.moves?.[isBefore ? 'up' : 'down'];
          sketch.box(node, { label, role: 'more', ...frame, leadsTo });
        } else {
          const emphasis = node === found ? 'found' : undefined;
          sketch.box(node, { ...look(node, moment), role: 'item', ...frame, emphasis });
        }
        sketch.pointer(node, 'next', 'previous' in node ? 'forward' : 'single');
        sketch.pointer(node, 'previous', 'back');
      }

      const last = placeOf(Math.max(0, shown.length - 1));
      const ends = [
        { name: 'head', x: 0, y: -TWO_LINES - 24, isShown: span.start === 0 },
        { name: 'tail', x: last.x, y: last.y + TWO_LINES + 24, isShown: span.end === nodes.length },
      ] as const;
      for (const { name, x, y, isShown } of ends) {
        if (!isShown) continue;
        const label = moment.read(chain, name) ? terms[name] : `${terms[name]}: ${terms.nothing}`;
        const size = { width: widthFor([{ label }], 0), height: ONE_LINE };
        sketch.box(name, { label, role: 'handle', x, y, ...size });
        sketch.pointerFrom(name, name, chain, name);
      }
      return framing;
    },
  };
}
