import { House, Map as MapIcon, PartyPopper, RotateCcw } from 'lucide';
import {
  batch,
  createEffect,
  createSignal,
  Match,
  on,
  onMount,
  Show,
  Switch,
  untrack,
  type JSX,
} from 'solid-js';
import { t } from '../../../i18n/levels/game-play';
import type { CampaignMap, CampaignPlay, MapStop } from '../../../worker/levels/campaign/playing';
import type { CoverScene } from '../../../worker/levels/painter/cover-scene';
import type { PlayStatus } from '../../../worker/levels/play/session';
import type { Remote } from '../../engine/remote';
import { explain, succeeded } from '../../library/problems';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import { onWindow } from '../../ui/events';
import { notify } from '../../ui/toasts';
import { Cover } from '../cover/Cover';
import styles from '../cover/Cover.module.css';
import { Title } from '../cover/Title';
import { clock } from '../play/clock';
import type { GameStop } from '../play/game-link';
import { Play } from '../play/Play';
import { GameMap } from './GameMap';
import { stopAfter, stopName, wonIn } from './stops';
import { Totals } from './Totals';

interface GamePlayProps {
  readonly ask: <Value>(task: (game: Remote<CampaignPlay>) => Promise<Value>) => Promise<Value>;
  /** Changes whenever the game may have changed. */
  readonly version?: number;
  /** For the title screen. */
  readonly actions: JSX.Element;
}

function EndsOnBack(props: { readonly onBack: () => void }): JSX.Element {
  endOnBack(() => props.onBack());
  return null;
}

/** A game as its player sees it: the title screen, the map, the levels and the ending. */
export default function GamePlay(props: GamePlayProps): JSX.Element {
  const ask = untrack(() => props.ask);
  const [map, setMap] = createSignal<CampaignMap>();
  const [screen, setScreen] = createSignal<CoverScene['screen']>('title');
  /** The level being played. Setting a new object restarts it, even with the same id. */
  const [played, setPlayed] = createSignal<{ readonly id: number }>();
  const refresh = (): Promise<unknown> => ask((game) => game.map()).then(setMap);
  createEffect(
    on(
      () => props.version,
      () => void refresh(),
    ),
  );
  // Another tab may have played on.
  onWindow('focus', () => void refresh());

  const stops = (): readonly MapStop[] => map()?.stops ?? [];
  const due = (): MapStop | undefined => stops().find(({ best }) => !best);
  const hasProgress = (): boolean => wonIn(stops()) > 0;

  function show(next: CoverScene['screen']): void {
    setScreen(next);
    setPlayed(undefined);
  }

  function play(stop: MapStop | undefined): void {
    if (!stop) return show('ending');
    void ask((game) => game.choose(stop.id));
    batch(() => {
      setScreen('map');
      setPlayed({ id: stop.id });
    });
  }

  async function noteWin({ steps, points }: PlayStatus): Promise<void> {
    const kept = await ask((game) => game.finish({ steps, coins: points }));
    await refresh();
    if (!kept.ok) await explain(kept.problem, t.progressNotSaved);
  }

  async function startOver(): Promise<void> {
    const erased = await ask((game) => game.startOver());
    await refresh();
    if (!erased.ok) return explain(erased.problem);
    const run = (): Promise<unknown> =>
      succeeded(ask((game) => game.putBack(erased.value))).then(refresh);
    notify(t.startedOver, { action: { label: t.undo, run } });
  }

  function stopOf(id: number, { total }: CampaignMap): GameStop {
    const index = stops().findIndex((stop) => stop.id === id);
    const next = (): MapStop | undefined => stopAfter(stops(), index);
    return {
      caption: stopName(index, stops()[index]?.title),
      onWin: (status) => void noteWin(status),
      total: t.total(wonIn(stops()), stops().length, total.coins, clock(total.steps, 1)),
      next: next() ? t.nextLevel : t.seeEnding,
      onNext: () => play(next()),
    };
  }

  const toMap = (): JSX.Element => (
    <Button icon={MapIcon} onClick={() => show('map')}>
      {t.map}
    </Button>
  );

  const covers = (known: () => CampaignMap): JSX.Element => (
    <Cover
      ask={(task) => ask((game) => task(game.cover))}
      screen={screen()}
      look={(due() ?? stops().at(screen() === 'ending' ? -1 : 0))?.look ?? 'meadow'}
      actions={
        <Show when={screen() !== 'title'} fallback={props.actions}>
          <Show when={screen() === 'map' && hasProgress()}>
            <Button icon={RotateCcw} onClick={() => void startOver()}>
              {t.startOver}
            </Button>
          </Show>
          <Show when={screen() === 'ending'}>{toMap()}</Show>
          <Button icon={House} onClick={() => show('title')}>
            {t.titleScreen}
          </Button>
        </Show>
      }
    >
      <Switch>
        <Match when={screen() === 'title'}>
          <Title
            title={known().title}
            byline={known().author && t.by(known().author)}
            action={hasProgress() && due() ? t.continue : t.play}
            onPlay={() => play(due() ?? stops()[0])}
          >
            {toMap()}
          </Title>
        </Match>
        <Match when={screen() === 'map'}>
          <h2 class="visually-hidden">{t.map}</h2>
          <Totals map={known()} />
          <GameMap stops={stops()} onPlay={play} />
          <Show when={!due()}>
            <Button variant="primary" icon={PartyPopper} onClick={() => show('ending')}>
              {t.seeEnding}
            </Button>
          </Show>
        </Match>
        <Match when={screen() === 'ending'}>
          <h2 ref={(heading) => onMount(() => heading.focus())} class={styles.title} tabindex="-1">
            {t.theEnd}
          </h2>
          <p class={styles.sign}>{t.finished(known().title, known().author)}</p>
          <Totals map={known()} />
        </Match>
      </Switch>
    </Cover>
  );

  return (
    <div class={styles.whole} data-full-screen>
      <Show when={screen() !== 'title'}>
        <EndsOnBack onBack={() => show('title')} />
      </Show>
      <Show when={map()}>
        {(known) => (
          <Show when={played()} keyed fallback={covers(known)}>
            {({ id }) => (
              <Play
                ask={(task) => ask((game) => task(game.play))}
                mode="play"
                stop={stopOf(id, known())}
                exit={{ label: t.map, icon: MapIcon }}
                onExit={() => show('map')}
              />
            )}
          </Show>
        )}
      </Show>
    </div>
  );
}
