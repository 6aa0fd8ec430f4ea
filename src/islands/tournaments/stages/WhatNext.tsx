import { ArrowRight, ListOrdered, Scale, Trophy } from 'lucide';
import { createSignal, For, lazy, Match, Show, Switch, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { stageWords as words } from '../../../i18n/tournaments/stages';
import type {
  Named,
  StageView,
  TournamentOverview,
} from '../../../worker/tournaments/views/overview';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { isPlain, useStageInView, useTournament } from '../context';
import { joined, stageName } from '../phrases';
import { MissingFixtures } from './MissingFixtures';
import styles from './stages.module.css';

const SettleDialog = lazy(() => import('../organise/SettleDialog'));

type Places = NonNullable<TournamentOverview['finalPlaces']>[number];

/** Separate competitions in one document each go by the name of their first stage. */
function headingOf(
  { stages, finalPlaces }: TournamentOverview,
  { stage }: Places,
): string | undefined {
  const start = stages.find(({ id }) => id === stage);
  return start && finalPlaces?.length !== 1 ? stageName(start.label) : undefined;
}

/** Nothing until the event is over. Several who share first place are not champions. */
export function Champion(props: { readonly children?: JSX.Element }): JSX.Element {
  const { overview } = useTournament();
  const text = (each: Places): string =>
    joined(
      headingOf(overview(), each),
      t.round.champions(each.places.filter(({ place }) => place === 1).map(({ name }) => name)),
    );
  return (
    <Show when={overview().finalPlaces?.some(({ places }) => places.length > 0)}>
      <div class={styles.champion}>
        <Icon of={Trophy} />
        <div>
          <For each={overview().finalPlaces}>{(each) => <p>{text(each)}</p>}</For>
        </div>
        {props.children}
      </div>
    </Show>
  );
}

export function FinalPlaces(): JSX.Element {
  const { overview } = useTournament();
  return (
    <For each={overview().finalPlaces}>
      {(each) => (
        <table class={styles.places}>
          <caption class={headingOf(overview(), each) ? undefined : 'visually-hidden'}>
            {headingOf(overview(), each) ?? words.finalPlaces}
          </caption>
          <tbody>
            <For each={each.places}>
              {({ place, name }) => (
                <tr data-place={place}>
                  <td>{words.nth(place)}</td>
                  <th scope="row">{name}</th>
                </tr>
              )}
            </For>
          </tbody>
        </table>
      )}
    </For>
  );
}

/** Below the stage, where it moves no control: a tie to settle, the next stage, or the champion. */
export function WhatNext(props: { readonly onStage: (stage: number) => void }): JSX.Element {
  const { overview } = useTournament();
  const { stage } = useStageInView();
  const [showsPlaces, setShowsPlaces] = createSignal(false);
  const [settling, setSettling] = createSignal<{ stage: number; tied: readonly Named[] }>();
  const blocked = (): ReturnType<typeof settling> =>
    overview().stages.flatMap(({ id, blockingTies }) =>
      blockingTies.map((tied) => ({ stage: id, tied })),
    )[0];
  const next = (): StageView | undefined =>
    stage().isOver ? overview().stages.find(({ isOver }) => !isOver) : undefined;

  return (
    <>
      <div class={styles.next} role="status">
        <Switch>
          <Match when={blocked()}>
            {(tie) => (
              <div class={styles.prompt}>
                <p>{words.level(tie().tied.map(({ name }) => name))}</p>
                <Button variant="primary" icon={Scale} onClick={() => setSettling(tie())}>
                  {words.settle}
                </Button>
              </div>
            )}
          </Match>
          <Match when={stage().missingFixtures > 0 && stage().open === 0}>
            <MissingFixtures />
          </Match>
          <Match when={next()}>
            {(other) => (
              <div class={styles.prompt}>
                <Button
                  variant="primary"
                  icon={ArrowRight}
                  onClick={() => props.onStage(other().id)}
                >
                  {words.goTo(stageName(other().label))}
                </Button>
              </div>
            )}
          </Match>
          <Match when={!isPlain(overview())}>
            <Champion>
              <Button icon={ListOrdered} onClick={() => setShowsPlaces(true)}>
                {words.finalPlaces}
              </Button>
            </Champion>
          </Match>
        </Switch>
      </div>
      <Show when={showsPlaces()}>
        <Dialog title={words.finalPlaces} forReading onClose={() => setShowsPlaces(false)}>
          <FinalPlaces />
        </Dialog>
      </Show>
      <Show when={settling()} keyed>
        {(tie) => (
          <SettleDialog stage={tie.stage} tied={tie.tied} onClose={() => setSettling(undefined)} />
        )}
      </Show>
    </>
  );
}
