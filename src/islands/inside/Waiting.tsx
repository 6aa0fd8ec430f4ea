import { Show, type JSX } from 'solid-js';
import { t } from '../../i18n/inside';
import { Button } from '../ui/Button';
import type { Errand } from './errand';
import styles from './Stage.module.css';

/** Lies over the drawing while an errand is slow. */
export function Waiting(props: { readonly errand: Errand; readonly label: string }): JSX.Element {
  return (
    <Show when={props.errand.isSlow()}>
      <div class={styles.waiting} role="group" aria-label={props.label}>
        <label>
          {props.label}
          <progress />
        </label>
        <Button onClick={() => props.errand.cancel()}>{t.cancel}</Button>
      </div>
    </Show>
  );
}
