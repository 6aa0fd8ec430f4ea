import {
  createEffect,
  createMemo,
  createSignal,
  type JSX,
  lazy,
  onCleanup,
  onMount,
  Show,
  Suspense,
  untrack,
  useContext,
} from 'solid-js';
import { t } from '../../../i18n/levels/play';
import { holdUpdateOffer } from '../../library/offline';
import { endOnBack } from '../../ui/back';
import { onWindow } from '../../ui/events';
import { prepareSound } from '../../ui/sound';
import { FrameContext } from '../../workspace/tool';
import { createDisplay } from '../board/display';
import type { Editor } from '../editor/editor';
import { createControls } from './controls';
import type { PlayProps } from './game-link';
import styles from './Play.module.css';

const Screen = lazy(() => import('./Screen'));

/** Loads the game's code, scenery and sound once someone is at a level that can be played, so that "Play" is quick. */
export function preparePlay({ doc, level }: Editor): void {
  const { dark } = createDisplay();
  const [isInUse, setIsInUse] = createSignal(false);
  for (const type of ['pointerover', 'keydown', 'focusin'] as const)
    onWindow(type, () => setIsInUse(true));
  const isDue = createMemo<boolean>(
    (was) => was || (isInUse() && Object.values(level().markers).every(Boolean)),
    false,
  );
  createEffect(() => {
    if (!isDue()) return;
    const isDark = untrack(dark);
    void Screen.preload();
    prepareSound();
    void doc.ask(({ play }) => play.prepare(isDark));
  });
}

/** The game. This shell comes with the editor, so that no key is missed while the rest loads. */
export function Play(props: PlayProps): JSX.Element {
  const [root, setRoot] = createSignal<HTMLElement>();
  const controls = createControls(root, (buttons) => {
    void props.ask((play) => play.hold(buttons));
  });
  onMount(() => root()?.focus());
  endOnBack(untrack(() => props.onExit));
  onCleanup(useContext(FrameContext)?.lockHistory() ?? holdUpdateOffer());
  onCleanup(() => void props.ask((play) => play.stop()));

  return (
    <section ref={setRoot} class={styles.play} aria-label={t.game} tabindex="-1" data-full-screen>
      <Suspense>
        <Show when={root()} keyed>
          {(element) => <Screen {...props} root={element} controls={controls} />}
        </Show>
      </Suspense>
    </section>
  );
}
