import { Bot, Ghost, Heart, Timer } from 'lucide';
import { For, type JSX, Show } from 'solid-js';
import { KINDS, OBJECT_KINDS, type ObjectKind } from '../../../domain/levels/constants';
import { number } from '../../../i18n/language';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import { t } from '../../../i18n/levels/play';
import type { PlayStatus } from '../../../worker/levels/play/session';
import { Icon } from '../../ui/Icon';
import { clock } from './clock';
import { KindIcon } from '../KindIcon';
import styles from './Scores.module.css';

function Score(props: { icon: JSX.Element; name: string; value: string }): JSX.Element {
  return (
    <div>
      <dt>
        {props.icon}
        <span class={styles.name}>{props.name}</span>
      </dt>
      <dd>{props.value}</dd>
    </div>
  );
}

const KEYS = OBJECT_KINDS.filter((kind) => KINDS[kind].bound?.flag && !KINDS[kind].bound.toggles);

export function Scores(props: { status: PlayStatus }): JSX.Element {
  const toBeat = (): number | undefined =>
    props.status.mode === 'race' ? props.status.bestSteps : undefined;
  const computer = (): number | undefined =>
    props.status.mode === 'race-computer' ? props.status.computerSteps : undefined;
  const keys = (): ObjectKind[] =>
    KEYS.filter((kind) => props.status.flags & (KINDS[kind].bound?.flag ?? 0));
  return (
    <dl class={styles.scores}>
      <Show when={props.status.mode !== 'contest'}>
        <Score
          icon={<KindIcon kind="coin" />}
          name={t.points}
          value={number(props.status.points)}
        />
        <Score
          icon={<Icon of={Heart} class={styles.heart} />}
          name={t.lives}
          value={number(props.status.lives)}
        />
      </Show>
      <Score icon={<Icon of={Timer} />} name={t.time} value={clock(props.status.steps, 1)} />
      <Show when={toBeat()}>
        {(steps) => <Score icon={<Icon of={Ghost} />} name={t.best} value={clock(steps(), 1)} />}
      </Show>
      <Show when={computer()}>
        {(steps) => <Score icon={<Icon of={Bot} />} name={t.computer} value={clock(steps(), 1)} />}
      </Show>
      <Show when={props.status.coinsLeft > 0}>
        <Score
          icon={<KindIcon kind="castle" />}
          name={t.coinsLeft}
          value={number(props.status.coinsLeft)}
        />
      </Show>
      <Show when={keys().length > 0}>
        <div>
          <dt class="visually-hidden">{t.keys}</dt>
          <For each={keys()}>
            {(kind) => (
              <dd>
                <KindIcon kind={kind} />
                <span class="visually-hidden">{KIND_NAMES[kind]}</span>
              </dd>
            )}
          </For>
        </div>
      </Show>
    </dl>
  );
}
