import { proxy, transfer } from 'comlink';
import { type Accessor, createEffect, createSignal, onCleanup, onMount } from 'solid-js';
import type { Display } from '../../../worker/levels/play/loop';
import type { PlayMode, PlayStatus } from '../../../worker/levels/play/session';
import { createDisplay } from '../board/display';
import type { PlayProps } from './Play';

/** The game in the worker, as the screen sees it. */
export interface GameLink {
  /** Undefined until the game has started. */
  readonly status: Accessor<PlayStatus | undefined>;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly restart: (mode?: PlayMode) => void;
}

/** Starts the game on a canvas once that is mounted, and keeps the worker told of its size. */
export function linkGame(
  props: PlayProps,
  canvas: HTMLCanvasElement,
  onEvents: (events: number) => void,
): GameLink {
  const [status, setStatus] = createSignal<PlayStatus>();
  const { dark, pixelRatio } = createDisplay();
  const calm = matchMedia('(prefers-reduced-motion: reduce)');

  function display(): Display {
    const { width, height } = canvas.getBoundingClientRect();
    return { width, height, pixelRatio: pixelRatio(), dark: dark(), calm: calm.matches };
  }

  function hear(latest: PlayStatus, events: number): void {
    setStatus(latest);
    onEvents(events);
  }

  async function start(): Promise<void> {
    const offscreen = canvas.transferControlToOffscreen();
    const started = await props.doc.ask(({ play }) =>
      play.start(transfer(offscreen, [offscreen]), display(), props.mode, proxy(hear)),
    );
    if (!started) props.onExit();
  }

  function show(): void {
    const latest = display();
    void props.doc.ask(({ play }) => play.show(latest));
  }

  const sizes = new ResizeObserver(show);
  onMount(() => {
    sizes.observe(canvas);
    void start();
  });
  onCleanup(() => sizes.disconnect());
  createEffect(show);

  return {
    status,
    pause: () => void props.doc.ask(({ play }) => play.pause()),
    resume: () => void props.doc.ask(({ play }) => play.resume()),
    restart: (mode) => void props.doc.ask(({ play }) => play.restart(mode)),
  };
}
