import { For, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { pointsText, t as swiss } from '../../../i18n/tournaments/swiss/board';
import type { HallColumns } from '../../../worker/tournaments/hall/columns';
import type { HallPage, HallRow, HallTable } from '../../../worker/tournaments/hall/page';
import type { SwissPage } from '../../../worker/tournaments/swiss/hall';
import type { SwissRow } from '../../../worker/tournaments/swiss/views';
import { figure, groupName, sideText, signed } from '../phrases';
import { resultSign } from '../swiss/phrases';
import { entryText } from '../swiss/SwissTables';
import styles from './Hall.module.css';
import { Name } from './Sides';

/** So many of a cross table's last rounds fit beside the names. */
const MOST_ROUNDS = 9;

interface Column<Row> {
  readonly heading: string;
  /** A name takes the width that the others leave. */
  readonly kind: 'rank' | 'name' | 'figure' | 'points' | 'word';
  readonly text: (row: Row) => string | number | undefined;
}

function column<Row>(
  kind: Column<Row>['kind'],
  heading: string | undefined,
  text: Column<Row>['text'],
): Column<Row> {
  return { kind, heading: heading ?? '', text };
}

function tablesOf<Table extends { readonly rows: readonly object[] }>(
  columns: HallColumns<Table>,
  columnsOf: (table: Table) => Column<Table['rows'][number]>[],
  isWide = false,
): JSX.Element {
  const lines = Math.max(
    ...columns.map((tables) => tables.reduce((sum, { rows }) => sum + rows.length + 2, 0)),
  );
  const table = (own: Table): JSX.Element => (
    <table class={styles.table}>
      <Show when={columnsOf(own).some(({ heading }) => heading)}>
        <thead>
          <tr>
            <For each={columnsOf(own)}>
              {({ kind, heading }) => (
                <th scope="col" data-kind={kind}>
                  {heading}
                </th>
              )}
            </For>
          </tr>
        </thead>
      </Show>
      <tbody>
        <For each={own.rows}>
          {(row) => (
            <tr data-through={'isThrough' in row && row.isThrough}>
              <For each={columnsOf(own)}>
                {({ kind, text }) => (
                  <td data-kind={kind}>
                    {kind === 'name' ? <Name text={String(text(row) ?? '')} /> : text(row)}
                  </td>
                )}
              </For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  );
  // Short tables are set larger, as far as leaves room for the names.
  const isCrowded =
    isWide ||
    columns.flat().some((each) => columnsOf(each).filter(({ kind }) => kind === 'name').length > 1);
  const scale = Math.min(isCrowded ? 1 : columns.length > 1 ? 1.35 : 1.7, 16 / lines);
  return (
    <div class={styles.tables} data-wide={isWide} style={{ 'font-size': `${scale}em` }}>
      <For each={columns}>
        {(tables) => (
          <div>
            <For each={tables}>{table}</For>
          </div>
        )}
      </For>
    </div>
  );
}

function standingColumns({ group, rows: [first] }: HallTable): Column<HallRow>[] {
  const { rank, played, difference, points } = t.table.columns;
  const hasFigures = first?.points !== undefined;
  const heading = group === undefined ? t.table.participant : groupName(group);
  return [
    column<HallRow>('rank', hasFigures ? rank[0] : '', (row) => row.rank),
    column<HallRow>('name', hasFigures ? heading : '', (row) => sideText(row.side)),
    ...(hasFigures ? [column<HallRow>('figure', played[0], (row) => row.played)] : []),
    ...(first?.difference === undefined
      ? []
      : [column<HallRow>('figure', difference[0], (row) => signed(row.difference ?? 0))]),
    ...(hasFigures ? [column<HallRow>('points', points[0], (row) => figure(row.points ?? 0))] : []),
  ];
}

export function standingTables(
  page: Extract<HallPage, { kind: 'tables' | 'places' }>,
): JSX.Element {
  return tablesOf(page.columns, standingColumns);
}

export function swissTablesOf(page: SwissPage): JSX.Element {
  const { hasColours } = page;
  const { pairings, standings } = swiss;
  const sides = hasColours ? pairings.sides : pairings.plainSides;
  if (page.kind === 'boards') {
    return tablesOf(page.columns, () => [
      { kind: 'word', heading: pairings.board, text: ({ number }) => number },
      { kind: 'name', heading: sides.white, text: ({ white }) => white.name },
      { kind: 'points', heading: '–', text: ({ result, time }) => resultSign(result) || time },
      { kind: 'name', heading: sides.black, text: ({ black }) => black.name },
    ]);
  }
  if (page.kind === 'seats') {
    const parts = { ...(hasColours && pairings.sides), bye: pairings.bye, absent: pairings.absent };
    return tablesOf(page.columns, () => [
      { kind: 'name', heading: pairings.player, text: ({ name }) => name },
      { kind: 'points', heading: pairings.board, text: ({ board }) => board },
      {
        kind: 'word',
        heading: hasColours ? pairings.colour : '–',
        text: ({ part }) => parts[part],
      },
    ]);
  }
  const isCross = page.kind === 'cross';
  const unnamed =
    page.kind === 'category' || page.kind === 'club' ? standings.none[page.kind] : standings.player;
  const rounds = [...Array(isCross ? page.round + 1 : 0).keys()].slice(-MOST_ROUNDS);
  return tablesOf(
    page.columns,
    ({ name }) => [
      column<SwissRow>('rank', standings.rank[0], ({ rank }) => rank),
      column<SwissRow>('name', name || unnamed, (row) => row.name),
      ...rounds.map((round) =>
        column<SwissRow>(
          'word',
          `R${round + 1}`,
          ({ card }) => card[round] && entryText(card[round], hasColours),
        ),
      ),
      column<SwissRow>('points', standings.points[0], ({ points }) => pointsText(points)),
    ],
    isCross,
  );
}
