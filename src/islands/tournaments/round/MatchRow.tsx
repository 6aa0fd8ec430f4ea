import { Ellipsis, Scale } from 'lucide';
import { For, Match, Show, Switch, type JSX } from 'solid-js';
import type { Side } from '../../../domain/tournaments/match-result';
import { t } from '../../../i18n/tournaments/board';
import type { MatchView } from '../../../worker/tournaments/views/matches';
import { Button } from '../../ui/Button';
import { useStageInView, useTournament } from '../context';
import { bookingText, remarkText, sideText, versus } from '../phrases';
import { createScoreBoxes, SetsBox, useTapping } from './entry';
import styles from './MatchRow.module.css';

interface MatchRowProps {
  readonly match: MatchView;
  readonly locked: boolean;
  readonly onOptions: () => void;
}

function Outcomes(props: Omit<MatchRowProps, 'onOptions'>): JSX.Element {
  const tap = useTapping(() => props.match);
  /** One match that must have a winner cannot be drawn. */
  const canDraw = (): boolean =>
    !props.match.tie ||
    (props.match.tie.leg !== undefined && props.match.tie.label.bracket !== 'grand');
  const isChosen = (choice: string): boolean =>
    props.match.result.kind !== 'forfeit' && props.match.winner === choice;
  return (
    <For each={['home', 'draw', 'away'] as const}>
      {(choice) => (
        <Show when={choice !== 'draw' || canDraw()} fallback={<span />}>
          <button
            type="button"
            class={styles.choice}
            data-side={choice}
            aria-label={choice === 'draw' ? undefined : t.match.wins(sideText(props.match[choice]))}
            aria-pressed={isChosen(choice)}
            aria-disabled={props.locked}
            disabled={props.match.state !== 'ready'}
            onClick={() => tap(choice)}
          >
            {choice === 'draw' ? t.match.draw : sideText(props.match[choice])}
          </button>
        </Show>
      )}
    </For>
  );
}

function Scores(props: { readonly match: MatchView }): JSX.Element {
  const Box = createScoreBoxes(() => props.match);
  return (
    <>
      <Box side="home" />
      <Box side="away" />
    </>
  );
}

export function MatchRow(props: MatchRowProps): JSX.Element {
  const { overview } = useTournament();
  const { stage } = useStageInView();
  const kept = (): string => stage().rules.results;
  const remark = (): string => remarkText(props.match, kept() === 'outcomes');
  const name = (side: Side): JSX.Element => (
    <span class={styles.name} data-side={side} data-known={props.match[side].name !== undefined}>
      {sideText(props.match[side])}
    </span>
  );

  return (
    <li class={styles.match} data-outcome={props.match.winner} data-kept={kept()}>
      <div role="group" aria-label={versus(props.match)} class={styles.sides}>
        <Show
          when={kept() !== 'outcomes'}
          fallback={<Outcomes match={props.match} locked={props.locked} />}
        >
          {name('home')}
          {/* A form of its own, or the browser's autofill inspects every box of the round on each focus. */}
          <form class={styles.boxes}>
            <Switch>
              <Match when={kept() === 'sets'}>
                <SetsBox match={props.match} />
              </Match>
              <Match when={kept() === 'scores'}>
                <Scores match={props.match} />
              </Match>
            </Switch>
          </form>
          {name('away')}
        </Show>
      </div>
      <Show when={!overview().isClassic}>
        <Button
          variant={props.match.tie?.isLevel ? 'primary' : 'quiet'}
          icon={props.match.tie?.isLevel ? Scale : Ellipsis}
          label={t.match.options(versus(props.match))}
          onClick={() => props.onOptions()}
        />
      </Show>
      <Show when={props.match.tie?.isLevel || remark() || bookingText(props.match)}>
        <p class={styles.notes}>
          <b>{props.match.tie?.isLevel ? t.match.decide : remark()}</b> {bookingText(props.match)}
        </p>
      </Show>
    </li>
  );
}
