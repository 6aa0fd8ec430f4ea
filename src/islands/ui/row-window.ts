import { createVirtualizer } from '@tanstack/solid-virtual';
import { createMemo, createSignal, onMount, type Accessor } from 'solid-js';

/** In pixels. */
export const ROW_HEIGHT = 44;

export interface RowWindow {
  readonly start: Accessor<number>;
  readonly length: Accessor<number>;
  /** For the scrolling element's `ref`. */
  readonly attach: (scroller: HTMLElement) => void;
  /** Scrolls no further than it takes to see the row below a sticky header. */
  readonly reveal: (row: number) => void;
}

/** Which of the `count` rows of a long table or list to ask the worker for. */
export function createRowWindow(count: Accessor<number>): RowWindow {
  const [scroller, setScroller] = createSignal<HTMLElement | null>(null);
  const rows = createVirtualizer({
    get count() {
      return count();
    },
    getScrollElement: scroller,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    scrollPaddingEnd: ROW_HEIGHT,
  });
  const start = createMemo(() => rows.getVirtualItems()[0]?.index ?? 0);
  // At least a screenful, because the count may only come with the first rows.
  const length = createMemo(() =>
    Math.max(rows.getVirtualItems().length, Math.ceil(innerHeight / ROW_HEIGHT)),
  );
  return {
    start,
    length,
    attach: (element) => onMount(() => setScroller(element)),
    reveal: (row) => rows.scrollToIndex(row),
  };
}
