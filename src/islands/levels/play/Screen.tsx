import {
  createMemo,
  createSignal,
  For,
  type JSX,
  lazy,
  onCleanup,
  Show,
  Suspense,
  untrack,
} from 'solid-js';
import { objectName } from '../../../i18n/levels/kinds';
import { t } from '../../../i18n/levels/play';
import type { PlayMode, PlayStatus } from '../../../worker/levels/play/session';
import { onWindow, shortcutKey } from '../../ui/events';
import { type Controls, isGameKey } from './controls';
import { createLastingFullScreen } from './full-screen';
import { linkGame, type PlayProps } from './game-link';
import { watchGamepads } from './gamepad';

import { Scores } from './Scores';
import styles from './Screen.module.css';
import { createSound } from '../../ui/sound';
import { countdownTone, tonesOf, tuneBetween } from './tones';
import { Toolbar } from './Toolbar';
import { TouchPad } from './TouchPad';

const StatusCard = lazy(() => import('./StatusCard'));
const Arrivals = lazy(() => import('./Arrivals'));

const CAPTION_STEPS = 90;

interface ScreenProps extends PlayProps {
  /** The element that holds the keyboard's focus. */
  readonly root: HTMLElement;
  readonly controls: Controls;
}

/** The caption that replaces the controls in a mode that is only watched. */
const CAPTIONS: Partial<Record<PlayStatus['mode'], string>> = {
  watch: t.watching,
  contest: t.watchingRace,
};

export default function Screen(props: ScreenProps): JSX.Element {
  const canvas = (<canvas role="img" aria-label={t.picture} />) as HTMLCanvasElement;
  void StatusCard.preload();
  const sound = createSound();
  let before: PlayStatus | undefined;
  const onWin = untrack(() => props.stop?.onWin);
  const game = linkGame(props, canvas, (status, events, kinds) => {
    const { look, steps, countdown, phase } = status;
    [...tonesOf(events, kinds), ...tuneBetween(look, before?.steps ?? 0, steps)].forEach(
      sound.play,
    );
    if (countdown !== (before?.countdown ?? 0)) sound.play(countdownTone(countdown));
    if (phase === 'won' && before?.phase !== 'won') onWin?.(status);
    before = status;
  });
  const fullScreen = createLastingFullScreen();
  const [isTouch, setTouch] = createSignal(matchMedia('(pointer: coarse)').matches);
  const isPlaying = (): boolean => (game.status()?.phase ?? 'playing') === 'playing';
  const caption = (): string | undefined => CAPTIONS[game.status()?.mode ?? 'play'];

  /** Moves the focus off the button that was clicked, or the next jump would press it again. */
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
    else if (game.status()?.canContinue) {
      takeKeys();
      game.continue();
    } else if (props.stop && game.status()?.phase === 'won') props.stop.onNext();
    else restart(game.status()?.mode === 'watch' ? 'play' : undefined);
  }

  function loseFocus(): void {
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
    if (!event.repeat && isGameKey(event, props.root)) shortcuts[shortcutKey(event)]?.();
  });
  onWindow('pointerdown', ({ pointerType }) => pointerType === 'touch' && setTouch(true));
  onWindow('blur', loseFocus);
  onWindow('focusin', ({ target }) => {
    if (target instanceof Node && !props.root.contains(target)) loseFocus();
  });
  document.addEventListener('visibilitychange', loseFocus);
  onCleanup(() => document.removeEventListener('visibilitychange', loseFocus));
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
                  exit={props.exit}
                  onPause={game.pause}
                  onResume={resume}
                  onRestart={restart}
                  onExit={props.onExit}
                />
              </div>
              <div class={styles.middle} role="status">
                <Show
                  when={!isPlaying()}
                  fallback={<Sign status={status()} caption={props.stop?.caption} />}
                >
                  <Suspense>
                    <StatusCard
                      {...props}
                      status={status()}
                      onGoOn={pauseOrGoOn}
                      onRestart={restart}
                    />
                  </Suspense>
                </Show>
              </div>
              <Show when={status().mode === 'contest'}>
                <Suspense>
                  <Arrivals status={status()} />
                </Suspense>
              </Show>
            </>
          )}
        </Show>
      </div>
      <Show
        when={isTouch() && !caption()}
        fallback={<Hints caption={caption()} exit={props.exit?.label} />}
      >
        <TouchPad controls={props.controls} />
      </Show>
    </div>
  );
}

/** The countdown, a sign that is near, or at first the level's place in its game. */
function Sign(props: { status: PlayStatus; caption: string | undefined }): JSX.Element {
  const text = createMemo(() => {
    const { sign, steps } = props.status;
    if (props.caption && steps < CAPTION_STEPS) return props.caption;
    return sign && objectName(sign);
  });
  const countdown = createMemo(() => props.status.countdown);
  return (
    <Show
      when={countdown()}
      keyed
      fallback={
        <Show when={text()}>
          <p class={styles.sign}>{text()}</p>
        </Show>
      }
    >
      {(left) => <p class={styles.countdown}>{left}</p>}
    </Show>
  );
}

function Hints(props: { caption: string | undefined; exit: string | undefined }): JSX.Element {
  return (
    <p class={styles.hints}>
      <Show when={!props.caption} fallback={props.caption}>
        <For each={t.shortcuts}>
          {([keys, action]) => (
            <span>
              <kbd>{keys}</kbd> {keys === 'Esc' ? (props.exit ?? action) : action}
            </span>
          )}
        </For>
      </Show>
    </p>
  );
}
