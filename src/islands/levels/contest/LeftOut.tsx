import { For, Show, untrack, type JSX } from 'solid-js';
import type { UncountedRun } from '../../../domain/levels/contest/hand-ins';
import { list } from '../../../i18n/language';
import { t } from '../../../i18n/levels/contest';
import { Button } from '../../ui/Button';
import { clock } from '../play/clock';
import { playerName } from '../play/player-name';
import styles from './Contest.module.css';

interface LeftOutProps {
  readonly uncounted: readonly UncountedRun[];
  readonly setAside: readonly (string | undefined)[];
  readonly onRankApart: (listed: UncountedRun) => void;
  readonly onClear: () => void;
}

function Entry(
  props: Pick<LeftOutProps, 'onRankApart'> & { readonly listed: UncountedRun },
): JSX.Element {
  const { name, fileName, cause, run } = untrack(() => props.listed);
  return (
    <li>
      <b>{name || fileName || t.noName}</b>
      {run && `, ${clock(run.steps, 2)}`}: {t.causes[cause]}{' '}
      <Show when={name && fileName && fileName !== name}>
        <small>{t.inFile(fileName)}</small>
      </Show>
      <Show when={run}>
        <div class="screen-only">
          <Button onClick={() => props.onRankApart(props.listed)}>{t.rankApart}</Button>
        </div>
      </Show>
    </li>
  );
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
              {(listed) => <Entry listed={listed} onRankApart={props.onRankApart} />}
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
