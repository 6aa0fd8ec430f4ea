import { Ghost, Heart, Timer } from 'lucide';
import { type JSX, Show } from 'solid-js';
import { number } from '../../../i18n/language';
import { t } from '../../../i18n/levels/play';
import type { PlayStatus } from '../../../worker/levels/play/session';
import { Icon } from '../../ui/Icon';
import { clock } from './clock';
import { KindIcon } from './KindIcon';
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

export function Scores(props: { status: PlayStatus }): JSX.Element {
  const toBeat = (): number | undefined =>
    props.status.mode === 'race' ? props.status.bestSteps : undefined;
  return (
    <dl class={styles.scores}>
      <Score icon={<KindIcon kind="coin" />} name={t.points} value={number(props.status.points)} />
      <Score
        icon={<Icon of={Heart} class={styles.heart} />}
        name={t.lives}
        value={number(props.status.lives)}
      />
      <Score icon={<Icon of={Timer} />} name={t.time} value={clock(props.status.steps, 1)} />
      <Show when={toBeat()}>
        {(steps) => <Score icon={<Icon of={Ghost} />} name={t.best} value={clock(steps(), 1)} />}
      </Show>
    </dl>
  );
}
