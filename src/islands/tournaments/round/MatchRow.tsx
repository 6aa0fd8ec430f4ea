import { Ellipsis } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import type { MatchResult, Outcome } from '../../../domain/tournaments/match-result';
import { t } from '../../../i18n/tournaments';
import type { MatchView } from '../../../worker/tournaments/views';
import { Button } from '../../ui/Button';
import { useTournament } from '../context';
import { bookingText, joined, resultText, versus } from '../phrases';
import styles from './MatchRow.module.css';
import { ScoreBoxes } from './ScoreBoxes';

interface MatchRowProps {
  readonly match: MatchView;
  readonly locked: boolean;
  readonly onOptions: () => void;
}

const CHOICES = ['home', 'draw', 'away'] as const;

function outcomeOf(result: MatchResult): Outcome | undefined {
  if (result.kind === 'outcome') return result.winner;
  if (result.kind !== 'score') return undefined;
  if (result.home === result.away) return 'draw';
  return result.home > result.away ? 'home' : 'away';
}

export function MatchRow(props: MatchRowProps): JSX.Element {
  const { overview, send } = useTournament();
  const outcome = (): Outcome | undefined => outcomeOf(props.match.result);
  const keepsScores = (): boolean => overview().settings.scores;

  /** What the controls themselves cannot show. */
  const remark = (): string =>
    joined(
      (keepsScores() || !outcome()) && resultText(props.match),
      props.match.byWithdrawal && t.match.byWithdrawal,
    );

  function enter(result: MatchResult, continues = false): Promise<boolean> {
    const { round, match } = props.match;
    return send((service) => service.setResult({ round, match }, result, continues));
  }

  function tap(winner: Outcome): void {
    void enter(winner === outcome() ? { kind: 'unplayed' } : { kind: 'outcome', winner });
  }

  return (
    <li class={styles.match} data-outcome={outcome()}>
      <div role="group" aria-label={versus(props.match)} class={styles.sides}>
        <Show
          when={keepsScores()}
          fallback={
            <For each={CHOICES}>
              {(choice) => (
                <button
                  type="button"
                  class={styles.choice}
                  data-side={choice}
                  aria-label={choice === 'draw' ? undefined : t.match.wins(props.match[choice])}
                  aria-pressed={outcome() === choice}
                  aria-disabled={props.locked}
                  disabled={props.match.byWithdrawal}
                  onClick={() => tap(choice)}
                >
                  {choice === 'draw' ? t.match.draw : props.match[choice]}
                </button>
              )}
            </For>
          }
        >
          <span class={styles.name} data-side="home">
            {props.match.home}
          </span>
          <ScoreBoxes match={props.match} onEnter={enter} />
          <span class={styles.name} data-side="away">
            {props.match.away}
          </span>
        </Show>
      </div>
      <Show when={overview().rules === 'league'}>
        <Button
          variant="quiet"
          icon={Ellipsis}
          label={t.match.options(versus(props.match))}
          onClick={() => props.onOptions()}
        />
      </Show>
      <Show when={remark() || bookingText(props.match)}>
        <p class={styles.notes}>
          <b>{remark()}</b> {bookingText(props.match)}
        </p>
      </Show>
    </li>
  );
}
