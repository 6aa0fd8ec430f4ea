import { Check, X } from 'lucide';
import type { JSX } from 'solid-js';
import { t } from '../../../i18n/aliens/adventure';
import type { BattleView, MemberView } from '../../../worker/aliens/adventure';
import { Icon } from '../../ui/Icon';
import { Emblem } from '../art/Emblem';
import { VillainFigure } from '../art/VillainFigure';
import styles from './ClashBars.module.css';

interface ClashBarsProps {
  readonly battle: BattleView;
  readonly hero: MemberView;
}

/** The alien's figure against the threat's, and what will come of it. */
export function ClashBars(props: ClashBarsProps): JSX.Element {
  const wins = (): boolean => props.hero.clash.hurts === 'villain';
  // One scale for the whole squad, so that only the alien's bar moves as the dial turns.
  const most = (): number =>
    Math.max(props.battle.threat.level, ...props.battle.squad.map(({ clash }) => clash.power));
  return (
    <div class={styles.bars} data-wins={wins()}>
      <div
        class={styles.pair}
        style={{ '--level': props.battle.threat.level / most() }}
        aria-hidden="true"
      >
        <Emblem of={props.hero} />
        <span class={styles.track}>
          <b class={styles.hero} style={{ '--share': props.hero.clash.power / most() }}>
            {props.hero.clash.power}
          </b>
        </span>
        <VillainFigure of={props.battle.villain} />
        <span class={styles.track}>
          <b class={styles.threat}>{props.battle.threat.level}</b>
        </span>
      </div>
      <p role="status">
        <Icon of={wins() ? Check : X} />
        <span>{(wins() ? t.deals : t.suffers)(props.hero.name, props.hero.clash.damage)}</span>
      </p>
    </div>
  );
}
