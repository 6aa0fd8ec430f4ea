import { ArrowRight, Coffee, Lock } from 'lucide';
import { createSignal, Index, lazy, Match, Show, Switch, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments';
import type { MatchView, RoundView } from '../../../worker/tournaments/views';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useTournament } from '../context';
import { versus } from '../phrases';
import { MatchRow } from './MatchRow';
import { RoundPicker } from './RoundPicker';
import styles from './Scoreboard.module.css';

const MatchDialog = lazy(() => import('../organise/MatchDialog'));

interface ScoreboardProps {
  readonly round: number;
  readonly onRound: (round: number) => void;
}

/** What to do next: finish an earlier round, move on, or enter results. */
function Prompt(
  props: { readonly view: RoundView } & Pick<ScoreboardProps, 'onRound'>,
): JSX.Element {
  const { overview } = useTournament();
  const next = (): number => props.view.round + 1;
  return (
    <Switch>
      <Match when={props.view.missing}>
        {(missing) => (
          <>
            <p role="status">
              <Icon of={Lock} />
              {t.round.waiting(missing().round, versus(missing()))}
            </p>
            <Button variant="primary" onClick={() => props.onRound(missing().round)}>
              {t.round.goTo(missing().round)}
            </Button>
          </>
        )}
      </Match>
      <Match when={!props.view.complete}>
        <p>{overview().settings.scores ? t.round.typeScores : t.round.tapWinner}</p>
      </Match>
      <Match when={next() < overview().roundCount}>
        <Button variant="primary" icon={ArrowRight} onClick={() => props.onRound(next())}>
          {t.round.goTo(next())}
        </Button>
      </Match>
    </Switch>
  );
}

export function Scoreboard(props: ScoreboardProps): JSX.Element {
  const { doc } = useTournament();
  const view = doc.view((service) => service.round(props.round));
  const [detailed, setDetailed] = createSignal<MatchView>();
  let board: HTMLElement | undefined;

  /** The prompt's button goes away with its round, and would take the focus with it. */
  function follow(round: number): void {
    props.onRound(round);
    board?.focus();
  }

  return (
    <>
      <section
        ref={(element) => (board = element)}
        class={styles.board}
        tabindex={-1}
        aria-label={t.round.numbered(props.round)}
      >
        <RoundPicker round={props.round} onRound={props.onRound} />
        <Show when={view()}>
          {(shown) => (
            <>
              {/* Keyed, so that a half-typed score never carries over to another round. */}
              <Show when={shown().round + 1} keyed>
                <ul class={styles.matches}>
                  <Index
                    each={shown().matches}
                    fallback={<li class={styles.rest}>{t.round.empty}</li>}
                  >
                    {(match) => (
                      <MatchRow
                        match={match()}
                        locked={shown().missing !== undefined}
                        onOptions={() => setDetailed(match())}
                      />
                    )}
                  </Index>
                  <Index each={shown().resting}>
                    {(name) => (
                      <li class={styles.rest}>
                        <Icon of={Coffee} />
                        {t.round.rests(name())}
                      </li>
                    )}
                  </Index>
                </ul>
              </Show>
              <div class={styles.prompt}>
                <Prompt view={shown()} onRound={follow} />
              </div>
            </>
          )}
        </Show>
      </section>
      <Show when={detailed()} keyed>
        {(match) => <MatchDialog match={match} onClose={() => setDetailed(undefined)} />}
      </Show>
    </>
  );
}
