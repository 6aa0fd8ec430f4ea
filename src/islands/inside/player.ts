import { createEffect, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { Timeline } from '../../domain/structures/playback/timeline';

export const SPEEDS = [0.5, 1, 2, 4, 16, 64] as const;

/** Time to read a sentence, and the part of it spent gliding. */
const STEP_MS = 1_600;
const GLIDE_MS = 500;
/** Drawing cannot keep up beyond this speed, so a faster one leaves steps out. */
const FASTEST_DRAWN = 16;

/** False before the first step and after the last. */
export function isOnAStep(timeline: Timeline | undefined): boolean {
  return timeline !== undefined && timeline.position > 0 && timeline.position <= timeline.steps;
}

export interface StepPlayer {
  readonly isPlaying: Accessor<boolean>;
  readonly speed: Accessor<number>;
  readonly setSpeed: (speed: number) => void;
  /** How long a glide may take at this speed. */
  readonly glideMs: Accessor<number>;
  /** Plays or pauses. At the end, it plays again from the start. */
  readonly toggle: () => void;
  readonly stop: () => void;
}

/** Plays a timeline. Each step waits for the last to be on screen, so a slow device misses none. */
export function createPlayer(
  timeline: Accessor<Timeline | undefined>,
  /** The position last asked for, which the timeline may not have reached yet. */
  wanted: Accessor<number | undefined>,
  seek: (position: number) => void,
): StepPlayer {
  const [playing, setPlaying] = createSignal<string>();
  const [speed, setSpeed] = createSignal(1);
  const isPlaying = (): boolean => playing() !== undefined && playing() === timeline()?.key;
  const stop = (): void => setPlaying(undefined);

  createEffect(() => {
    const shown = timeline();
    if (!shown || !isPlaying() || shown.position !== wanted()) return;
    if (shown.position === shown.last) return stop();
    const stride = Math.max(1, speed() / FASTEST_DRAWN);
    const next = Math.min(shown.last, shown.position + stride);
    const timer = setTimeout(() => seek(next), (stride * STEP_MS) / speed());
    onCleanup(() => clearTimeout(timer));
  });

  return {
    isPlaying,
    speed,
    setSpeed,
    glideMs: () => GLIDE_MS / (isPlaying() ? Math.max(1, speed() / 2) : 1),
    stop,
    toggle() {
      const [shown, position] = [timeline(), wanted()];
      if (shown && position !== undefined && !isPlaying()) {
        seek(position === shown.last ? shown.first : position + 1);
        setPlaying(shown.key);
      } else stop();
    },
  };
}
