import { createEffect, createMemo, createSignal, Index, on, Show, type JSX } from 'solid-js';
import { isAttribute, NUMBER_COLUMNS, type AlienColumn } from '../../../domain/aliens/constants';
import { t } from '../../../i18n/aliens/roster';
import { language } from '../../../i18n/language';
import type { Sorting } from '../../../worker/aliens/lists';
import { createRowWindow, ROW_HEIGHT } from '../../ui/row-window';
import { useRoster } from '../context';
import { AlienRows } from './AlienRows';
import styles from './AlienTable.module.css';

interface AlienTableProps {
  readonly filter: string;
  readonly hasFigures: boolean;
  readonly onCount: (count: number | undefined) => void;
}

/** Names start from A and figures from the best; a third press returns to roster order. */
function nextSorting(column: AlienColumn, sorting: Sorting | undefined): Sorting | undefined {
  const [first, second] =
    column === 'name'
      ? (['ascending', 'descending'] as const)
      : (['descending', 'ascending'] as const);
  if (sorting?.column !== column) return { column, direction: first };
  return sorting.direction === first ? { column, direction: second } : undefined;
}

/** Includes the visible abbreviation, so that voice control can match it. */
function headingOf(column: AlienColumn): string {
  return isAttribute(column) ? `${t.short[column]}: ${t.columns[column]}` : t.short[column];
}

/** Draws only the rows near the screen, which it asks the worker for. */
export function AlienTable(props: AlienTableProps): JSX.Element {
  const { doc, shown } = useRoster();
  const [sorting, setSorting] = createSignal<Sorting>();
  const [count, setCount] = createSignal<number>();
  const { start, length, attach, reveal } = createRowWindow(() => count() ?? 0);
  const page = doc.view((service) =>
    service.table({ filter: props.filter, sorting: sorting(), language }, start(), length()),
  );
  const figures = createMemo(() => (props.hasFigures ? NUMBER_COLUMNS : []));
  const current = createMemo(() => shown()?.position);

  createEffect(() => props.onCount(setCount(page()?.count)));
  createEffect(on([() => props.filter, sorting], () => reveal(0), { defer: true }));
  // In roster order a position is also a row, so the table can follow the dial.
  createEffect(
    on([current, count], ([position]) => {
      // When the table is what turned the dial, the focus may already be some rows further on.
      if (document.activeElement?.closest('tbody')) return;
      if (position !== undefined && !props.filter && !sorting()) reveal(position);
    }),
  );

  return (
    <div ref={attach} class={styles.scroller} style={{ '--row': `${ROW_HEIGHT}px` }}>
      <Show when={page()}>
        {(view) => (
          // A height of its own, or the scroll position would slip while rows are being swapped.
          <div style={{ height: `${(view().count + 1) * ROW_HEIGHT}px` }}>
            <table
              class={styles.table}
              data-figures={props.hasFigures}
              aria-label={t.aliens}
              aria-rowcount={view().count + 1}
            >
              <thead>
                <tr aria-rowindex="1">
                  <Index each={['name', ...figures()] as const}>
                    {(column) => (
                      <th
                        scope="col"
                        aria-sort={
                          sorting()?.column === column() ? sorting()?.direction : undefined
                        }
                      >
                        <button
                          type="button"
                          title={t.columns[column()]}
                          aria-label={headingOf(column())}
                          onClick={() => setSorting(nextSorting(column(), sorting()))}
                        >
                          {t.short[column()]}
                        </button>
                      </th>
                    )}
                  </Index>
                </tr>
              </thead>
              <AlienRows page={view()} figures={figures()} />
            </table>
          </div>
        )}
      </Show>
    </div>
  );
}
