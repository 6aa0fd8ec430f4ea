import { Gamepad, Send, Trophy } from 'lucide';
import { createSignal, lazy, Show, untrack, type JSX } from 'solid-js';
import type { HandInBatch } from '../../domain/levels/contest/hand-ins';
import { t } from '../../i18n/levels/editor';
import { t as play } from '../../i18n/levels/play';
import { useHandIns } from '../library/hand-ins';
import { useMenuItems, type TitledSeed } from '../workspace/tool';
import { Workspace } from '../workspace/Workspace';
import type { LevelDoc } from './editor/editor';
import LevelView from './LevelView';

const Contest = lazy(() => import('./contest/Contest'));
const ShareLevel = lazy(() => import('./contest/ShareLevel'));

const HELP = { tips: t.help.tips, shortcuts: [...t.help.shortcuts, ...play.shortcuts] };

async function example(): Promise<TitledSeed<'levels'>> {
  return (await import('./example')).exampleLevel('hills');
}

async function makeGame(): Promise<void> {
  await (await import('./campaign/new-game')).createGame();
}

function OpenLevel(props: { readonly doc: LevelDoc }): JSX.Element {
  /** Set while the ranking is showing. It holds the latest batch of hand-ins. */
  const [ranking, setRanking] = createSignal<{ readonly batch?: HandInBatch }>();
  const [isSharing, setIsSharing] = createSignal(false);
  const doc = untrack(() => props.doc);
  useHandIns(
    () => doc.status().id,
    (handIns, refusals) =>
      setRanking({ batch: { handIns, unread: refusals.map(({ fileName }) => fileName) } }),
  );
  useMenuItems(() => [
    { label: t.menu.share, icon: Send, run: () => setIsSharing(true) },
    { label: t.menu.ranking, icon: Trophy, run: () => setRanking({}) },
    { label: t.menu.game, icon: Gamepad, run: makeGame },
  ]);

  return (
    <>
      <Show when={ranking()} fallback={<LevelView doc={props.doc} />}>
        {(shown) => (
          <Contest
            doc={props.doc}
            batch={shown().batch}
            onShare={() => setIsSharing(true)}
            onClose={() => setRanking(undefined)}
          />
        )}
      </Show>
      <Show when={isSharing()}>
        <ShareLevel doc={props.doc} onClose={() => setIsSharing(false)} />
      </Show>
    </>
  );
}

export default function Levels(): JSX.Element {
  return (
    <Workspace kind="levels" help={HELP} start={{ title: t.untitled, seed: {} }} example={example}>
      {(doc) => <OpenLevel doc={doc} />}
    </Workspace>
  );
}
