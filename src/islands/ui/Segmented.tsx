import type { IconNode } from 'lucide';
import { createUniqueId, Index, type JSX } from 'solid-js';
import { Icon } from './Icon';
import styles from './Segmented.module.css';

interface SegmentedProps<Value> {
  /** The group's accessible name. */
  readonly label: string;
  readonly options: readonly { value: Value; label: string; icon?: IconNode; hasNews?: boolean }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
  readonly class?: string | undefined;
}

/** One choice among a few, all in view. Native radios underneath, so arrow keys work. */
export function Segmented<Value>(props: SegmentedProps<Value>): JSX.Element {
  const name = createUniqueId();
  return (
    <div role="radiogroup" aria-label={props.label} class={`${styles.group} ${props.class ?? ''}`}>
      <Index each={props.options}>
        {(option) => (
          <label data-news={option().hasNews}>
            <Icon of={option().icon} />
            {option().label}
            <input
              type="radio"
              class="covering"
              name={name}
              checked={option().value === props.value}
              onChange={() => props.onChange(option().value)}
            />
          </label>
        )}
      </Index>
    </div>
  );
}
