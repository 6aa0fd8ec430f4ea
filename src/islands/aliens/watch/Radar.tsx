import { For, Show, type JSX } from 'solid-js';
import type { Attributes } from '../../../domain/aliens/alien';
import { ATTRIBUTE_RANGE, ATTRIBUTES } from '../../../domain/aliens/constants';
import { t } from '../../../i18n/aliens/roster';
import styles from './Radar.module.css';

/** The chart's polygon. Each attribute points towards the corner that has its label. */
function outline({ intelligence, strength, speed, endurance }: Attributes): string {
  return `M${-intelligence} ${-intelligence}L${strength} ${-strength}L${endurance} ${endurance}L${-speed} ${speed}Z`;
}

const { most } = ATTRIBUTE_RANGE;
const AXES = `M${-most} ${-most}L${most} ${most}M${most} ${-most}L${-most} ${most}`;
const RINGS = [5, 10, 15, most].map((at) => `M${-at} ${-at}H${at}V${at}H${-at}Z`).join('');

interface RadarProps {
  readonly alien: Attributes;
  readonly rival?: (Attributes & { readonly name: string }) | undefined;
}

/** The four attributes as a chart and as figures, with those of a rival beside them. */
export function Radar(props: RadarProps): JSX.Element {
  return (
    <div class={styles.radar}>
      <svg viewBox="-21 -21 42 42" aria-hidden="true">
        <path class={styles.grid} d={AXES + RINGS} />
        <path class={styles.alien} d={outline(props.alien)} />
        <Show when={props.rival}>
          {(rival) => <path class={styles.rival} d={outline(rival())} />}
        </Show>
      </svg>
      <dl>
        <For each={ATTRIBUTES}>
          {(attribute) => (
            <div>
              <dt>{t.columns[attribute]}</dt>
              <dd>{props.alien[attribute]}</dd>
              <Show when={props.rival}>
                {(rival) => (
                  <dd class={styles.versus}>
                    <span class="visually-hidden">{rival().name}: </span>
                    {rival()[attribute]}
                  </dd>
                )}
              </Show>
            </div>
          )}
        </For>
      </dl>
    </div>
  );
}
