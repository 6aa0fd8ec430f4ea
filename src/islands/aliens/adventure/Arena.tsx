import { Heart } from 'lucide';
import { For, Index, Show, type JSX } from 'solid-js';
import { HEARTS } from '../../../domain/aliens/adventure/constants';
import { t } from '../../../i18n/aliens/adventure';
import { VILLAIN_WORDS } from '../../../i18n/aliens/villains';
import { list } from '../../../i18n/language';
import type { BattleView, MemberView } from '../../../worker/aliens/adventure';
import { Icon } from '../../ui/Icon';
import { Creature } from '../art/Creature';
import { Emblem } from '../art/Emblem';
import { Landscape } from '../art/Landscape';
import { VillainFigure, type VillainMood } from '../art/VillainFigure';
import styles from './Arena.module.css';
import { ClashBars } from './ClashBars';
import { Fighters } from '../art/Fighters';
import { announce, ThreatSign } from './threats';
import type { Strike } from './turns';

interface ArenaProps {
  readonly battle: BattleView;
  readonly hero: MemberView;
  readonly strike: Strike | undefined;
}

function Threats(props: { readonly battle: BattleView }): JSX.Element {
  return (
    <div class={styles.threats}>
      <p class={styles.bubble} aria-live="polite">
        <Show when={props.battle.turn + 1} keyed>
          <ThreatSign of={props.battle.threat} />
        </Show>
        <span>{announce(props.battle.threat, props.battle.turn)}</span>
      </p>
      <ol aria-label={t.upNext} data-caption={t.upNext}>
        <For each={props.battle.upcoming}>
          {(threat) => (
            <li>
              <ThreatSign of={threat} />
              <span
                class={styles.able}
                role="img"
                aria-label={t.able(list(threat.able.map(({ name }) => name)))}
              >
                <For each={threat.able}>{(alien) => <Emblem of={alien} />}</For>
              </span>
            </li>
          )}
        </For>
      </ol>
    </div>
  );
}

/** What there is to see of a battle. Nothing in it can be pressed. */
export function Arena(props: ArenaProps): JSX.Element {
  const name = (): string => VILLAIN_WORDS[props.battle.villain][0];
  const blow = (): Strike | undefined =>
    props.strike?.phase === 'blow' ? props.strike : undefined;
  const loser = (): 'villain' | 'player' | undefined =>
    props.battle.result ? (props.battle.result === 'won' ? 'villain' : 'player') : blow()?.hurts;
  const mood = (): VillainMood => (loser() === 'villain' ? 'hurt' : loser() ? 'gloating' : 'sly');

  /**
   * The state of one heart or point of health. Those that this alien's turn would take are marked.
   */
  function stateOf(side: 'villain' | 'player', index: number): 'full' | 'at-stake' | 'gone' {
    const left = side === 'villain' ? props.battle.health : props.battle.hearts;
    const { hurts, damage } = props.hero.clash;
    if (index >= left) return 'gone';
    return !loser() && hurts === side && index >= left - damage ? 'at-stake' : 'full';
  }

  return (
    <div class={styles.arena}>
      <Landscape of={props.battle.region} />
      <div class={styles.lives}>
        <p class={styles.hearts} role="img" aria-label={t.hearts(props.battle.hearts)}>
          <Index each={Array.from({ length: HEARTS })}>
            {(_, index) => (
              <span data-state={stateOf('player', index)}>
                <Icon of={Heart} />
              </span>
            )}
          </Index>
        </p>
        <div class={styles.villain}>
          <h3>{name()}</h3>
          <div
            class={styles.health}
            role="meter"
            aria-label={t.health(name())}
            aria-valuemin="0"
            aria-valuemax={props.battle.fullHealth}
            aria-valuenow={props.battle.health}
          >
            <Index each={Array.from({ length: props.battle.fullHealth })}>
              {(_, index) => <i data-state={stateOf('villain', index)} />}
            </Index>
          </div>
        </div>
      </div>
      <Show when={!props.battle.result}>
        <Threats battle={props.battle} />
      </Show>
      <Fighters
        left={
          <Show when={props.hero.name} keyed>
            <Creature of={props.hero} />
          </Show>
        }
        right={<VillainFigure of={props.battle.villain} mood={mood()} />}
        action={props.battle.result ? 'end' : props.strike?.phase}
        loser={loser() && (loser() === 'villain' ? 'right' : 'left')}
        burst={blow() && `−${blow()?.damage ?? 0}`}
      />
      <Show when={!props.battle.result}>
        <ClashBars battle={props.battle} hero={props.hero} />
      </Show>
    </div>
  );
}
