import { createMemo, Index, type JSX, Show } from 'solid-js';
import { t } from '../../../i18n/levels/status-card';
import type { PlayStatus } from '../../../worker/levels/play/session';
import styles from './Arrivals.module.css';
import { clock } from './clock';
import { playerName } from './player-name';

/** The runners of a watched race, as they reach the castle. */
export default function Arrivals(props: { readonly status: PlayStatus }): JSX.Element {
  const arrived = createMemo(() =>
    props.status.rivals.filter(({ steps }) => steps <= props.status.steps),
  );
  const placeOf = (steps: number): number => arrived().findIndex((run) => run.steps === steps) + 1;
  return (
    <Show when={arrived().length > 0}>
      <ol class={styles.arrivals} aria-label={t.arrivals}>
        <Index each={arrived()}>
          {(run) => (
            <li data-place={placeOf(run().steps)}>
              <b>{placeOf(run().steps)}</b> <span>{playerName(run().name)}</span>{' '}
              {clock(run().steps, 2)}
            </li>
          )}
        </Index>
      </ol>
    </Show>
  );
}
