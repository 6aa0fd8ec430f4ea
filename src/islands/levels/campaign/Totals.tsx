import { Timer } from 'lucide';
import type { JSX } from 'solid-js';
import { number } from '../../../i18n/language';
import { t } from '../../../i18n/levels/game-play';
import type { CampaignMap } from '../../../worker/levels/campaign/playing';
import { Icon } from '../../ui/Icon';
import { KindIcon } from '../KindIcon';
import { clock } from '../play/clock';
import styles from '../play/Scores.module.css';
import { wonIn } from './stops';

export function Totals(props: { readonly map: CampaignMap }): JSX.Element {
  return (
    <dl class={styles.totals}>
      <div>
        <dt>
          <KindIcon kind="castle" /> {t.levels}
        </dt>
        <dd>{t.wonOf(wonIn(props.map.stops), props.map.stops.length)}</dd>
      </div>
      <div>
        <dt>
          <KindIcon kind="coin" /> {t.coins}
        </dt>
        <dd>{number(props.map.total.coins)}</dd>
      </div>
      <div>
        <dt>
          <Icon of={Timer} /> {t.time}
        </dt>
        <dd>{clock(props.map.total.steps, 1)}</dd>
      </div>
    </dl>
  );
}
