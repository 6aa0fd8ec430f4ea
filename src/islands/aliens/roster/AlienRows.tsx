import { createMemo, For, Show, type JSX } from 'solid-js';
import { ATTRIBUTE_RANGE, isAttribute, type AlienColumn } from '../../../domain/aliens/constants';
import type { TablePage } from '../../../worker/aliens/lists';
import type { AlienView } from '../../../worker/aliens/views';
import { useRoster } from '../context';
import { Emblem } from '../art/Emblem';
import styles from './AlienTable.module.css';

/** The most that always fits a cell. Clipping every cell would slow painting. */
const WIDEST_FIGURE = 9_999;

type Figures = readonly Exclude<AlienColumn, 'name'>[];

/** One row is in the tab order, and the arrows reach the rest. */
function moveByArrows(event: KeyboardEvent): void {
  const { key, target } = event;
  if ((key !== 'ArrowDown' && key !== 'ArrowUp') || !(target instanceof Element)) return;
  event.preventDefault();
  const row = target.closest('tr');
  const neighbour = key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
  const button = neighbour?.querySelector('button');
  button?.focus();
  button?.click();
}

function Cells(props: { readonly alien: AlienView; readonly figures: Figures }): JSX.Element {
  return (
    <For each={props.figures}>
      {(column) =>
        isAttribute(column) ? (
          <td
            class={styles.gauge}
            style={{ '--share': props.alien[column] / ATTRIBUTE_RANGE.most }}
          >
            {props.alien[column]}
          </td>
        ) : (
          <td class={props.alien[column] > WIDEST_FIGURE ? styles.long : undefined}>
            {props.alien[column]}
          </td>
        )
      }
    </For>
  );
}

interface AlienRowsProps {
  readonly page: TablePage;
  readonly figures: Figures;
}

/** Rows are keyed by name, so deleting an alien removes one row and redraws no other. */
export function AlienRows(props: AlienRowsProps): JSX.Element {
  const { shown, show } = useRoster();
  const aliens = createMemo(() => new Map(props.page.rows.map((alien) => [alien.name, alien])));
  const current = createMemo(() => shown()?.name);
  const tabStop = createMemo(() => (aliens().get(current() ?? '') ?? props.page.rows[0])?.name);

  return (
    <tbody
      style={{
        '--above': props.page.start,
        '--below': props.page.count - props.page.start - props.page.rows.length,
      }}
      onKeyDown={moveByArrows}
    >
      <For each={[...aliens().keys()]}>
        {(name, offset) => (
          <Show when={aliens().get(name)}>
            {(alien) => (
              <tr
                aria-rowindex={props.page.start + offset() + 2}
                aria-current={name === current() ? 'true' : undefined}
                onClick={() => show(alien().position)}
              >
                <th scope="row">
                  <button type="button" tabindex={name === tabStop() ? 0 : -1}>
                    <Emblem of={alien()} />
                    <span>{name}</span>
                  </button>
                </th>
                <Cells alien={alien()} figures={props.figures} />
              </tr>
            )}
          </Show>
        )}
      </For>
    </tbody>
  );
}
