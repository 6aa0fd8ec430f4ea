import type { Progress } from '../../../domain/tournaments/stages/module';
import type { Swiss } from '../../../domain/tournaments/stages/stage';
import type { Colour } from '../../../domain/tournaments/stages/swiss/constants';
import { inPages, type HallColumns } from '../hall/columns';
import {
  swissRound,
  swissStatus,
  swissTables,
  type SwissBoardView,
  type SwissTable,
} from './views';

/** Nobody waits through more than this for one list. Pairings are never cut short. */
const MOST_PAGES = 4;

/** Where one player sits, or why they do not. */
interface HallSeat {
  readonly name: string;
  readonly board: number | undefined;
  readonly part: Colour | 'bye' | 'absent';
}

export type SwissPage = {
  readonly stage: number;
  readonly round: number;
  readonly hasColours: boolean;
} & (
  | {
      readonly kind: 'boards';
      readonly columns: HallColumns<{ readonly rows: readonly SwissBoardView[] }>;
    }
  | {
      readonly kind: 'seats';
      readonly columns: HallColumns<{ readonly rows: readonly HallSeat[] }>;
    }
  | {
      readonly kind: 'all' | 'category' | 'club' | 'cross';
      readonly columns: HallColumns<SwissTable>;
    }
);

/** The round being played, by board and by name. */
export function pairingPages(progress: Progress, stage: Swiss): SwissPage[] {
  const round = swissStatus(progress, stage).paired - 1;
  if (round < 0) return [];
  const { boards, byes, absent, open } = swissRound(progress, stage, round);
  if (open === 0) return [];
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const seats = [
    ...boards.flatMap((each) =>
      (['white', 'black'] as const).map((part) => ({
        name: each[part].name,
        board: each.number,
        part,
      })),
    ),
    ...byes.map(({ name }): HallSeat => ({ name, board: undefined, part: 'bye' })),
    ...absent.map(({ name }): HallSeat => ({ name, board: undefined, part: 'absent' })),
  ].sort((one, other) => compare(one.name, other.name));
  const page = { stage: stage.id, round, hasColours: stage.showsColours };
  return [
    ...inPages([{ rows: boards }]).map((columns): SwissPage => ({
      ...page,
      kind: 'boards',
      columns,
    })),
    ...inPages([{ rows: seats }]).map((columns): SwissPage => ({
      ...page,
      kind: 'seats',
      columns,
    })),
  ];
}

export function standingPages(progress: Progress, stage: Swiss): SwissPage[] {
  return (['all', 'category', 'club', 'cross'] as const).flatMap((kind) => {
    const by = kind === 'category' || kind === 'club' ? kind : undefined;
    const { tables, rounds } = swissTables(progress, stage, by);
    if ((rounds === 0 && kind !== 'all') || (by && tables.length < 2)) return [];
    const numbered = tables.map((table) => ({
      ...table,
      // A cross table names opponents by their rows.
      rows:
        kind === 'cross' || rounds === 0
          ? table.rows.map((row, at) => ({ ...row, rank: at + 1 }))
          : table.rows,
    }));
    return inPages(numbered, kind === 'cross' ? 1 : 2)
      .slice(0, MOST_PAGES)
      .map((columns) => ({
        kind,
        stage: stage.id,
        round: rounds - 1,
        hasColours: stage.showsColours,
        columns,
      }));
  });
}
