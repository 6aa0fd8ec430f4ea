import { Index, Show, type JSX } from 'solid-js';
import type { StepExplanation, Timeline } from '../../domain/structures/playback/timeline';
import { t } from '../../i18n/inside/panel';
import { number } from '../../i18n/language';
import { isOnAStep } from './player';
import styles from './Steps.module.css';

interface StepsProps {
  readonly heading: JSX.Element;
  readonly timeline: Timeline;
  readonly explanation: StepExplanation;
  /** Whether the narration says why the operation was not done. */
  readonly isRefusal?: boolean;
  /** The step controls. */
  readonly children?: JSX.Element;
}

/** What is happening at this step: in a sentence, in pseudocode and in numbers. */
export function Steps(props: StepsProps): JSX.Element {
  return (
    <div class={styles.steps}>
      {props.children}
      <div class={styles.words}>
        <div class={styles.heading}>
          {props.heading}
          <Show when={props.explanation.phases}>
            <ol class={styles.phases}>
              <Index each={props.explanation.phases}>
                {(phase) => <li aria-current={phase().isCurrent && 'step'}>{phase().label}</li>}
              </Index>
            </ol>
          </Show>
        </div>
        <Show
          when={props.isRefusal}
          fallback={
            <p class={styles.narration} aria-live="polite" aria-atomic="true">
              {props.explanation.narration}
            </p>
          }
        >
          <p class={styles.narration} role="alert">
            {props.explanation.narration}
          </p>
        </Show>
        <Show when={props.timeline.dropped > 0}>
          <p class={styles.aside}>{t.dropped(props.timeline.dropped)}</p>
        </Show>
      </div>

      <Show when={props.explanation.pseudocode}>
        {(code) => (
          <ol class={styles.pseudocode} aria-label={t.pseudocode}>
            <Index each={code().lines}>
              {(line, index) => (
                <li aria-current={index === code().current && isOnAStep(props.timeline) && 'step'}>
                  {line()}
                </li>
              )}
            </Index>
          </ol>
        )}
      </Show>

      <dl class={styles.counters}>
        <Index each={props.explanation.counters}>
          {(counter) => (
            <div>
              <dt>{counter().label}</dt>
              <dd>{number(counter().value)}</dd>
            </div>
          )}
        </Index>
        <Show when={props.explanation.pseudocode}>
          <div>
            <dt>{t.cost}</dt>
            <dd>{props.explanation.pseudocode?.cost}</dd>
          </div>
        </Show>
      </dl>
    </div>
  );
}
