import { t } from '../../../i18n/tournaments/board';
import type { TournamentOverview } from '../../../worker/tournaments/views/overview';
import type { GroupView, StandingView } from '../../../worker/tournaments/views/tables';
import type { StageViewOf } from '../context';
import { adjustmentText, average, figure, groupName, sideText, signed } from '../phrases';
import type { TablePicture } from './table-picture';

/** What the table on screen, on paper and in the shared picture have in common. */

export type TableStage = StageViewOf<'round-robin'>;
export type TableColumn = Exclude<keyof typeof t.table.columns, 'rank'>;

export function tableName(stage: TableStage, { group }: GroupView): string {
  return stage.groups > 1 ? groupName(group) : t.table.name;
}

export function columnsOf({ rules }: TableStage): TableColumn[] {
  const figures: Record<typeof rules.results, TableColumn[]> = {
    outcomes: ['drawn', 'lost'],
    scores: ['drawn', 'lost', 'scored', 'conceded', 'difference'],
    sets: ['lost', 'sets', rules.sport === 'tennis' ? 'games' : 'rallies'],
  };
  return [
    'played',
    'won',
    ...figures[rules.results],
    'points',
    ...(rules.rankBy === 'points-per-match' ? (['pointsPerMatch'] as const) : []),
  ];
}

export function cellText(row: StandingView, column: TableColumn): string {
  switch (column) {
    case 'difference':
      return signed(row.scored - row.conceded);
    case 'sets':
      return `${row.scored}–${row.conceded}`;
    case 'games':
    case 'rallies':
      return `${row.gamesWon}–${row.gamesLost}`;
    case 'pointsPerMatch':
      return average(row.pointsPerMatch);
    default:
      return figure(row[column]);
  }
}

/** Early on, many share a high rank with no points, and that earns no medal. Nor does a stage that leads on. */
export function medalOf(
  { leadsOn }: TableStage,
  { rank, points }: StandingView,
): number | undefined {
  return !leadsOn && rank !== undefined && rank <= 3 && points > 0 ? rank : undefined;
}

export function hasFootnote({ adjusted, withdrawal, ruling }: StandingView): boolean {
  return adjusted !== 0 || (withdrawal ?? ruling) !== undefined;
}

export function footnotes(
  overview: TournamentOverview,
  stage: TableStage,
  { rows, adjustedThrough }: GroupView,
): string[] {
  return [
    ...stage.adjustments
      .filter(
        ({ round, participant }) =>
          round <= adjustedThrough && rows.some(({ id }) => id === participant),
      )
      .map((adjustment) => adjustmentText(overview, adjustment)),
    ...rows.flatMap((row) =>
      row.withdrawal ? [`${sideText(row)}: ${t.table.withdrawn[row.withdrawal]}`] : [],
    ),
    ...rows.flatMap((row) =>
      row.ruling ? [`${sideText(row)}: ${t.table.ruled(row.ruling)}`] : [],
    ),
  ];
}

export function subtitle({ decided, open }: TableStage, asOf: number | undefined): string {
  return `${t.table.name} · ${asOf === undefined ? t.round.progress(decided, decided + open) : t.table.after(asOf)}`;
}

export function pictureOf(
  overview: TournamentOverview,
  stage: TableStage,
  tables: readonly GroupView[],
  asOf: number | undefined,
): TablePicture {
  const columns = columnsOf(stage);
  return {
    subtitle: subtitle(stage, asOf),
    headings: columns.map((column) => t.table.columns[column][0] ?? ''),
    pointsColumn: columns.indexOf('points'),
    tables: tables.map((table) => ({
      name: stage.groups > 1 ? tableName(stage, table) : undefined,
      rows: table.rows.map((row) => ({
        rank: String(row.rank ?? '–'),
        medal: medalOf(stage, row),
        name: hasFootnote(row) ? `${sideText(row)} *` : sideText(row),
        cells: columns.map((column) => cellText(row, column)),
      })),
    })),
    notes: tables.flatMap((table) => footnotes(overview, stage, table)),
  };
}
