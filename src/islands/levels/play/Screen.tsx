import { createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { t } from '../../../i18n/levels/play';
import type { PlayMode } from '../../../worker/levels/play/session';
import { onWindow } from '../../ui/events';
import { type Controls, isGameKey } from './controls';
import { Curtain } from './Curtain';
import { createFullScreen } from './full-screen';
import { linkGame } from './game-link';
import { watchGamepads } from './gamepad';
import type { PlayProps } from './Play';
import { Scores } from './Scores';
import styles from './Screen.module.css';
import { createSound } from './sound';
import { Toolbar } from './Toolbar';
import { TouchPad } from './TouchPad';

interface ScreenProps extends PlayProps {
  /** The element that holds the keyboard's focus, and that goes full screen. */
  readonly root: HTMLElement;
  readonly controls: Controls;
}

export default function Screen(props: ScreenProps): JSX.Element {
  const canvas = (<canvas role="img" aria-label={t.picture} />) as HTMLCanvasElement;
  const sound = createSound();
  const game = linkGame(props, canvas, sound.play);
  const fullScreen = createFullScreen(() => props.root);
  const [isTouch, setTouch] = createSignal(matchMedia('(pointer: coarse)').matches);
  const isPlaying = (): boolean => (game.status()?.phase ?? 'playing') === 'playing';
  const isWatching = (): boolean => game.status()?.mode === 'watch';

  /** The focus leaves whichever button was clicked, or else the next jump would press it again. */
  function takeKeys(): void {
    props.root.focus();
  }

  function resume(): void {
    takeKeys();
    game.resume();
  }

  function restart(mode?: PlayMode): void {
    takeKeys();
    game.restart(mode);
  }

  function pauseOrGoOn(): void {
    if (isPlaying()) game.pause();
    else if (game.status()?.phase === 'paused') resume();
    else restart(isWatching() ? 'play' : undefined);
  }

  function lookAway(): void {
    props.controls.releaseAll();
    game.pause();
  }

  const shortcuts: Readonly<Record<string, () => void>> = {
    enter: pauseOrGoOn,
    p: pauseOrGoOn,
    r: () => restart(),
    m: sound.toggle,
    f: () => fullScreen?.toggle(),
    escape: () => props.onExit(),
  };

  onWindow('keydown', (event) => {
    if (!event.repeat && isGameKey(event, props.root)) shortcuts[event.key.toLowerCase()]?.();
  });
  onWindow('pointerdown', ({ pointerType }) => pointerType === 'touch' && setTouch(true));
  onWindow('blur', lookAway);
  onWindow('focusin', ({ target }) => {
    if (target instanceof Node && !props.root.contains(target)) lookAway();
  });
  document.addEventListener('visibilitychange', lookAway);
  onCleanup(() => document.removeEventListener('visibilitychange', lookAway));
  watchGamepads({
    hold: (buttons) => props.controls.hold('gamepad', buttons),
    start: pauseOrGoOn,
    select: () => restart(),
  });

  return (
    <div class={styles.screen}>
      <div class={styles.stage}>
        {canvas}
        <Show when={game.status()}>
          {(status) => (
            <>
              <div class={styles.top} onClick={({ detail }) => detail > 0 && takeKeys()}>
                <Scores status={status()} />
                <Toolbar
                  phase={status().phase}
                  sound={sound}
                  fullScreen={fullScreen}
                  onPause={game.pause}
                  onResume={resume}
                  onRestart={restart}
                  onExit={props.onExit}
                />
              </div>
              <div class={styles.middle} role="status">
                <Show when={!isPlaying()}>
                  <Curtain status={status()} onGoOn={pauseOrGoOn} onRestart={restart} />
                </Show>
              </div>
            </>
          )}
        </Show>
      </div>
      <Show when={isTouch() && !isWatching()} fallback={<Hints isWatching={isWatching()} />}>
        <TouchPad controls={props.controls} />
      </Show>
    </div>
  );
}

function Hints(props: { isWatching: boolean }): JSX.Element {
  return (
    <p class={styles.hints}>
      <Show when={!props.isWatching} fallback={t.watching}>
        <For each={t.shortcuts}>
          {([keys, action]) => (
            <span>
              <kbd>{keys}</kbd> {action}
            </span>
          )}
        </For>
      </Show>
    </p>
  );
}
