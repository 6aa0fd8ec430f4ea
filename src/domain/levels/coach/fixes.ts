import { examine, type Examined, type Standstill, type Verdict } from '../check/check';
import { overestimateReach } from '../check/reach';
import { missedGoals } from '../check/reasons';
import { limited, type Work } from '../check/work';
import { CODE } from '../constants';
import type { Run } from '../game/run';
import { followRun, type TrailLines } from '../game/trail';
import { distanceBetween, positionOf, type Layout } from '../layout';
import { planDetour, type Prices } from './detour';
import { withEdits, type CellEdit } from './edits';
import { planPortals } from './portals';

/** A few cells to change, and a run that wins the level once they are. */
export interface Fix {
  readonly edits: readonly CellEdit[];
  readonly run: Run;
  readonly path: TrailLines;
}

const MOST = { fixes: 3, cells: 6, piecesASearch: 40, fruitlessSearches: 3 } as const;

/** What came of the edits that were tried. Planners often agree. */
type Tried = Map<string, Examined>;

/** The next edits to try on a layout that is not won yet. */
type Planner = (standstill: Standstill, verdict: Verdict) => CellEdit[] | undefined;

function detourAt(prices: Prices): Planner {
  return (standstill) => planDetour(standstill, prices)[0];
}

/** Brings what is needed to the hero: a key or a switch to the nearest floor, or the coins away. */
const fetchWhatIsMissing: Planner = ({ grid, standing }, verdict) => {
  const reason = verdict.type === 'impossible' && verdict.reason;
  if (!reason || reason.type === 'order') return undefined;
  if (reason.type === 'coins') {
    const coins = missedGoals(grid, overestimateReach(grid));
    return coins.map((cell) => ({ ...grid.positionOf(cell), kind: undefined }));
  }

  const { layout } = grid;
  let nearest: { edit: CellEdit; distance: number } | undefined;
  for (const [index, isStanding] of grid.crop(standing).entries()) {
    if (!isStanding || layout.cells[index] !== CODE.empty) continue;
    const at = positionOf(layout, index);
    const distance = distanceBetween(at, reason.at);
    if (!nearest || distance < nearest.distance)
      nearest = { edit: { ...at, kind: reason.opener }, distance };
  }
  const taken = reason.type === 'no-opener' ? [] : [{ ...reason.at, kind: undefined }];
  return nearest && [...taken, nearest.edit];
};

const PLANNERS: readonly Planner[] = [
  fetchWhatIsMissing,
  detourAt({ ledge: 1, spring: 20, removal: 4 }),
  detourAt({ ledge: 4, spring: 20, removal: 1 }),
  detourAt({ ledge: 2, spring: 1, removal: 4 }),
];

function examineWith(layout: Layout, edits: readonly CellEdit[], share: number): Work<Examined> {
  return limited(examine(withEdits(layout, edits)), MOST.piecesASearch, share);
}

function fixOf(layout: Layout, edits: readonly CellEdit[], { verdict }: Examined): Fix | undefined {
  if (verdict.type !== 'clearable') return undefined;
  return { edits, run: verdict.run, path: followRun(withEdits(layout, edits), verdict.run).path };
}

/** Adds a planner's edits, a hop at a time, until a run wins or they are too many. */
function* follow(
  layout: Layout,
  first: Examined,
  planner: Planner,
  tried: Tried,
  share: number,
): Work<Fix | undefined> {
  const byCell = new Map<number, CellEdit>();
  let examined = first;
  for (let tries = 0; tries < MOST.cells && (yield share); tries++) {
    const hop = examined.standstill && planner(examined.standstill, examined.verdict);
    if (!hop) return undefined;
    for (const edit of hop) byCell.set(edit.row * layout.columns + edit.column, edit);
    const edits = [...byCell]
      .sort(([one], [other]) => one - other)
      .filter(([cell, { kind }]) => layout.cells[cell] !== CODE[kind ?? 'empty'])
      .map(([, edit]) => edit);
    if (edits.length > MOST.cells) return undefined;
    const key = JSON.stringify(edits);
    const fruitless = [...tried.values()].filter(({ verdict }) => verdict.type === 'undecided');
    if (!tried.has(key) && fruitless.length === MOST.fruitlessSearches) return undefined;
    examined = tried.get(key) ?? (yield* examineWith(layout, edits, share));
    tried.set(key, examined);
    const fix = fixOf(layout, edits, examined);
    if (fix) return fix;
  }
  return undefined;
}

/** Up to three different small edits, each of which alone makes an impossible level clearable. */
export function* findFixes(layout: Layout): Work<Fix[]> {
  const first = yield* examineWith(layout, [], 0);
  const fixes = new Map<string, Fix>();
  const tried: Tried = new Map();
  const shareOf = (planners: number): number => planners / (PLANNERS.length + 1);
  for (const [index, planner] of PLANNERS.entries()) {
    if (fixes.size === MOST.fixes) break;
    const fix = yield* follow(layout, first, planner, tried, shareOf(index));
    if (fix) fixes.set(JSON.stringify(fix.edits), fix);
  }
  if (fixes.size > 0 || !first.standstill) return [...fixes.values()];

  const share = shareOf(PLANNERS.length);
  const edits = yield* planPortals(first.standstill, MOST.piecesASearch, share);
  const fix = fixOf(layout, edits, yield* examineWith(layout, edits, share));
  return fix ? [fix] : [];
}
