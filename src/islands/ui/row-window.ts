import { createMemo, createSignal, onCleanup, type Accessor } from 'solid-js';

/** In pixels. Every row has this height, so finding the rows on screen is one division. */
export const ROW_HEIGHT = 44;

/** The window moves this many rows at a time, and has at least as many to spare on each side. */
const STRIDE = 8;

export interface RowWindow {
  readonly start: Accessor<number>;
  readonly length: Accessor<number>;
  /** For the scrolling element's `ref`. */
  readonly attach: (scroller: HTMLElement) => void;
  /** Scrolls no further than it takes to see the row below the sticky header. */
  readonly reveal: (row: number) => void;
}

/** Which rows of a long table or list are worth drawing. */
export function createRowWindow(): RowWindow {
  const [top, setTop] = createSignal(0);
  const [height, setHeight] = createSignal(innerHeight);
  const strides = (pixels: number): number => Math.floor(pixels / ROW_HEIGHT / STRIDE);
  const start = createMemo(() => STRIDE * Math.max(0, strides(top()) - 1));
  const length = createMemo(() => STRIDE * (strides(height()) + 4));
  let element: HTMLElement | undefined;

  function attach(scroller: HTMLElement): void {
    element = scroller;
    scroller.addEventListener('scroll', () => setTop(scroller.scrollTop), { passive: true });
    const observer = new ResizeObserver(() => setHeight(scroller.clientHeight));
    observer.observe(scroller);
    onCleanup(() => observer.disconnect());
  }

  function reveal(row: number): void {
    // Measuring forces a layout, which a list that has just been built can be spared.
    if (!element || (row === 0 && top() === 0)) return;
    const lowest = (row + 2) * ROW_HEIGHT - element.clientHeight;
    element.scrollTop = Math.min(row * ROW_HEIGHT, Math.max(lowest, element.scrollTop));
  }

  return { start, length, attach, reveal };
}
