import { inChunks } from '../../../domain/chunks';
import { groupedByEach } from '../../../domain/grouped-by';
import { isOpen } from '../../../domain/tournaments/match-result';
import { finalPlaces } from '../../../domain/tournaments/places';
import { currentRound } from '../../../domain/tournaments/progress';
import type { Progress } from '../../../domain/tournaments/stages/module';
import { isElimination, type Stage } from '../../../domain/tournaments/stages/stage';
import {
  fixturesOf,
  inTimeOrder,
  nextTurn,
  type TimedFixture,
} from '../../../domain/tournaments/timetable/fixtures';
import { nameOf } from '../../../domain/tournaments/tournament';
import {
  bracketView,
  matchView,
  type MatchView,
  type SideView,
  type TreeView,
} from '../views/matches';
import { groupViews } from '../views/tables';
import { inEvenParts, inPages, type HallColumns } from './columns';
import { pairingPages, standingPages, type SwissPage } from './swiss';

/** What the hall's display pages through. */

const COURTS_ON_A_PAGE = 6;
const MATCHES_ON_A_PAGE = 14;
const BRACKET_COLUMNS = 4;
/** What is being played comes round again after so many other pages. */
const BETWEEN_PLAY = 3;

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

/** By the results, not the clock, which the day's matches seldom keep to. */
function courtPages(progress: Progress): HallPage[] {
  const { timetable } = progress.tournament;
  const fixtures = fixturesOf(progress);
  // A Swiss has its pages of pairings instead.
  const open = inTimeOrder(fixtures).filter(
    ({ live }) => live.result.kind === 'unplayed' && live.stage.kind !== 'swiss',
  );
  const begins = nextTurn(fixtures);
  if (!timetable || begins === undefined) return [];
  const byPlayer = groupedByEach(open, ({ players }) => players);
  // A court that finishes early may be waiting for a side that is still on another.
  const isOn = (fixture: TimedFixture): boolean =>
    fixture.live.state === 'ready' &&
    fixture.span.from < begins + timetable.minutes &&
    fixture.players.every((player) => byPlayer.get(player)?.[0] === fixture);
  const courts = timetable.courts.flatMap(({ name }) => {
    const own = open.filter(({ place }) => place === name).slice(0, 2);
    const isBusy = own[0] !== undefined && isOn(own[0]);
    const [first, second] = own.map(({ live }) => matchView(progress, live.stage, live.match));
    return first ? [{ name, now: isBusy ? first : undefined, next: isBusy ? second : first }] : [];
  });
  return inEvenParts(courts, COURTS_ON_A_PAGE).map((some) => ({ kind: 'courts', courts: some }));
}

function roundPages(progress: Progress, stage: Stage): HallPage[] {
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

function tablePages(
  kind: 'tables' | 'places',
  stage: number,
  tables: readonly HallTable[],
): HallPage[] {
  return inPages(tables).map((columns) => ({ kind, stage, columns }));
}

function tablesOf(progress: Progress, stage: Stage): HallTable[] {
  if (stage.kind !== 'round-robin') return [];
  return groupViews(progress, stage).map(({ group, rows, places }) => ({
    group: stage.groups > 1 ? group : undefined,
    rows: rows.map(({ rank, name, origin, played, scored, conceded, points }, at) => ({
      rank,
      side: { name, origin },
      played,
      difference: stage.rules.results === 'outcomes' ? undefined : scored - conceded,
      points,
      isThrough: at < places && played > 0,
    })),
  }));
}

/** Of a large bracket, only the branches still being played. A play-off sits below the final. */
function bracketPages(progress: Progress, stage: Stage): HallPage[] {
  const trees: TreeView[] = [];
  for (const tree of bracketView(progress, stage, BRACKET_COLUMNS)) {
    const last = trees.at(-1);
    const [only, second] = tree.nodes;
    const isThird = only && !second && only.matches[0].tie?.label.best === 3;
    if (!last || !isThird) {
      trees.push(tree);
      continue;
    }
    const column = last.columns - 1;
    const row = Math.max(last.rows - 1, (last.nodes.at(-1)?.row ?? 0) + 1);
    trees[trees.length - 1] = {
      ...last,
      rows: row + 1,
      nodes: [
        { ...only, column, row },
        ...last.nodes.map((node) => ({
          ...node,
          parent: node.parent === undefined ? undefined : node.parent + 1,
        })),
      ],
    };
  }
  const isLive = ({ nodes }: TreeView): boolean =>
    nodes.some(({ matches }) =>
      matches.some(({ state, result }) => state === 'ready' && isOpen(result)),
    );
  const isTitle = ({ nodes }: TreeView): boolean => nodes.at(-1)?.matches[0].tie?.label.worst === 2;
  return trees
    .filter((tree) => trees.length <= 3 || isLive(tree) || isTitle(tree))
    .map((tree) => ({ kind: 'bracket', stage: stage.id, tree }));
}

export function hallPages(progress: Progress): HallPage[] {
  const { tournament } = progress;
  const { stages } = tournament;
  const isUnderWay = (stage: Stage): boolean =>
    !progress.isOver(stage) && progress.matches(stage).some(({ state }) => state === 'ready');
  const underWay = stages.filter(isUnderWay);
  const onCourts = courtPages(progress);
  const playing = [
    ...onCourts,
    ...underWay.flatMap((stage) => {
      if (stage.kind === 'swiss') return pairingPages(progress, stage);
      return onCourts.length > 0 || isElimination(stage) ? [] : roundPages(progress, stage);
    }),
  ];

  // Between two rounds of a Swiss, and at the end, nothing is under way.
  const tabled = underWay.length > 0 ? underWay : stages;
  const standing = stages.flatMap((stage) => {
    if (isElimination(stage)) return bracketPages(progress, stage);
    if (!tabled.includes(stage)) return [];
    return stage.kind === 'swiss'
      ? standingPages(progress, stage)
      : tablePages('tables', stage.id, tablesOf(progress, stage));
  });
  const isOneTable = stages.length === 1 && !stages.some(isElimination);
  const places = (isOneTable ? [] : (finalPlaces(progress) ?? [])).flatMap(
    ({ start, places: all }) => {
      const rows = all.map(({ place, participant }) => ({
        rank: place,
        side: { name: nameOf(tournament, participant), origin: undefined },
        isThrough: place === 1,
      }));
      return tablePages('places', start.id, [{ group: undefined, rows }]).slice(0, 1);
    },
  );
  const others = [...places, ...standing];
  if (others.length === 0) return playing;
  return inChunks(others, Math.max(BETWEEN_PLAY, playing.length)).flatMap((some) => [
    ...playing,
    ...some,
  ]);
}
