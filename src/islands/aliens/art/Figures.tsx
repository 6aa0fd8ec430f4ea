import { For, type JSX } from 'solid-js';
import type { Attributes } from '../../../domain/aliens/alien';
import { ATTRIBUTES, type Attribute } from '../../../domain/aliens/constants';
import { t } from '../../../i18n/aliens/roster';
import { AttributeIcon } from './AttributeIcon';
import styles from './Figures.module.css';

interface FiguresProps {
  readonly of: Attributes;
  /** When given, the others are played down. */
  readonly relevant?: readonly Attribute[] | undefined;
}

/** An alien's four figures, as pictures. */
export function Figures(props: FiguresProps): JSX.Element {
  return (
    <span class={styles.figures}>
      <For each={ATTRIBUTES}>
        {(attribute) => (
          <span data-relevant={props.relevant?.includes(attribute)}>
            <AttributeIcon of={attribute} />
            <span class="visually-hidden">{t.columns[attribute]}</span> {props.of[attribute]}{' '}
          </span>
        )}
      </For>
    </span>
  );
}
