import { onCleanup } from 'solid-js';
import { INPUT } from '../../../domain/levels/game/constants';

/** Places in the standard layout of a gamepad. */
const BUTTON = { south: 0, east: 1, select: 8, start: 9, up: 12, left: 14, right: 15 } as const;
const DEAD_ZONE = 0.4;

export interface GamepadActions {
  /** Hears the `INPUT` bits whenever they change. */
  readonly hold: (buttons: number) => void;
  readonly start: () => void;
  readonly select: () => void;
}

/** Where a layout is not the standard one, only the first stick and the first four buttons are sure. */
const FACE_BUTTONS = [0, 1, 2, 3];

export function readGamepads(pads: readonly Gamepad[]): {
  buttons: number;
  start: boolean;
  select: boolean;
} {
  const pressedOn = (isStandard: boolean, places: readonly number[]): boolean =>
    pads.some(
      (pad) =>
        (pad.mapping !== '') === isStandard && places.some((place) => pad.buttons[place]?.pressed),
    );
  const pressed = (...places: number[]): boolean => pressedOn(true, places);
  const leans = (way: 1 | -1): boolean => pads.some((pad) => way * (pad.axes[0] ?? 0) > DEAD_ZONE);
  const jumps = pressed(BUTTON.south, BUTTON.east, BUTTON.up) || pressedOn(false, FACE_BUTTONS);
  const buttons =
    (pressed(BUTTON.left) || leans(-1) ? INPUT.left : 0) |
    (pressed(BUTTON.right) || leans(1) ? INPUT.right : 0) |
    (jumps ? INPUT.jump : 0);
  return { buttons, start: pressed(BUTTON.start), select: pressed(BUTTON.select) };
}

/** Gamepads send no events, so they are read at every frame for as long as the owner lives. */
export function watchGamepads(actions: GamepadActions): void {
  // Browsers offer gamepads only to pages that are served securely.
  if (!('getGamepads' in navigator)) return;
  let before = { buttons: 0, start: false, select: false };
  let request = requestAnimationFrame(function poll() {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = readGamepads(pads);
    const { buttons } = now;
    if (buttons !== before.buttons) actions.hold(buttons);
    if (now.start && !before.start) actions.start();
    if (now.select && !before.select) actions.select();
    before = now;
    request = requestAnimationFrame(poll);
  });
  onCleanup(() => cancelAnimationFrame(request));
}
