import { Ellipsis, Scale } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import { SIDES } from '../../../domain/tournaments/constants';
import type { Side } from '../../../domain/tournaments/match-result';
import { t } from '../../../i18n/tournaments/board';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { MatchView } from '../../../worker/tournaments/views/matches';
import { Button } from '../../ui/Button';
import { useStageInView } from '../context';
import { joined, remarkText, sideText, tieCaption, versus } from '../phrases';
import { createScoreBoxes, SetsBox, useTapping } from '../round/entry';
import styles from './Bracket.module.css';
import type { BracketNode } from './layout';

interface MatchCardProps {
  readonly match: MatchView;
  readonly seeds: BracketNode['seeds'];
  readonly onOptions: () => void;
}

/** One match of the bracket, which takes its result in place. */
export function MatchCard(props: MatchCardProps): JSX.Element {
  const { stage } = useStageInView();
  const kept = (): string => stage().rules.results;
  const tap = useTapping(() => props.match);
  const Box = createScoreBoxes(() => props.match);
  const isLevel = (): boolean => props.match.tie?.isLevel ?? false;
  const hasWon = (side: Side): boolean =>
    (props.match.tie?.leg ? props.match.winner : props.match.tie?.through) === side;
  const remark = (): string =>
    isLevel()
      ? t.match.decide
      : remarkText(props.match, kept() === 'outcomes' && props.match.winner !== 'draw');

  const name = (side: Side): JSX.Element => (
    <>
      <Show when={props.seeds[side]}>
        {(seed) => <small title={stageWords.bracket.seed(seed())}>{seed()}</small>}
      </Show>
      <span
        data-known={props.match[side].name !== undefined}
        data-long={sideText(props.match[side]).length > 26}
      >
        {sideText(props.match[side])}
      </span>
    </>
  );

  return (
    <div
      class={styles.match}
      role="group"
      aria-label={`${tieCaption(props.match) ?? ''}: ${versus(props.match)}`}
      data-state={props.match.state}
    >
      <p class={styles.caption}>
        {joined(tieCaption(props.match), props.match.time, props.match.place)}
      </p>
      <div class={styles.card}>
        <For each={SIDES}>
          {(side) => (
            <Show
              when={kept() === 'outcomes'}
              fallback={
                <div class={styles.side} data-won={hasWon(side)}>
                  {name(side)}
                  <Show when={kept() === 'scores'} fallback={<b>{props.match.sets?.[side]}</b>}>
                    <Box side={side} />
                  </Show>
                </div>
              }
            >
              <button
                type="button"
                class={styles.side}
                data-won={hasWon(side)}
                aria-label={t.match.wins(sideText(props.match[side]))}
                aria-pressed={hasWon(side)}
                disabled={props.match.state !== 'ready'}
                onClick={() => tap(side)}
              >
                {name(side)}
              </button>
            </Show>
          )}
        </For>
        <Show when={kept() === 'sets'}>
          <SetsBox match={props.match} />
        </Show>
        <Button
          class={styles.options}
          variant={isLevel() ? 'primary' : 'quiet'}
          icon={isLevel() ? Scale : Ellipsis}
          label={t.match.options(versus(props.match))}
          onClick={() => props.onOptions()}
        />
      </div>
      <p class={styles.remark} title={remark()}>
        {remark()}
      </p>
    </div>
  );
}
