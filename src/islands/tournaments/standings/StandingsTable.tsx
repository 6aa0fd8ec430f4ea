import { createMemo, For, Index, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import type { GroupView } from '../../../worker/tournaments/views/tables';
import { useTournament } from '../context';
import { sideText } from '../phrases';
import styles from './StandingsTable.module.css';
import {
  cellText,
  columnsOf,
  footnotes,
  hasFootnote,
  medalOf,
  type TableColumn,
  tableName,
  type TableStage,
} from './table-layout';
import { OutcomeChip } from './OutcomeChip';

/** Past this, laying out every row after each result is slow enough to feel. */
const LONG_TABLE = 32;

function Heading(props: { readonly column: keyof typeof t.table.columns }): JSX.Element {
  return (
    <th scope="col" data-column={props.column}>
      <abbr title={t.table.columns[props.column][1]}>{t.table.columns[props.column][0]}</abbr>
    </th>
  );
}

export function StandingsTable(props: {
  readonly stage: TableStage;
  readonly table: GroupView;
  /** For a tap on a name. The More menu leads to the same place, for the keyboard. */
  readonly onParticipant?: (id: number | undefined) => void;
}): JSX.Element {
  const { overview } = useTournament();
  const columns = createMemo(() => columnsOf(props.stage));
  const showsForm = createMemo(() => !overview().isClassic);
  const isLong = (): boolean => props.table.rows.length > LONG_TABLE;

  /** The rows of a long table are laid out one by one, so they are told how wide its figures are. */
  function figureWidths(): string {
    const longest = (column: TableColumn): number =>
      Math.max(
        t.table.columns[column][0]?.length ?? 0,
        ...props.table.rows.map((row) => cellText(row, column).length),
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
        aria-label={tableName(props.stage, props.table)}
        data-rules={overview().isClassic ? 'classic' : 'league'}
      >
        <Show when={props.stage.groups > 1}>
          <caption>{tableName(props.stage, props.table)}</caption>
        </Show>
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
          <Index each={props.table.rows}>
            {(row, index) => (
              <tr
                data-medal={medalOf(props.stage, row())}
                data-through={index < props.table.places}
              >
                <td data-column="rank">
                  <span>{row().rank ?? '–'}</span>
                </td>
                <th
                  scope="row"
                  data-column="name"
                  data-footnote={hasFootnote(row())}
                  onClick={() => props.onParticipant?.(row().id)}
                >
                  {sideText(row())}
                </th>
                <For each={columns()}>
                  {(column) => <td data-column={column}>{cellText(row(), column)}</td>}
                </For>
                <Show when={showsForm()}>
                  <td data-column="form">
                    <Index each={row().form}>
                      {(outcome) => <OutcomeChip outcome={outcome()} />}
                    </Index>
                  </td>
                </Show>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
      <For each={footnotes(overview(), props.stage, props.table)}>
        {(note) => <p class={styles.footnote}>* {note}</p>}
      </For>
    </>
  );
}
