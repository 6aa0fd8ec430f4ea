import type { JSX } from 'solid-js';
import { DOUBLE_TAP_MS } from '../../ui/second-tap';

/** The angle between two emblems of the ring. */
export const DEGREES_PER_STEP = 30;

/** How many emblems the ring shows on each side of the chosen one. */
export const REACH = 5;

/** The face's share of the dial's radius. The rest is the ring. */
const FACE = 0.6;
const WHEEL_PER_STEP = 50;

const STEPS_BY_KEY: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

export interface DialControls {
  readonly onTurn: (steps: number) => void;
  readonly onJump: (end: 'first' | 'last') => void;
  readonly onPress: () => void;
}

type DialPointer = PointerEvent & { currentTarget: HTMLElement };

/** Clockwise from the top, and from 0 at the centre to 1 at the rim. */
function polar({ currentTarget, clientX, clientY }: DialPointer): { angle: number; out: number } {
  const { left, top, width } = currentTarget.getBoundingClientRect();
  const x = (2 * (clientX - left)) / width - 1;
  const y = (2 * (clientY - top)) / width - 1;
  return { angle: (Math.atan2(x, -y) * 180) / Math.PI, out: Math.hypot(x, y) };
}

/** The listeners that turn a dial by dragging, tapping an emblem, the wheel or keys. */
export function dialGestures(controls: DialControls): JSX.HTMLAttributes<HTMLDivElement> {
  let drag: { pointer: number; angle: number; hasTurned: boolean } | undefined;
  let wheel = 0;
  let pressedAt = -Infinity;

  return {
    onPointerDown(event) {
      if (event.button !== 0 || drag) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag = { pointer: event.pointerId, angle: polar(event).angle, hasTurned: false };
    },

    onPointerMove(event) {
      if (drag?.pointer !== event.pointerId) return;
      const { angle, out } = polar(event);
      // Near the centre, the least tremor would be a large angle.
      if (out < FACE / 2) drag.angle = angle;
      const swept = ((((angle - drag.angle) % 360) + 540) % 360) - 180;
      const steps = Math.round(swept / DEGREES_PER_STEP);
      if (steps === 0) return;
      drag.angle += steps * DEGREES_PER_STEP;
      drag.hasTurned = true;
      // The ring follows the finger, so turning clockwise brings earlier aliens to the top.
      controls.onTurn(-steps);
    },

    onPointerUp(event) {
      if (drag?.pointer !== event.pointerId || drag.hasTurned) return;
      const { angle, out } = polar(event);
      const steps = Math.round(angle / DEGREES_PER_STEP);
      if (out < FACE) {
        // A double tap would transform, and then lose an attempt for repeating the alien.
        if (event.timeStamp - pressedAt > DOUBLE_TAP_MS) controls.onPress();
        pressedAt = event.timeStamp;
      } else if (Math.abs(steps) <= REACH) controls.onTurn(steps);
    },

    onLostPointerCapture() {
      drag = undefined;
    },

    onWheel(event) {
      if (event.ctrlKey) return;
      event.preventDefault();
      const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PER_STEP;
      wheel += (event.deltaY + event.deltaX) * scale;
      if (Math.abs(wheel) < WHEEL_PER_STEP) return;
      controls.onTurn(Math.sign(wheel));
      wheel = 0;
    },

    onKeyDown(event) {
      const { key } = event;
      const steps = STEPS_BY_KEY[key];
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (steps) controls.onTurn(steps);
      else if (key === 'Home' || key === 'End') controls.onJump(key === 'Home' ? 'first' : 'last');
      else if (key !== 'Enter' && key !== ' ') return;
      else if (!event.repeat) controls.onPress();
      event.preventDefault();
    },
  };
}
