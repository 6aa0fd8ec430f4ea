import { drawerOf, ROOMY, type Drawer, type TextOf } from './builder';
import { drawHandle } from './slots';
import { lineLength, noteOnLine, search, spanOf } from './window';
import type { Lesson, LessonLanguage } from '../playback/lesson';
import type { StateAtStep } from '../playback/state-at-step';
import type { MarkTable } from '../steps';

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
function nodesOf<Item>(chain: Chain<Item>, state: StateAtStep): ChainNode<Item>[] {
  const nodes: ChainNode<Item>[] = [];
  for (let node = state.read(chain, 'head'); node; node = state.read(node, 'next')) {
    nodes.push(node);
  }
  const mark = state.step?.mark;
  const [subject, , previous] = (mark?.about ?? []) as (ChainNode<Item> | null | undefined)[];
  if (subject && typeof subject === 'object' && !nodes.includes(subject)) {
    const after = previous ? nodes.indexOf(previous) + 1 : 0;
    nodes.splice(mark?.name === 'enqueue' ? nodes.length : after, 0, subject);
  }
  return nodes;
}

/** Rows run in alternate directions, so that neighbours are always side by side. */
export function chainDrawer<Item, Marks extends MarkTable>(
  chain: Chain<Item>,
  lesson: Lesson<Marks>,
  textOf: TextOf<Item>,
  language: LessonLanguage,
  style = ROOMY,
): Drawer {
  const [windowSize, usualRow] = style === ROOMY ? [24, 4] : [40, 8];
  const height = style.heightFor({ label: '' });
  const text: TextOf<ChainNode<Item>> = (node, state) => textOf(state.read(node, 'item'), state);
  return drawerOf<Marks>({
    source: chain,
    lesson,
    nameOf: (node, state) => text(node as ChainNode<Item>, state).label,
    *draw(drawing, state, viewpoint) {
      const nodes = nodesOf(chain, state);
      const found = search(
        viewpoint,
        () => nodes,
        (node) => text(node, state).label,
      );
      const near = [found, ...state.about].map((node) => nodes.indexOf(node as ChainNode<Item>));
      const span = spanOf(nodes.length, windowSize, near.find((at) => at >= 0) ?? 0, viewpoint);
      const window = noteOnLine(span, 1);

      // The neighbour on each side of the window stands for all that is left out there.
      const first = Math.max(0, span.start - 1);
      const shown = nodes.slice(first, span.end + 1);
      const perRow = lineLength(span, usualRow);
      let width = 0;
      for (const node of shown) {
        width = Math.max(width, style.widthFor([text(node, state)]));
        yield;
      }
      const placeOf = (offset: number): { x: number; y: number } => {
        const row = Math.floor(offset / perRow);
        const column = row % 2 === 0 ? offset % perRow : perRow - 1 - (offset % perRow);
        return { x: column * (width + style.gap), y: row * (height + style.gap) };
      };
      for (const [offset, node] of shown.entries()) {
        const frame = { ...placeOf(offset), width, height };
        const index = first + offset;
        if (index < span.start || index >= span.end) {
          const isBefore = index < span.start;
          const label = `⋯ ${isBefore ? span.start : nodes.length - span.end}`;
          const leadsTo = window.moves?.[isBefore ? 'up' : 'down'];
          drawing.box(node, { label, role: 'more', ...frame, leadsTo });
        } else {
          const emphasis = node === found ? 'found' : undefined;
          drawing.box(node, { ...text(node, state), role: 'item', ...frame, emphasis });
        }
        drawing.pointer(node, 'next', 'previous' in node ? 'forward' : 'single');
        drawing.pointer(node, 'previous', 'back');
        yield;
      }

      const last = placeOf(Math.max(0, shown.length - 1));
      const gap = height + 24;
      if (span.start === 0) drawHandle(drawing, chain, 'head', { x: 0, y: -gap }, language);
      if (span.end === nodes.length) {
        drawHandle(drawing, chain, 'tail', { x: last.x, y: last.y + gap }, language);
      }
      return window;
    },
  });
}
