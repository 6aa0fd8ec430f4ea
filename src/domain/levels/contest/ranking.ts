import { defined } from '../../defined';
import type { Run } from '../game/run';
import type { Layout } from '../layout';
import { bestRun, knownWin, leadersOf, ownerKey, type KeptRun } from '../records';

export interface RunResult {
  readonly steps: number;
  readonly coins: number;
}

export interface RankedRun extends RunResult {
  /** From 1. Equal times share a place, and the next is skipped. */
  readonly place: number;
  readonly name: string | undefined;
  /** The other players whose runs are the same, step for step. */
  readonly sameAs: readonly (string | undefined)[];
  readonly isSameAsComputer: boolean;
}

export interface RunRanking {
  readonly rows: readonly RankedRun[];
  readonly computer: RunResult | undefined;
  /** The players who have runs, none of which wins the board as it is. */
  readonly setAside: readonly (string | undefined)[];
}

export function rankRuns(runs: readonly KeptRun[], layout: Layout): RunRanking {
  const resultOf = (run: Run): RunResult => ({
    steps: run.steps,
    coins: defined(knownWin(run, layout)).coins,
  });
  const computer = bestRun(runs, 'computer', layout);
  const leaders = leadersOf(runs, layout).sort(
    (a, b) => a.steps - b.steps || (a.name ?? '').localeCompare(b.name ?? ''),
  );
  const rows = leaders.map((run) => ({
    ...resultOf(run),
    place: leaders.findIndex(({ steps }) => steps === run.steps) + 1,
    name: run.name,
    sameAs: leaders.flatMap((other) =>
      other !== run && other.keys === run.keys ? [other.name] : [],
    ),
    isSameAsComputer: run.keys === computer?.keys,
  }));
  const players = runs.filter(({ by }) => by === 'player');
  const names = new Map(players.map((run) => [ownerKey(run), run.name]));
  for (const run of leaders) names.delete(ownerKey(run));
  return { rows, computer: computer && resultOf(computer), setAside: [...names.values()] };
}
