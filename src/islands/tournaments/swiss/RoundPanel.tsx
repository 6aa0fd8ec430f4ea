import { ArrowLeftRight, Shuffle, Undo2, UserCheck } from 'lucide';
import {
  createEffect,
  createMemo,
  createSignal,
  lazy,
  Match,
  on,
  Show,
  Switch,
  untrack,
  type JSX,
} from 'solid-js';
import type { Deadlock } from '../../../domain/tournaments/stages/swiss/pairing/pair-round';
import { t } from '../../../i18n/tournaments/swiss/board';
import type { SwissRoundView, SwissStatus } from '../../../worker/tournaments/swiss/views';
import { Button } from '../../ui/Button';
import { Menu, type MenuItem } from '../../ui/Menu';
import { Segmented } from '../../ui/Segmented';
import { optionsOf } from '../choices';
import { useStageInView, useStage, useTournament } from '../context';
import { RoundPicker } from '../round/RoundPicker';
import { openDialog } from '../Toolbar';
import { createPairing } from './pairing';
import { PairingsByName } from './PairingLists';
import { PairingsTable } from './PairingsTable';
import { systemName } from './phrases';
import styles from './RoundPanel.module.css';
import type { BoardSides } from './WhyDialog';

const WhyDialog = lazy(() => import('./WhyDialog'));
const SwapDialog = lazy(() => import('./SwapDialog'));
const DeadlockDialog = lazy(() => import('./DeadlockDialog'));

function Absentees(props: { readonly round: SwissRoundView }): JSX.Element {
  return (
    <Show when={props.round.absent.length > 0}>
      <p class={styles.note}>{t.pairings.absentees(props.round.absent.map(({ name }) => name))}</p>
    </Show>
  );
}

function NotPaired(props: {
  readonly round: SwissRoundView;
  readonly players: number;
}): JSX.Element {
  return (
    <div class={styles.unpaired}>
      <h2>{t.round.notPaired}</h2>
      <Show when={props.players > 0}>
        <p>
          {t.round.present(props.players - props.round.absent.length)} {t.round.markAbsent}
        </p>
        <Absentees round={props.round} />
        <Button icon={UserCheck} onClick={() => openDialog('participants')}>
          {t.round.whoIsHere}
        </Button>
      </Show>
    </div>
  );
}

export function RoundPanel(props: { readonly status: SwissStatus }): JSX.Element {
  const { doc, send } = useTournament();
  const stage = useStage('swiss');
  const { id } = untrack(stage);
  const inView = useStageInView();
  const round = doc.view(({ swiss }) => swiss.round(id, inView.round()));
  const pairing = createPairing();
  const [order, setOrder] = createSignal<keyof typeof t.pairings.orders>('board');
  const [asked, setAsked] = createSignal<BoardSides>();
  const [isSwapping, setIsSwapping] = createSignal(false);
  const [deadlock, setDeadlock] = createSignal<Deadlock>();
  const shownRound = createMemo(() => round()?.round);
  const total = (): number => round()?.boards.length ?? 0;
  const done = (): number => total() - (round()?.open ?? 0);
  let pairButton: HTMLButtonElement | undefined;
  let list: HTMLElement | undefined;
  // The rows pass from round to round, because building 500 afresh holds up the page.
  createEffect(on(shownRound, () => list?.scrollTo(0, 0), { defer: true }));

  async function pair(): Promise<void> {
    const outcome = await pairing.pair(id);
    if (typeof outcome === 'number') inView.setRound(outcome);
    else setDeadlock(outcome);
  }

  /** Only the last round paired can be changed. */
  function changes(): MenuItem[] {
    const disabled = inView.round() !== props.status.paired - 1;
    return [
      { label: t.pairing.swap, icon: ArrowLeftRight, disabled, run: () => setIsSwapping(true) },
      {
        label: t.pairing.unpair,
        icon: Undo2,
        disabled,
        run: () => send(({ swiss }) => swiss.unpair(id)),
      },
    ];
  }

  // The dialogs stay outside the board, whose colours they would inherit.
  return (
    <>
      <section class={styles.board} aria-label={t.round.numbered(inView.round())} tabindex={-1}>
        <RoundPicker words={t.round}>
          <span>{systemName(stage())}</span>
          <progress aria-hidden="true" value={done()} max={total() || 1} />
          <span>{total() > 0 && t.round.progress(done(), total())}</span>
        </RoundPicker>
        <div
          ref={(element) => (list = element)}
          class={styles.list}
          style={{ '--boards': Math.ceil(stage().entrants.length / 2) }}
          role="group"
          aria-label={t.round.numbered(inView.round())}
          tabindex={order() === 'name' ? 0 : undefined}
        >
          <Show when={round()}>
            {(shown) => (
              <Switch
                fallback={<NotPaired round={shown()} players={props.status.players.length} />}
              >
                <Match when={shown().isPaired && order() === 'name'}>
                  <PairingsByName stage={stage()} round={shown()} />
                </Match>
                <Match when={shown().isPaired}>
                  <PairingsTable
                    round={shown()}
                    onWhy={setAsked}
                    onLast={() => pairButton?.focus({ preventScroll: true })}
                  />
                  <Absentees round={shown()} />
                </Match>
              </Switch>
            )}
          </Show>
        </div>
        <div class={`${styles.foot ?? ''} screen-only`}>
          <Show
            when={pairing.progress() !== undefined}
            fallback={
              <div class={styles.tools} data-hidden={!round()?.isPaired}>
                <Segmented
                  label={t.pairings.order}
                  options={optionsOf(t.pairings.orders)}
                  value={order()}
                  onChange={setOrder}
                />
                <Menu variant="quiet" items={changes()}>
                  {t.pairing.change}
                </Menu>
              </div>
            }
          >
            <div class={styles.tools}>
              <Button onClick={pairing.cancel}>{t.pairing.cancel}</Button>
              <progress
                aria-label={t.pairing.working(props.status.paired)}
                value={pairing.progress()}
              />
            </div>
          </Show>

          <Button
            ref={(button) => (pairButton = button)}
            variant={props.status.obstacle ? undefined : 'primary'}
            icon={Shuffle}
            onClick={() => void pair()}
          >
            {t.pairing.pair}
          </Button>
        </div>
      </section>
      <Show when={asked()} keyed>
        {(seats) => <WhyDialog seats={seats} onClose={() => setAsked(undefined)} />}
      </Show>
      <Show when={isSwapping() && round()}>
        {(shown) => (
          <SwapDialog round={shown()} status={props.status} onClose={() => setIsSwapping(false)} />
        )}
      </Show>
      <Show when={deadlock()} keyed>
        {(found) => (
          <DeadlockDialog
            deadlock={found}
            status={props.status}
            onClose={() => setDeadlock(undefined)}
          />
        )}
      </Show>
    </>
  );
}
