import type { Standing } from '../../../domain/tournaments/standings';
import { t } from '../../../i18n/tournaments';
import type { Overview } from '../../../worker/tournaments/views';
import { adjustmentText, average, figure, signed } from '../phrases';

/** What the table on screen, on paper and in the shared picture have in common. */

export interface TableProps {
  readonly rows: readonly Standing[];
  readonly asOf: number | undefined;
}

const SCORE_COLUMNS = ['scored', 'conceded', 'difference'] as const;

export type Column = Exclude<keyof typeof t.table.columns, 'rank'>;

export function columnsOf({ settings }: Overview): Column[] {
  return [
    ...(['played', 'won', 'drawn', 'lost'] as const),
    ...(settings.scores ? SCORE_COLUMNS : []),
    'points',
    ...(settings.rankBy === 'points-per-match' ? (['pointsPerMatch'] as const) : []),
  ];
}

export function cellText(row: Standing, column: Column): string {
  if (column === 'difference') return signed(row.scored - row.conceded);
  return column === 'pointsPerMatch' ? average(row.pointsPerMatch) : figure(row[column]);
}

/** Early on, many share a high rank with no points, and that earns no medal. */
export function medalOf({ rank, points }: Standing): number | undefined {
  return rank !== undefined && rank <= 3 && points > 0 ? rank : undefined;
}

export function hasFootnote({ adjusted, withdrawal }: Standing): boolean {
  return adjusted !== 0 || withdrawal !== undefined;
}

export function footnotes(overview: Overview, asOf = Infinity): string[] {
  return [
    ...overview.adjustments
      .filter(({ round }) => round <= asOf)
      .map((adjustment) => adjustmentText(overview, adjustment)),
    ...overview.participants.flatMap(({ name, withdrawal }) =>
      withdrawal ? [`${name}: ${t.table.withdrawn[withdrawal]}`] : [],
    ),
  ];
}

export function subtitle({ decided, open }: Overview, asOf: number | undefined): string {
  const moment =
    asOf === undefined ? t.round.progress(decided, decided + open) : t.table.after(asOf);
  return `${t.table.name} · ${moment}`;
}
