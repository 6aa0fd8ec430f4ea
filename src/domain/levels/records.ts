// A level keeps runs as data. Whether one counts is found by replaying it on the board as it is.
import { PHYSICS_VERSION } from './game/constants';
import { winOf, type Run, type Win } from './game/run';
import type { Layout } from './layout';

export const RUN_AUTHORS = ['player', 'computer'] as const;

export type RunAuthor = (typeof RUN_AUTHORS)[number];

export interface KeptRun extends Run {
  readonly by: RunAuthor;
  /** The player's. The computer has none, nor has a run from before names were kept. */
  readonly name?: string | undefined;
}

export type RunOwner = Pick<KeptRun, 'by' | 'name'>;

/** Equal for the runs of one player, however the name was capitalised or spaced. */
export function ownerKey({ by, name = '' }: RunOwner): string {
  return `${by} ${name.toLowerCase().replace(/\s+/g, ' ')}`;
}

/** A player's runs that no longer win are kept in case the edit is taken back; the latest this many. */
const MOST_SET_ASIDE = 20;

/** A layout never changes, so each run is replayed on it once. */
const replayed = new WeakMap<Layout, Map<string, Win | undefined>>();

export function knownWin(run: Run, layout: Layout): Win | undefined {
  if (run.physics !== PHYSICS_VERSION) return undefined;
  const wins = replayed.get(layout) ?? new Map<string, Win | undefined>();
  replayed.set(layout, wins);
  if (!wins.has(run.keys)) {
    const win = winOf(run, layout);
    wins.set(run.keys, win).set((win?.run ?? run).keys, win);
  }
  return wins.get(run.keys);
}

const replay = (run: Run, layout: Layout): Run | undefined => knownWin(run, layout)?.run;

/** An author's fastest run that wins this layout. */
export function bestRun(runs: readonly KeptRun[], by: RunAuthor, layout: Layout): Run | undefined {
  const winning = runs.flatMap((run) => (run.by === by ? (replay(run, layout) ?? []) : []));
  return winning.sort((a, b) => a.steps - b.steps)[0];
}

/** Each player's fastest run that wins this layout, fastest first. */
export function leadersOf(runs: readonly KeptRun[], layout: Layout): KeptRun[] {
  const winning = runs.flatMap((run) => {
    const won = run.by === 'player' && replay(run, layout);
    return won ? [{ ...run, ...won }] : [];
  });
  const best = new Map<string, KeptRun>();
  for (const run of winning.sort((a, b) => a.steps - b.steps)) {
    if (!best.has(ownerKey(run))) best.set(ownerKey(run), run);
  }
  return [...best.values()];
}

/** The runs with one more, or nothing if it does not win or its owner has one as fast. */
export function withRun(
  runs: readonly KeptRun[],
  offered: KeptRun,
  layout: Layout,
): KeptRun[] | undefined {
  const won = replay(offered, layout);
  const own = runs.filter(
    (run) => ownerKey(run) === ownerKey(offered) && run.physics === PHYSICS_VERSION,
  );
  const best = bestRun(own, offered.by, layout);
  if (!won || (best && best.steps <= won.steps)) return undefined;
  const setAside = offered.by === 'player' ? own.filter((run) => !replay(run, layout)) : [];
  const others = runs.filter((run) => !own.includes(run));
  return [...others, ...setAside.slice(-MOST_SET_ASIDE), { ...offered, ...won }];
}
