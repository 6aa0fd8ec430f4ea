import { transfer } from 'comlink';
import { createSignal, onCleanup, onMount, type Accessor } from 'solid-js';
import { onWindow } from '../../ui/events';
import type { LevelDoc } from '../editor/editor';
import type { Size } from '../editor/viewport';

/** What the painter needs to know of the screen. */
export function createDisplay(): { dark: Accessor<boolean>; pixelRatio: Accessor<number> } {
  const query = matchMedia('(prefers-color-scheme: dark)');
  const [dark, setDark] = createSignal(query.matches);
  const follow = (): void => void setDark(query.matches);
  query.addEventListener('change', follow);
  onCleanup(() => query.removeEventListener('change', follow));

  const [pixelRatio, setPixelRatio] = createSignal(devicePixelRatio);
  onWindow('resize', () => setPixelRatio(devicePixelRatio));
  return { dark, pixelRatio };
}

/** Hands a canvas to the painter in the worker, and reports its size whenever it has one. */
export function handOver(
  canvas: HTMLCanvasElement,
  doc: LevelDoc,
  name: 'board' | 'minimap',
  onResize: (size: Size) => void,
): void {
  const observer = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width > 0 && height > 0) onResize({ width, height });
  });
  onCleanup(() => observer.disconnect());
  onMount(() => {
    const offscreen = canvas.transferControlToOffscreen();
    void doc.ask(({ canvases }) => canvases[name].attach(transfer(offscreen, [offscreen])));
    observer.observe(canvas);
  });
}
