import { Show, type JSX } from 'solid-js';
import { t } from '../../i18n/inside/panel';
import { Button } from '../ui/Button';
import type { SlowTask } from '../engine/slow-task';
import styles from './DrawingPane.module.css';

/** Lies over the drawing while a task is slow. */
export function Waiting(props: {
  readonly task: SlowTask;
  readonly label: string;
  readonly share?: number;
  readonly hint?: string;
}): JSX.Element {
  return (
    <Show when={props.task.isSlow()}>
      <div class={styles.waiting} role="group" aria-label={props.label}>
        <label>
          {props.label}
          <Show when={props.share} fallback={<progress />}>
            <progress value={props.share} />
          </Show>
        </label>
        <Button onClick={() => props.task.cancel()}>{t.cancel}</Button>
        <Show when={props.hint}>
          <p>{props.hint}</p>
        </Show>
      </div>
    </Show>
  );
}

/** Stands in for a drawing that was not made. */
export function Stopped(props: {
  readonly why: 'failed' | 'cancelled' | undefined;
  readonly onRetry: () => void;
}): JSX.Element {
  return (
    <>
      <p role="alert">{t.stopped[props.why ?? 'failed']}</p>
      <Button onClick={() => props.onRetry()}>{t.retry}</Button>
    </>
  );
}
