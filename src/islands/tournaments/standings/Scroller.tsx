import type { JSX, ParentProps } from 'solid-js';
import styles from './StandingsPanel.module.css';

/** The part of the panel that scrolls, by keyboard too. */
export function Scroller(props: ParentProps<{ readonly label: string }>): JSX.Element {
  return (
    <div class={styles.scroller} role="group" aria-label={props.label} tabindex={0}>
      {props.children}
    </div>
  );
}
