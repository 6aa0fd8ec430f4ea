import { ArrowDown } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import type { Threat } from '../../../domain/aliens/adventure/clash';
import { t } from '../../../i18n/aliens/adventure';
import { t as roster } from '../../../i18n/aliens/roster';
import { Icon } from '../../ui/Icon';
import { AttributeIcon } from '../art/AttributeIcon';
import styles from './threats.module.css';

/** As in "strength 14". */
function demandOf({ attributes, level, isLow }: Threat): string {
  const names = attributes.map((attribute) => roster.columns[attribute].toLowerCase());
  return `${names.join(' + ')} ${level}${isLow ? ` ${t.orLess}` : ''}`;
}

function deedOf({ attributes: [first = 'strength', second], isLow }: Threat, turn: number): string {
  if (second) return t.pairThreat;
  return isLow ? t.lowThreats[first] : (t.threats[first][turn % t.threats[first].length] ?? '');
}

/** As in "It lifts a boulder: strength 14." */
export function announce(threat: Threat, turn: number): string {
  return `${deedOf(threat, turn)}: ${demandOf(threat)}.`;
}

/** A threat in pictures, as large as its text. */
export function ThreatSign(props: { readonly of: Threat }): JSX.Element {
  return (
    <span
      class={styles.sign}
      role="img"
      aria-label={`${demandOf(props.of)}${props.of.isFury ? `. ${t.fury}` : ''}`}
    >
      <For each={props.of.attributes}>{(attribute) => <AttributeIcon of={attribute} />}</For>
      {props.of.level}
      <Show when={props.of.isLow}>
        <Icon of={ArrowDown} class={styles.low} />
      </Show>
      <Show when={props.of.isFury}>
        <small>×2</small>
      </Show>
    </span>
  );
}
