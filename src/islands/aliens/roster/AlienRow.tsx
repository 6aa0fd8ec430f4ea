import { createMemo, For, type JSX } from 'solid-js';
import { ATTRIBUTE_RANGE, ATTRIBUTES, type Column } from '../../../domain/aliens/constants';
import type { AlienView } from '../../../worker/aliens/views';
import { useRoster } from '../context';
import { Emblem } from '../emblems/Emblem';
import styles from './AlienTable.module.css';

interface AlienRowProps {
  readonly alien: AlienView;
  /** Among all the table's rows, from 0. */
  readonly index: number;
  readonly figures: readonly Exclude<Column, 'name'>[];
  readonly isCurrent: boolean;
  readonly isTabStop: boolean;
}

export function AlienRow(props: AlienRowProps): JSX.Element {
  const { show } = useRoster();
  const name = createMemo(() => props.alien.name);
  return (
    <tr
      aria-rowindex={props.index + 2}
      aria-current={props.isCurrent ? 'true' : undefined}
      onClick={() => show(props.alien.position)}
    >
      <th scope="row">
        <button type="button" tabindex={props.isTabStop ? 0 : -1}>
          <Emblem name={name()} />
          <span>{name()}</span>
        </button>
      </th>
      <For each={props.figures}>
        {(column) => (
          <td
            class={ATTRIBUTES.some((attribute) => attribute === column) ? styles.gauge : undefined}
            style={{ '--share': props.alien[column] / ATTRIBUTE_RANGE.most }}
          >
            {props.alien[column]}
          </td>
        )}
      </For>
    </tr>
  );
}
