import { For, Show, type JSX } from 'solid-js';
import type { UncountedRun } from '../../../domain/levels/contest/hand-ins';
import { list } from '../../../i18n/language';
import { t } from '../../../i18n/levels/contest';
import { Button } from '../../ui/Button';
import { playerName } from '../play/player-name';
import styles from './Contest.module.css';

interface LeftOutProps {
  readonly uncounted: readonly UncountedRun[];
  readonly setAside: readonly (string | undefined)[];
  readonly onClear: () => void;
}

/** Who is not in the ranking, and why. */
export function LeftOut(props: LeftOutProps): JSX.Element {
  return (
    <>
      <Show when={props.uncounted.length > 0}>
        <div class={styles.leftOut}>
          <h3>{t.notCounted}</h3>
          <ul aria-label={t.notCounted}>
            <For each={props.uncounted}>
              {({ name, fileName, cause }) => (
                <li>
                  <b>{name || fileName || t.noName}</b>: {t.causes[cause]}{' '}
                  <Show when={name && fileName && fileName !== name}>
                    <small>{t.inFile(fileName)}</small>
                  </Show>
                </li>
              )}
            </For>
          </ul>
          <Button class="screen-only" onClick={props.onClear}>
            {t.clear}
          </Button>
        </div>
      </Show>
      <Show when={props.setAside.length > 0}>
        <div class={styles.leftOut}>
          <h3>{t.setAside}</h3>
          <p>{t.whySetAside(list(props.setAside.map(playerName)))}</p>
        </div>
      </Show>
    </>
  );
}
