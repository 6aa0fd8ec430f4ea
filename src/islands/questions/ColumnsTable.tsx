import { ChevronDown } from 'lucide';
import { For, Index, type JSX } from 'solid-js';
import { t, type TableWords } from '../../i18n/columns';
import type { ColumnsQuestion } from '../../worker/transfer/tables';
import { Icon } from '../ui/Icon';
import styles from './CheckColumns.module.css';

type Columns = ColumnsQuestion['columns'];

interface ColumnsTableProps {
  readonly question: ColumnsQuestion;
  readonly columns: Columns;
  readonly words: TableWords;
  readonly onChange: (columns: Columns) => void;
}

/** A sheet's first rows, under a menu for each column of what it holds. */
export function ColumnsTable(props: ColumnsTableProps): JSX.Element {
  /** Gives a column a field. If another column had that field, the two swap. */
  function assign(at: number, field: string | undefined): void {
    const isOnlyOnce = field !== undefined && !props.words.repeatable?.includes(field);
    props.onChange(
      props.question.headings.map((_, other) => {
        const held = props.columns[other];
        return other === at ? field : isOnlyOnce && held === field ? props.columns[at] : held;
      }),
    );
  }
  const fields = (at: number): string[] =>
    props.question.fields.filter(
      (field) =>
        props.words.fields[field] &&
        (!props.words.hidden?.includes(field) || props.columns[at] === field),
    );

  return (
    <div class={styles.sheet} role="region" aria-label={t.firstRows} tabindex="0">
      <table>
        <thead>
          <tr>
            <Index each={props.question.headings}>
              {(heading, at) => (
                <th scope="col" data-used={props.columns[at] !== undefined}>
                  <div class={styles.field}>
                    {props.words.fields[props.columns[at] ?? ''] ?? t.leaveOut}
                    <Icon of={ChevronDown} />
                    <select
                      class="covering"
                      aria-label={t.columnHolds(heading(), at + 1)}
                      onChange={(event) => assign(at, event.currentTarget.value || undefined)}
                    >
                      <option value="" selected={!props.columns[at]}>
                        {t.leaveOut}
                      </option>
                      <For each={fields(at)}>
                        {(field) => (
                          <option value={field} selected={props.columns[at] === field}>
                            {props.words.fields[field]}
                          </option>
                        )}
                      </For>
                    </select>
                  </div>
                  <span>{heading()}</span>
                </th>
              )}
            </Index>
          </tr>
        </thead>
        <tbody>
          <Index each={props.question.rows}>
            {(row) => (
              <tr>
                <Index each={row()}>
                  {(cell, at) => <td data-used={props.columns[at] !== undefined}>{cell()}</td>}
                </Index>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </div>
  );
}
