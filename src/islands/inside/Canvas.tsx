import { Minus, Plus, Scan } from 'lucide';
import { createEffect, createMemo, on, onCleanup, onMount, type JSX } from 'solid-js';
import { t } from '../../i18n/inside';
import type { Box } from '../../worker/inside/graph';
import { Button } from '../ui/Button';
import { Camera, type Shot } from './camera';
import styles from './Canvas.module.css';
import { glide, shapesOf } from './glide';
import type { Picture } from './pictures';
import { isOnAStep } from './player';

interface CanvasProps {
  readonly picture: Picture | undefined;
  /** How long a glide takes, in milliseconds. */
  readonly pace: number;
  readonly selected: string | undefined;
  readonly onPress: (box: Box | undefined) => void;
}

const NUDGE = 60;
/** A press that travels further than this is a drag. */
const SLOP = 6;

/** The drawing: it glides from picture to picture, and pans and zooms. */
export function Canvas(props: CanvasProps): JSX.Element {
  let frame: HTMLDivElement | undefined;
  let sheet: HTMLDivElement | undefined;
  let group: SVGGElement | undefined;
  let camera: Camera | undefined;
  let pressed: PointerEvent | undefined;
  const svg = createMemo(() => props.picture?.svg);
  const boxes = (): readonly Box[] => props.picture?.drawing?.boxes ?? [];
  const shot = (): Shot => ({
    boxes: boxes(),
    mood: isOnAStep(props.picture?.story) ? 'stepping' : 'resting',
  });
  const pace = (): number => (matchMedia('(prefers-reduced-motion)').matches ? 0 : props.pace);

  onMount(() => {
    if (!frame || !sheet) return;
    camera = new Camera(frame, sheet);
    const resizing = new ResizeObserver(() => camera?.follow(shot(), 0, true));
    resizing.observe(frame);
    onCleanup(() => {
      resizing.disconnect();
      camera?.destroy();
    });
  });

  let shownExhibit: string | undefined;
  createEffect(
    on(svg, (markup) => {
      const isFresh = shownExhibit !== props.picture?.exhibit;
      shownExhibit = props.picture?.exhibit;
      const duration = isFresh ? 0 : pace();
      if (group) onCleanup(glide(group, markup ? shapesOf(markup) : [], duration));
      camera?.follow(shot(), duration, isFresh);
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
    '0': () => camera?.fit(pace()),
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
        <div ref={(element) => (sheet = element)} class={styles.sheet}>
          <svg
            role="img"
            aria-label={props.picture ? t.exhibits[props.picture.exhibit].title : t.drawing}
          >
            <g ref={(element) => (group = element)} class={styles.drawing} />
          </svg>
        </div>
      </div>
      <div class={styles.zoom}>
        <Button variant="quiet" icon={Plus} label={t.zoomIn} onClick={() => camera?.zoom(1)} />
        <Button variant="quiet" icon={Minus} label={t.zoomOut} onClick={() => camera?.zoom(-1)} />
        <Button variant="quiet" icon={Scan} label={t.fit} onClick={() => camera?.fit(pace())} />
      </div>
    </>
  );
}
