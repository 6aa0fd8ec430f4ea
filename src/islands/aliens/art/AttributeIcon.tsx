import { BicepsFlexed, Brain, Shield, Zap, type IconNode } from 'lucide';
import type { JSX } from 'solid-js';
import type { Attribute } from '../../../domain/aliens/constants';
import { Icon } from '../../ui/Icon';
import styles from './AttributeIcon.module.css';

const ICONS: Record<Attribute, IconNode> = {
  intelligence: Brain,
  strength: BicepsFlexed,
  speed: Zap,
  endurance: Shield,
};

/** An attribute's picture and colour, the same in every game, for those who do not read its name. */
export function AttributeIcon(props: { readonly of: Attribute }): JSX.Element {
  return (
    <span class={styles.icon} data-attribute={props.of}>
      <Icon of={ICONS[props.of]} />
    </span>
  );
}
