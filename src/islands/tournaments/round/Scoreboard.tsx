import { ArrowRight, Coffee, Lock } from 'lucide';
import { createSignal, Index, lazy, Match, Show, Switch, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import type { MatchView, RoundView } from '../../../worker/tournaments/views/matches';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useStageInView, useTournament } from '../context';
import { groupName, sideText, tieCaption, tieRoundName, versus } from '../phrases';
import { MatchRow } from './MatchRow';
import { RoundPicker } from './RoundPicker';
import styles from './Scoreboard.module.css';

export const MatchDialog = lazy(() => import('../organise/MatchDialog'));

/** What to do next: finish an earlier round, move on, or enter results. */
function Prompt(props: {
  readonly view: RoundView;
  readonly onRound: (round: number) => void;
}): JSX.Element {
  const { stage } = useStageInView();
  const next = (): number => props.view.round + 1;
  const tap = (): string =>
    stage().kind === 'round-robin' ? t.round.tapWinner : t.round.tapThrough;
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
        <p>
          {
            { outcomes: tap(), scores: t.round.typeScores, sets: t.round.typeSets }[
              stage().rules.results
            ]
          }
        </p>
      </Match>
      <Match when={next() < stage().roundCount}>
        <Button variant="primary" icon={ArrowRight} onClick={() => props.onRound(next())}>
          {t.round.goTo(next())}
        </Button>
      </Match>
    </Switch>
  );
}

/** The group or the round of the bracket that a match is in, on the first of a run of them. */
export function headingAt(matches: readonly MatchView[], index: number): string | undefined {
  const [before, own] = [matches[index - 1], matches[index]].map(
    (match) =>
      match &&
      (match.group === undefined ? tieCaption(match, tieRoundName) : groupName(match.group)),
  );
  return own === before ? undefined : own;
}

export function Scoreboard(): JSX.Element {
  const { doc } = useTournament();
  const { stage, round, setRound } = useStageInView();
  const id = untrack(stage).id;
  const view = doc.view((service) => service.round(id, round()));
  const [detailed, setDetailed] = createSignal<number>();
  let board: HTMLElement | undefined;

  /** The prompt's button goes away with its round, and would take the focus with it. */
  function follow(wanted: number): void {
    setRound(wanted);
    board?.focus();
  }

  return (
    <>
      <section
        ref={(element) => (board = element)}
        class={styles.board}
        data-board
        tabindex={-1}
        aria-label={t.round.numbered(round())}
      >
        <RoundPicker />
        <Show when={view()}>
          {(shown) => (
            <>
              {/* Keyed, so that each round starts at its top. */}
              <Show when={shown().round + 1} keyed>
                <ul class={styles.matches}>
                  <Index
                    each={shown().matches}
                    fallback={<li class={styles.rest}>{t.round.empty}</li>}
                  >
                    {(match, index) => (
                      <>
                        <Show when={headingAt(shown().matches, index)}>
                          {(text) => <li class={styles.heading}>{text()}</li>}
                        </Show>
                        <MatchRow
                          match={match()}
                          locked={shown().missing !== undefined}
                          onOptions={() => setDetailed(match().id)}
                        />
                      </>
                    )}
                  </Index>
                  <Index each={shown().resting}>
                    {(side) => (
                      <li class={styles.rest}>
                        <Icon of={Coffee} />
                        {t.round.rests(sideText(side()))}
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
      <Show when={detailed() !== undefined}>
        <MatchDialog id={detailed() ?? 0} onClose={() => setDetailed(undefined)} />
      </Show>
    </>
  );
}
