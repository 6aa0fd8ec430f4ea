import { createSignal, lazy, Match, onCleanup, Show, Switch, untrack, type JSX } from 'solid-js';
import { language } from '../../../i18n/language';
import { t } from '../../../i18n/levels/game-play';
import { pathOf } from '../../../i18n/routes';
import type { SharedLevel, SharedService, SharedWork } from '../../../worker/levels/shared/service';
import { createBridge } from '../../engine/bridge';
import { describe } from '../../library/problems';
import { whileOpening } from '../../library/progress';
import { followHistoryWithinDocument } from '../../ui/back';
import { onWindow } from '../../ui/events';
import { KeepButtons } from './KeepButtons';
import { LevelCover } from './LevelCover';
import styles from './SharedPlay.module.css';

const GamePlay = lazy(() => import('../campaign/GamePlay'));

function Failure(props: { readonly text: string }): JSX.Element {
  return (
    <div class={styles.failure}>
      <p role="alert" class="warning">
        {props.text}
      </p>
      <a class="button" href={pathOf(language)}>
        {t.home}
      </a>
    </div>
  );
}

function OpenLink(props: { readonly fragment: string }): JSX.Element {
  const fragment = untrack(() => props.fragment);
  const [work, setWork] = createSignal<SharedWork>();
  const [failure, setFailure] = createSignal<string>();
  const bridge = createBridge<SharedService>(
    () =>
      new Worker(new URL('../../../worker/levels/shared/shared.worker.ts', import.meta.url), {
        type: 'module',
      }),
    // If the worker dies, reload. Nothing is lost: the link is in the address, and progress is
    // stored.
    () => location.reload(),
  );
  // Stop the worker after the children's cleanups, whose last calls would start it again.
  onCleanup(() => queueMicrotask(() => bridge.stop()));

  async function open(): Promise<void> {
    const opened = await whileOpening(bridge.run((shared) => shared.open(fragment)));
    if (!opened.ok) return void setFailure(await describe(opened.problem));
    document.title = opened.value.title;
    setWork(opened.value);
  }
  void open();

  const level = (): SharedLevel | false => {
    const known = work();
    return known?.kind === 'levels' && known;
  };

  return (
    <Switch>
      <Match when={failure()}>{(text) => <Failure text={text()} />}</Match>
      <Match when={level()}>
        {(known) => (
          <LevelCover
            level={known()}
            ask={(task) => bridge.run((shared) => task(shared.level))}
            actions={<KeepButtons fragment={fragment} kind="levels" />}
          />
        )}
      </Match>
      <Match when={work()}>
        <GamePlay
          ask={(task) => bridge.run((shared) => task(shared.game))}
          actions={<KeepButtons fragment={fragment} kind="games" />}
        />
      </Match>
    </Switch>
  );
}

/** Plays the link in the address. It stays there, so a reload or a bookmark plays it again. */
export default function SharedPlay(): JSX.Element {
  const inAddress = (): string => (location.hash.startsWith('#play') ? location.hash : '');
  const [fragment, setFragment] = createSignal(inAddress());
  onWindow('hashchange', () => setFragment((before) => inAddress() || before));
  onWindow('popstate', followHistoryWithinDocument);
  return (
    <Show when={fragment()} keyed fallback={<Failure text={t.noLink} />}>
      {(known) => <OpenLink fragment={known} />}
    </Show>
  );
}
