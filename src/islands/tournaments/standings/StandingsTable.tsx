import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments';
import { useTournament } from '../context';
import styles from './StandingsTable.module.css';
import {
  cellText,
  columnsOf,
  footnotes,
  hasFootnote,
  medalOf,
  type Column,
  type TableProps,
} from './table-layout';
import { VerdictChip } from './VerdictChip';

/** Past this, laying out every row after each result is slow enough to feel. */
const LONG_TABLE = 32;

function Heading(props: { readonly column: keyof typeof t.table.columns }): JSX.Element {
  return (
    <th scope="col" data-column={props.column}>
      <abbr title={t.table.columns[props.column][1]}>{t.table.columns[props.column][0]}</abbr>
    </th>
  );
}

export function StandingsTable(props: TableProps): JSX.Element {
  const { overview } = useTournament();
  const columns = createMemo(() => columnsOf(overview()));
  const showsForm = createMemo(() => overview().rules === 'league');
  const isLong = (): boolean => props.rows.length > LONG_TABLE;

  /** The rows of a long table are laid out one by one, so they are told how wide its figures are. */
  function figureWidths(): string {
    const longest = (column: Column): number =>
      Math.max(
        t.table.columns[column][0]?.length ?? 0,
        ...props.rows.map((row) => cellText(row, column).length),
      );
    return columns()
      .map(
        (column) => `calc(${longest(column) * (column === 'points' ? 1.15 : 1)}ch + var(--gaps))`,
      )
      .join(' ');
  }

  return (
    <>
      <table
        class={styles.table}
        data-long={isLong()}
        style={{ '--figures': isLong() ? figureWidths() : undefined }}
        aria-label={t.table.name}
        data-rules={overview().rules}
      >
        <thead>
          <tr>
            <Heading column="rank" />
            <th scope="col" data-column="name">
              {t.table.participant}
            </th>
            <For each={columns()}>{(column) => <Heading column={column} />}</For>
            <Show when={showsForm()}>
              <th scope="col" data-column="form">
                {t.table.form}
              </th>
            </Show>
          </tr>
        </thead>
        <tbody>
          <Index each={props.rows}>
            {(row) => (
              <tr data-medal={medalOf(row())}>
                <td data-column="rank">
                  <span>{row().rank ?? '–'}</span>
                </td>
                <th scope="row" data-column="name" data-footnote={hasFootnote(row())}>
                  {row().name}
                </th>
                <For each={columns()}>
                  {(column) => <td data-column={column}>{cellText(row(), column)}</td>}
                </For>
                <Show when={showsForm()}>
                  <td data-column="form">
                    <Index each={row().form}>
                      {(verdict) => <VerdictChip verdict={verdict()} />}
                    </Index>
                  </td>
                </Show>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
      <For each={footnotes(overview(), props.asOf)}>
        {(note) => <p class={styles.footnote}>* {note}</p>}
      </For>
    </>
  );
}
