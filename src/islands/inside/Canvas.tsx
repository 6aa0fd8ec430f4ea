import { Minus, Plus, Scan } from 'lucide';
import { createEffect, createMemo, on, onCleanup, onMount, type JSX } from 'solid-js';
import { t } from '../../i18n/inside/panel';
import type { Box } from '../../domain/structures/drawing/drawing';
import { Button } from '../ui/Button';
import { Camera } from './camera';
import styles from './Canvas.module.css';
import { glide, shapesOf } from './glide';
import type { RenderedDrawing } from './rendering';

interface CanvasProps {
  readonly rendered: RenderedDrawing | undefined;
  /** How long a glide takes, in milliseconds. */
  readonly glideMs: number;
  readonly selected: string | undefined;
  readonly onPress: (box: Box | undefined) => void;
}

const NUDGE = 60;
/** A press that travels further than this is a drag. */
const SLOP = 6;

/** The drawing: it glides from step to step, and pans and zooms. */
export function Canvas(props: CanvasProps): JSX.Element {
  let frame: HTMLDivElement | undefined;
  let sheet: HTMLDivElement | undefined;
  let group: SVGGElement | undefined;
  let camera: Camera | undefined;
  let pressed: PointerEvent | undefined;
  const svg = createMemo(() => props.rendered?.svg);
  const boxes = (): readonly Box[] => props.rendered?.drawing.boxes ?? [];
  const follow = (duration: number, isFresh: boolean): void =>
    camera?.follow(boxes(), duration, isFresh);
  const glideMs = (): number =>
    matchMedia('(prefers-reduced-motion)').matches ? 0 : props.glideMs;

  onMount(() => {
    if (!frame || !sheet || !group) return;
    camera = new Camera(frame, sheet, group);
    const resizing = new ResizeObserver(() => follow(0, true));
    resizing.observe(frame);
    onCleanup(() => {
      resizing.disconnect();
      camera?.destroy();
    });
  });

  let shownTitle: string | undefined;
  createEffect(
    on(svg, (markup) => {
      const isFresh = shownTitle !== props.rendered?.title;
      shownTitle = props.rendered?.title;
      const duration = isFresh ? 0 : glideMs();
      if (group) onCleanup(glide(group, markup ? shapesOf(markup) : [], duration));
      follow(duration, isFresh);
    }),
  );
  createEffect(
    on([svg, () => props.selected], ([, selected]) => {
      for (const shape of group?.children ?? []) {
        shape.classList.toggle('selected', shape.getAttribute('data-id') === selected);
      }
    }),
  );

  function release(event: PointerEvent): void {
    const start = pressed;
    pressed = undefined;
    if (!start || Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLOP)
      return;
    const shape = start.target instanceof Element ? start.target.closest('.node') : null;
    props.onPress(boxes().find(({ id }) => id === shape?.getAttribute('data-id')));
  }

  const keys: Partial<Record<string, () => void>> = {
    ArrowLeft: () => camera?.nudge(-NUDGE, 0),
    ArrowRight: () => camera?.nudge(NUDGE, 0),
    ArrowUp: () => camera?.nudge(0, -NUDGE),
    ArrowDown: () => camera?.nudge(0, NUDGE),
    '+': () => camera?.zoom(1),
    '=': () => camera?.zoom(1),
    '-': () => camera?.zoom(-1),
    '0': () => camera?.fit(glideMs()),
  };

  function onKeyDown(event: KeyboardEvent): void {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : keys[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  return (
    <>
      <div
        ref={(element) => (frame = element)}
        class={styles.frame}
        role="group"
        aria-label={t.canvas}
        tabindex="0"
        onKeyDown={onKeyDown}
        on:wheel={{ passive: false, handleEvent: (event) => camera?.zoomWithWheel(event) }}
        on:pointerdown={(event) => {
          pressed = event.isPrimary ? event : undefined;
          frame?.focus({ preventScroll: true, focusVisible: false });
        }}
        on:touchstart={{
          passive: true,
          handleEvent: (event) => camera?.beginPinch([...event.touches]),
        }}
        on:pointerup={release}
      >
        <div ref={(element) => (sheet = element)} class={styles.sheet} />
        <svg role="img" aria-label={props.rendered?.title ?? t.drawing}>
          <g ref={(element) => (group = element)} class={styles.drawing} />
        </svg>
      </div>
      <div class={`${styles.zoom} screen-only`} data-repeats>
        <Button variant="quiet" icon={Plus} label={t.zoomIn} onClick={() => camera?.zoom(1)} />
        <Button variant="quiet" icon={Minus} label={t.zoomOut} onClick={() => camera?.zoom(-1)} />
        <Button variant="quiet" icon={Scan} label={t.fit} onClick={() => camera?.fit(glideMs())} />
      </div>
    </>
  );
}
