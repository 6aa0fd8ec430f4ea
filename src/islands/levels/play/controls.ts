import { type Accessor, createSignal } from 'solid-js';
import { INPUT } from '../../../domain/levels/game/constants';
import { isAimedAt, isTyping, onWindow } from '../../ui/events';

/** By place on the keyboard, so that the letters sit in a cross in any layout. */
const KEYS: Readonly<Record<string, number>> = {
  ArrowLeft: INPUT.left,
  KeyA: INPUT.left,
  ArrowRight: INPUT.right,
  KeyD: INPUT.right,
  ArrowUp: INPUT.jump,
  KeyW: INPUT.jump,
  Space: INPUT.jump,
  ArrowDown: INPUT.none,
};

/** What is held on the keyboard, the screen and the gamepads together, as `INPUT` bits. */
export interface Controls {
  readonly held: Accessor<number>;
  /** Each key, finger or gamepad is its own source, so letting go of one leaves the others. */
  hold(source: string, buttons: number): void;
  releaseAll(): void;
}

/** Whether a key is meant for the game, rather than the browser or another part of the page. */
export function isGameKey(event: KeyboardEvent, game: HTMLElement | undefined): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return false;
  const { target } = event;
  if (target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key)) return false;
  return isAimedAt(event, game);
}

/** Starts listening to the keyboard at once, and calls `send` at every change. */
export function createControls(
  game: Accessor<HTMLElement | undefined>,
  send: (buttons: number) => void,
): Controls {
  const sources = new Map<string, number>();
  const [held, setHeld] = createSignal(0);

  function update(): void {
    const buttons = [...sources.values()].reduce((all, bits) => all | bits, 0);
    if (buttons !== held()) send(setHeld(buttons));
  }

  function hold(source: string, buttons: number): void {
    if (buttons === INPUT.none) sources.delete(source);
    else sources.set(source, buttons);
    update();
  }

  function releaseAll(): void {
    sources.clear();
    update();
  }

  onWindow('keydown', (event) => {
    const buttons = KEYS[event.code];
    if (buttons === undefined || !isGameKey(event, game())) return;
    event.preventDefault();
    hold(event.code, buttons);
  });
  onWindow('keyup', (event) => {
    // macOS does not report the keys that are let go while Command is down.
    if (event.key === 'Meta') releaseAll();
    else hold(event.code, INPUT.none);
  });
  onWindow('blur', releaseAll);

  return { held, hold, releaseAll };
}
