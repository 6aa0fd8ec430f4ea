import { transfer } from 'comlink';
import { createEffect, createSignal, onCleanup, onMount, untrack, type JSX } from 'solid-js';
import type { CoverScene } from '../../../worker/levels/painter/cover-scene';
import type { Cover as CoverService } from '../../../worker/levels/play/cover';
import type { Remote } from '../../engine/remote';
import { createDisplay } from '../board/display';
import { createLastingFullScreen } from '../play/full-screen';
import { FullScreenButton } from '../play/FullScreenButton';
import styles from './Cover.module.css';

interface CoverProps extends CoverScene {
  readonly ask: (task: (cover: Remote<CoverService>) => Promise<void>) => Promise<void>;
  /** Quiet buttons, in a row along the top. */
  readonly actions?: JSX.Element;
  readonly children: JSX.Element;
}

/** A screen around the play, over the game's own scenery. */
export function Cover(props: CoverProps): JSX.Element {
  const ask = untrack(() => props.ask);
  const canvas = (<canvas aria-hidden="true" />) as HTMLCanvasElement;
  const { dark, pixelRatio } = createDisplay();
  const [size, setSize] = createSignal<{ width: number; height: number }>();
  const sizes = new ResizeObserver(() =>
    setSize({ width: canvas.clientWidth, height: canvas.clientHeight }),
  );
  const fullScreen = createLastingFullScreen();
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;

  onMount(() => {
    const offscreen = canvas.transferControlToOffscreen();
    void ask((cover) => cover.attach(transfer(offscreen, [offscreen])));
    sizes.observe(canvas);
  });
  createEffect(() => {
    const [known, { screen, look }] = [size(), props];
    if (!known?.width) return;
    const view = { ...known, screen, look, reducedMotion, dark: dark(), pixelRatio: pixelRatio() };
    void ask((cover) => cover.show(view));
  });
  onCleanup(() => {
    sizes.disconnect();
    void ask((cover) => cover.stop());
  });

  return (
    <div class={styles.cover}>
      {canvas}
      <div class={styles.actions}>
        {props.actions}
        <FullScreenButton of={fullScreen} />
      </div>
      <div class={styles.content} data-screen={props.screen}>
        {props.children}
      </div>
    </div>
  );
}
