import { BatteryCharging, Swords, Watch } from 'lucide';
import { For, Index, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/aliens/adventure';
import type { BattleView, MemberView } from '../../../worker/aliens/adventure';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { AttributeIcon } from '../art/AttributeIcon';
import { Emblem } from '../art/Emblem';
import { Figures } from '../art/Figures';
import { inheritFocus } from '../focus';
import styles from './Controls.module.css';

interface ControlsProps {
  readonly battle: BattleView;
  /** The place in the squad of the alien that "Go!" would send. */
  readonly place: number;
  readonly isBusy: boolean;
  readonly onPick: (place: number) => void;
  readonly onPlay: (choice: number | 'watch') => void;
}

/** The squad around a watch face. Every alien keeps its place, so that none moves under a finger. */
function SquadDial(props: ControlsProps): JSX.Element {
  return (
    <div class={styles.dial} role="group" aria-label={t.squad}>
      <Index each={props.battle.squad}>
        {(member, place) => (
          <button
            type="button"
            class={styles.slot}
            style={{ '--angle': `${place / props.battle.squad.length}turn` }}
            aria-label={`${member().name}: ${member().wait ? t.waits(member().wait) : member().clash.power}`}
            aria-pressed={place === props.place}
            aria-disabled={member().wait > 0}
            onClick={() => !member().wait && !props.isBusy && props.onPick(place)}
          >
            <Emblem of={member()} />
            <span class={styles.medals}>
              <For each={member().medals}>{(medal) => <AttributeIcon of={medal} />}</For>
            </span>
            <b>
              <Show when={member().wait} fallback={member().clash.power}>
                <Icon of={BatteryCharging} />
              </Show>
            </b>
          </button>
        )}
      </Index>
      <button
        ref={inheritFocus}
        type="button"
        class={styles.go}
        aria-disabled={props.isBusy}
        onClick={() => props.onPlay(props.place)}
      >
        <Icon of={Swords} />
        {t.go}
      </button>
    </div>
  );
}

export function Controls(props: ControlsProps): JSX.Element {
  const hero = (): MemberView | undefined => props.battle.squad[props.place];
  const queue = (): (MemberView | undefined)[] =>
    Array.from({ length: props.battle.recharge }, (_, index) =>
      props.battle.squad.find(({ wait }) => wait === index + 1),
    );

  return (
    <div class={styles.controls}>
      <SquadDial {...props} />
      <div class={styles.side}>
        <Show when={hero()}>
          {(member) => (
            <div class={styles.card}>
              <h3>{member().name}</h3>
              <Figures of={member()} relevant={props.battle.threat.attributes} />
              <small>
                <Show when={member().medals.length > 0}>
                  <For each={member().medals}>{(medal) => <AttributeIcon of={medal} />}</For>{' '}
                  {t.medal}
                </Show>
              </small>
            </div>
          )}
        </Show>
        <div class={styles.queue}>
          <span aria-hidden="true">
            <Icon of={BatteryCharging} />
            {t.recharging}
          </span>
          <ol aria-label={t.recharging}>
            <Index each={queue()}>
              {(member) => (
                <li aria-hidden={!member()}>
                  <Show when={member()?.name} keyed>
                    {(name) => (
                      <>
                        <Emblem of={member() ?? { name }} />
                        <span class="visually-hidden">{name}</span>
                      </>
                    )}
                  </Show>
                </li>
              )}
            </Index>
          </ol>
        </div>
        <Button
          class={styles.ask}
          icon={Watch}
          aria-disabled={props.isBusy}
          onClick={() => props.onPlay('watch')}
        >
          {t.ask}
        </Button>
      </div>
    </div>
  );
}
