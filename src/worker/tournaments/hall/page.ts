import { isOpen } from '../../../domain/tournaments/match-result';
import { currentRound } from '../../../domain/tournaments/progress';
import type { Progress } from '../../../domain/tournaments/stages/module';
import type { Stage } from '../../../domain/tournaments/stages/stage';
import type { SwissPage } from '../swiss/hall';
import { matchView, type MatchView, type SideView, type TreeView } from '../views/matches';
import { inEvenParts, inPages, type HallColumns } from './columns';

/** The pages of the hall's display, and those that any kind of stage can use. */

const MATCHES_ON_A_PAGE = 14;

export interface HallCourt {
  readonly name: string;
  readonly now: MatchView | undefined;
  readonly next: MatchView | undefined;
}

export interface HallRow {
  readonly rank: number | undefined;
  readonly side: Pick<SideView, 'name' | 'origin'>;
  readonly played?: number;
  readonly difference?: number | undefined;
  readonly points?: number;
  readonly isThrough?: boolean;
}

export interface HallTable {
  readonly group: number | undefined;
  readonly rows: readonly HallRow[];
}

export type HallPage =
  | { readonly kind: 'courts'; readonly courts: readonly HallCourt[] }
  /** `first` is the position of its first match in the round, from 0. */
  | {
      readonly kind: 'round';
      readonly stage: number;
      readonly round: number;
      readonly first: number;
      readonly matches: readonly MatchView[];
    }
  | {
      readonly kind: 'tables' | 'places';
      readonly stage: number;
      readonly columns: HallColumns<HallTable>;
    }
  | { readonly kind: 'bracket'; readonly stage: number; readonly tree: TreeView }
  | SwissPage;

export function roundPages(progress: Progress, stage: Stage): HallPage[] {
  const round = currentRound(progress, stage);
  const own = progress
    .matches(stage)
    .filter(({ match, state }) => match.round === round && state === 'ready');
  if (!own.some(({ result }) => isOpen(result))) return [];
  const parts = inEvenParts(
    own.map(({ match }) => matchView(progress, stage, match)),
    MATCHES_ON_A_PAGE,
  );
  return parts.map((matches, at) => ({
    kind: 'round',
    stage: stage.id,
    round,
    first: at * (parts[0]?.length ?? 0),
    matches,
  }));
}

export function tablePages(
  kind: 'tables' | 'places',
  stage: number,
  tables: readonly HallTable[],
): HallPage[] {
  return inPages(tables).map((columns) => ({ kind, stage, columns }));
}
