import { createEffect, createSignal, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/editor';
import { useEditor } from '../editor/editor';
import { pointIn } from '../editor/pointers';
import { clamp, type Size } from '../editor/viewport';
import styles from './BoardBar.module.css';
import { createDisplay, handOver } from './display';

/** The whole level, with a frame on what is in view. Keyboard users move the cursor instead. */
export function Minimap(): JSX.Element {
  const { doc, level, viewport } = useEditor();
  const { dark, pixelRatio } = createDisplay();
  const [size, setSize] = createSignal<Size>();

  createEffect(() => {
    const known = size();
    if (!known) return;
    const view = { surface: { ...known, pixelRatio: pixelRatio() }, dark: dark() };
    void doc.ask(({ canvases }) => canvases.minimap.show(view));
  });

  function inView(): JSX.CSSProperties {
    const { x, y, cellSize } = viewport.camera();
    const { width, height } = viewport.size();
    const [across, down] = [level().columns * cellSize, level().rows * cellSize];
    const shares = [y / down, 1 - (x + width) / across, 1 - (y + height) / down, x / across];
    return { inset: shares.map((share) => `${100 * clamp(share, 0, 1)}%`).join(' ') };
  }

  function travel(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const map = event.currentTarget;
    if (event.type === 'pointerdown') map.setPointerCapture(event.pointerId);
    if (!map.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointIn(map, event);
    viewport.centre({
      row: (y / map.clientHeight) * level().rows,
      column: (x / map.clientWidth) * level().columns,
    });
  }

  return (
    <div
      class={styles.minimap}
      style={{ '--aspect': level().columns / level().rows }}
      role="img"
      aria-label={t.board.minimap}
      onPointerDown={travel}
      onPointerMove={travel}
    >
      <canvas ref={(canvas) => handOver(canvas, doc, 'minimap', setSize)} />
      <div style={inView()} />
    </div>
  );
}
