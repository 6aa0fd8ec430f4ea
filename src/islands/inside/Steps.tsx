import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { say, t } from '../../i18n/inside';
import { pseudocodeFor } from '../../i18n/inside/pseudocode';
import { number } from '../../i18n/language';
import type { Story } from '../../worker/inside/view';
import { isOnAStep } from './player';
import styles from './Steps.module.css';

interface StepsProps {
  readonly story: Story;
  readonly onSeek: (position: number) => void;
  /** The transport. */
  readonly children: JSX.Element;
}

const PHASES = ['tree-remove', 'change-key', 'tree-insert'] as const;

/** What is happening at this step: in a sentence, in pseudocode and in numbers. */
export function Steps(props: StepsProps): JSX.Element {
  const pseudocode = createMemo(() => pseudocodeFor(props.story.cue));
  function round(): number | undefined {
    const { rounds, position } = props.story;
    return rounds?.findLastIndex((start) => start <= position);
  }

  return (
    <div class={styles.steps}>
      {props.children}
      <div class={styles.words}>
        <div class={styles.heading}>
          <h2>
            {t.stories[props.story.name]}
            <Show when={props.story.subject} keyed>
              {(subject) => `: ${subject}`}
            </Show>
          </h2>
          <Show when={props.story.phases}>
            {(phases) => (
              <ol class={styles.phases}>
                <For each={PHASES}>
                  {(phase) => (
                    <li aria-current={phase === phases().now && 'step'}>{t.phases[phase]}</li>
                  )}
                </For>
              </ol>
            )}
          </Show>
          <Show when={props.story.rounds}>
            {(starts) => (
              <select
                aria-label={t.round}
                onChange={(event) => props.onSeek(Number(event.currentTarget.value))}
              >
                <Index each={starts()}>
                  {(start, index) => (
                    <option value={start()} selected={index === round()}>
                      {t.roundNumber(index + 1)}
                    </option>
                  )}
                </Index>
              </select>
            )}
          </Show>
        </div>
        <p class={styles.narration} aria-live="polite" aria-atomic="true">
          {props.story.narration.map(say).join(' ')}
        </p>
        <Show when={props.story.dropped > 0}>
          <p class={styles.aside}>{t.dropped(props.story.dropped)}</p>
        </Show>
      </div>

      <Show when={pseudocode()}>
        {(listing) => (
          <ol class={styles.pseudocode} aria-label={t.pseudocode}>
            <Index each={listing().lines}>
              {(line) => (
                <li aria-current={line().isCued && isOnAStep(props.story) && 'step'}>
                  {line().text}
                </li>
              )}
            </Index>
          </ol>
        )}
      </Show>

      <dl class={styles.counters}>
        <Index each={props.story.counters}>
          {(counter) => (
            <div>
              <dt>{t.counters[counter().name]}</dt>
              <dd>{number(counter().soFar)}</dd>
            </div>
          )}
        </Index>
        <Show when={pseudocode()}>
          {(listing) => (
            <div>
              <dt>{t.cost}</dt>
              <dd>{listing().cost}</dd>
            </div>
          )}
        </Show>
      </dl>
    </div>
  );
}
