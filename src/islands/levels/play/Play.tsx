import { createSignal, type JSX, lazy, onCleanup, onMount, Show, Suspense } from 'solid-js';
import { t } from '../../../i18n/levels/play';
import type { PlayMode } from '../../../worker/levels/play/session';
import type { DocumentHandle } from '../../engine/document-handle';
import { useFrame } from '../../workspace/tool';
import { createControls } from './controls';
import styles from './Play.module.css';

const Screen = lazy(() => import('./Screen'));

export interface PlayProps {
  readonly doc: DocumentHandle<'levels'>;
  readonly mode: PlayMode;
  readonly onExit: () => void;
}

/** The game. This shell comes with the editor, so that no key is missed while the rest loads. */
export function Play(props: PlayProps): JSX.Element {
  const [root, setRoot] = createSignal<HTMLElement>();
  const controls = createControls(root, (buttons) => {
    void props.doc.ask(({ play }) => play.hold(buttons));
  });
  onMount(() => root()?.focus());
  onCleanup(useFrame().lockHistory());
  onCleanup(() => void props.doc.ask(({ play }) => play.stop()));

  return (
    <section ref={setRoot} class={styles.play} aria-label={t.game} tabindex="-1">
      <Suspense>
        <Show when={root()} keyed>
          {(element) => <Screen {...props} root={element} controls={controls} />}
        </Show>
      </Suspense>
    </section>
  );
}
