import { For, Index, Show, type JSX } from 'solid-js';
import type { CardEntry } from '../../../domain/tournaments/stages/swiss/card';
import type { SwissTieBreak } from '../../../domain/tournaments/stages/swiss/constants';
import { number } from '../../../i18n/language';
import { t } from '../../../i18n/tournaments/swiss/board';
import type {
  SwissRow,
  SwissTable,
  SwissTables as Tables,
} from '../../../worker/tournaments/swiss/views';
import { joined } from '../phrases';
import shared from '../standings/StandingsTable.module.css';
import type { TablePicture } from '../standings/table-picture';
import type { SwissStageView } from './phrases';
import styles from './tables.module.css';

const words = t.standings;

export type TablesView = keyof typeof words.views;

export function groupingOf(view: TablesView): 'category' | 'club' | undefined {
  return view === 'category' || view === 'club' ? view : undefined;
}

function valueText(tieBreak: SwissTieBreak | undefined, value: number): string {
  if (tieBreak === 'opponents-rating' || tieBreak === 'direct-encounter')
    return value > 0 ? String(value) : '–';
  return number(value);
}

function medalOf({ rank, points }: SwissRow): number | undefined {
  return rank <= 3 && points > 0 ? rank : undefined;
}

function tableTitle({ name, total }: SwissTable, view: TablesView): string | undefined {
  const by = groupingOf(view);
  if (!by) return undefined;
  return name ? joined(name, by === 'club' && words.total(total)) : words.none[by];
}

export function tablesSubtitle({ rounds, isUnderWay }: Tables): string {
  return isUnderWay ? words.during(rounds) : words.after(rounds);
}

export function swissPicture(view: TablesView, shown: Tables): TablePicture {
  const { tieBreaks, tables } = shown;
  return {
    subtitle: tablesSubtitle(shown),
    headings: [words.points, ...tieBreaks.map((tieBreak) => t.tieBreaks[tieBreak])].map(
      ([short = '']) => short,
    ),
    pointsColumn: 0,
    tables: tables.map((table) => ({
      name: tableTitle(table, view),
      rows: table.rows.map((row) => ({
        rank: String(row.rank),
        medal: medalOf(row),
        name: row.name,
        cells: [
          number(row.points),
          ...row.values.map((value, at) => valueText(tieBreaks[at], value)),
        ],
      })),
    })),
    notes: [],
  };
}

/** "12w1": the opponent's row, the colour and the result. */
export function entryText(entry: CardEntry, hasColours: boolean): string {
  if (entry.kind === 'bye') return words.byeShort;
  if (entry.kind === 'absent')
    return `${words.absentShort}${{ zero: '', half: ' ½', full: ' 1' }[entry.worth]}`;
  const signs =
    entry.kind === 'game' ? { win: '1', draw: '½', loss: '0' } : { win: '+', draw: '', loss: '−' };
  return `${entry.opponent}${hasColours ? words.letters[entry.colour] : ':'}${entry.result ? signs[entry.result] : ''}`;
}

const resultOf = (entry: CardEntry): string | undefined =>
  'opponent' in entry ? entry.result : undefined;

function Heading(props: {
  readonly names: readonly string[];
  readonly column?: string;
}): JSX.Element {
  return (
    <th scope="col" data-column={props.column}>
      <abbr title={props.names[1]}>{props.names[0]}</abbr>
    </th>
  );
}

interface SwissTablesProps {
  readonly stage: SwissStageView;
  readonly view: TablesView;
  readonly tables: Tables;
}

function Table(props: SwissTablesProps & { readonly table: SwissTable }): JSX.Element {
  const isCross = (): boolean => props.view === 'cross';
  const rounds = (): number[] => [...Array(isCross() ? props.tables.rounds : 0).keys()];
  const details = ({ rating, club, category, withdrawal, ruling }: SwissRow): string =>
    joined(
      !!rating && String(rating),
      props.view !== 'club' && club,
      props.view !== 'category' && category,
      withdrawal && words.left,
      ruling,
    );
  return (
    <table
      class={`${shared.table ?? ''} ${styles.standings ?? ''}`}
      aria-label={groupingOf(props.view) ? undefined : words.views[props.view]}
    >
      <Show when={tableTitle(props.table, props.view)}>
        {(title) => <caption>{title()}</caption>}
      </Show>
      <thead>
        <tr>
          <Heading names={words.rank} column="rank" />
          <th scope="col" data-column="name">
            {words.player}
          </th>
          <For each={rounds()}>
            {(round) => <Heading names={[`R${round + 1}`, t.round.numbered(round)]} />}
          </For>
          <Heading names={words.points} column="points" />
          <For each={props.tables.tieBreaks}>
            {(tieBreak) => <Heading names={t.tieBreaks[tieBreak]} />}
          </For>
        </tr>
      </thead>
      <tbody>
        <Index each={props.table.rows}>
          {(row, at) => (
            <tr data-medal={isCross() ? undefined : medalOf(row())}>
              <td data-column="rank">
                <span>
                  {isCross() || props.tables.rounds === 0 ? props.table.first + at : row().rank}
                </span>
              </td>
              <th
                scope="row"
                data-column="name"
                data-details={isCross() ? undefined : details(row()) || undefined}
              >
                {row().name}
              </th>
              <Index each={isCross() ? row().card : []}>
                {(entry) => (
                  <td data-column="round" data-result={resultOf(entry())}>
                    {entryText(entry(), props.stage.showsColours)}
                  </td>
                )}
              </Index>
              <td data-column="points">{number(row().points)}</td>
              <Index each={row().values}>
                {(value, column) => <td>{valueText(props.tables.tieBreaks[column], value())}</td>}
              </Index>
            </tr>
          )}
        </Index>
      </tbody>
    </table>
  );
}

/** The standings, whole or by category or club, or the cross table, and the key to their columns. */
export function SwissTables(props: SwissTablesProps): JSX.Element {
  return (
    <>
      <Index each={props.tables.tables}>{(table) => <Table {...props} table={table()} />}</Index>
      <p class={shared.footnote}>
        {props.view === 'cross' && `${words.crossKey(props.stage.showsColours)} `}
        {joined(...props.tables.tieBreaks.map((tieBreak) => t.tieBreaks[tieBreak].join(': ')))}
      </p>
    </>
  );
}
