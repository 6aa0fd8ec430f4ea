import { proxy, transfer } from 'comlink';
import type { IconNode } from 'lucide';
import { type Accessor, createEffect, createSignal, onCleanup, onMount } from 'solid-js';
import { t } from '../../../i18n/levels/play';
import type { Display, PlayListener } from '../../../worker/levels/play/loop';
import type { PlayService } from '../../../worker/levels/play/service';
import type { PlayMode, PlayStatus } from '../../../worker/levels/play/session';
import type { Remote } from '../../engine/remote';
import { createDisplay } from '../board/display';

export type AskPlay = <Value>(
  task: (play: Remote<PlayService>) => Promise<Value>,
) => Promise<Value>;

/** What the screen adds for a level that is part of a game. */
export interface GameStop {
  readonly caption: string;
  readonly onWin: (status: PlayStatus) => void;
  /** How the whole game stands. */
  readonly total: string;
  /** The main button after a win. */
  readonly next: string;
  readonly onNext: () => void;
}

export interface PlayProps {
  readonly ask: AskPlay;
  readonly mode: PlayMode;
  readonly onExit: () => void;
  /** Where leaving leads, if not to the editor. */
  readonly exit?: { readonly label: string; readonly icon: IconNode };
  readonly stop?: GameStop;
}

/** The game in the worker, as the screen sees it. */
export interface GameLink {
  /** Undefined until the game has started. */
  readonly status: Accessor<PlayStatus | undefined>;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly continue: () => void;
  readonly restart: (mode?: PlayMode) => void;
}

/** Starts the game on a canvas once that is mounted, and keeps the worker told of its size. */
export function linkGame(
  props: PlayProps,
  canvas: HTMLCanvasElement,
  onReport: PlayListener,
): GameLink {
  const [status, setStatus] = createSignal<PlayStatus>();
  const { dark, pixelRatio } = createDisplay();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  function display(): Display {
    const { width, height } = canvas.getBoundingClientRect();
    return {
      width,
      height,
      pixelRatio: pixelRatio(),
      dark: dark(),
      reducedMotion: reducedMotion.matches,
      unnamed: { player: t.unknownPlayer, computer: t.computer },
    };
  }

  const hear: PlayListener = (latest, ...sounds) => {
    setStatus(latest);
    onReport(latest, ...sounds);
  };

  async function start(): Promise<void> {
    const offscreen = canvas.transferControlToOffscreen();
    const started = await props.ask((play) =>
      play.start(transfer(offscreen, [offscreen]), display(), props.mode, proxy(hear)),
    );
    if (!started) props.onExit();
  }

  function show(): void {
    const latest = display();
    void props.ask((play) => play.show(latest));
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
    pause: () => void props.ask((play) => play.pause()),
    resume: () => void props.ask((play) => play.resume()),
    continue: () => void props.ask((play) => play.continue()),
    restart: (mode) => void props.ask((play) => play.restart(mode)),
  };
}
