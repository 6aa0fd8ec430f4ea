import {
  collectRuns,
  namesakeName,
  stillUncounted,
  writeRunHandIn,
  type HandInBatch,
  type UncountedRun,
} from '../../../domain/levels/contest/hand-ins';
import { rankRuns, type RunRanking } from '../../../domain/levels/contest/ranking';
import { writeLines } from '../../../domain/levels/files/write';
import { MOST_GHOSTS } from '../../../domain/levels/game/constants';
import type { Run } from '../../../domain/levels/game/run';
import { playsAlike, type Layout } from '../../../domain/levels/layout';
import { leadersOf, ownerKey, type KeptRun } from '../../../domain/levels/records';
import { isSameData } from '../../../domain/same-data';
import { answering, ofTool, Refusal, type Answer } from '../../problems';
import { writeLink } from '../../transfer/link';
import { keepRuns, offerRun, type PlayedLevel } from '../best-run';
import type { EditedLevel } from '../editing';
import { readUncounted, writeUncounted } from './uncounted';

/** Something to send, both as a file and as a link's fragment. */
export interface FileAndLink {
  readonly title: string;
  readonly text: string;
  readonly fragment: string;
}

export async function handIn(level: PlayedLevel, name: string, run: Run): Promise<FileAndLink> {
  const text = writeRunHandIn(name, run, level.state.layout());
  return { title: `${name} - ${level.title}`, text, fragment: await writeLink('', text) };
}

/** Replays pause this often, to let other commands in. */
const SLICE_MS = 150;

/** Hears how many hand-ins have been replayed, and says whether to go on. */
type GoesOn = (done: number) => boolean | Promise<boolean>;

export interface Contest {
  ranking(): RunRanking;
  /** Counts the whole batch or, if it is cancelled, none of it. */
  collect(batch: HandInBatch, goesOn: GoesOn): Answer<Record<'counted' | 'uncounted', number>>;
  uncounted(): Promise<readonly UncountedRun[]>;
  setUncounted(runs: readonly UncountedRun[]): Promise<void>;
  /** Returns the player's runs, for `putBack`. */
  remove(name: string | undefined): KeptRun[];
  putBack(runs: readonly KeptRun[]): Answer<void>;
  /** Ranks a listed run as another player's, and returns the name that it gets. */
  rankApart(listed: UncountedRun): Answer<string>;
  keepComputerRun(run: Run): void;
  /** Runs give away the way and the players' names, so it has none unless they are asked for. */
  toPlay(hasGhosts: boolean): Promise<FileAndLink>;
}

export function createContest(level: EditedLevel): Contest {
  let known = level.state.layout();

  /** The same one until the board changes, so that its runs are not replayed again. */
  function layout(): Layout {
    const latest = level.state.layout();
    return playsAlike(latest, known) ? known : (known = latest);
  }

  /** The layout remembers each replay, so the batch is then counted at once. */
  async function replayEach({ handIns }: HandInBatch, goesOn: GoesOn): Promise<void> {
    const board = layout();
    let pause = performance.now() + SLICE_MS;
    for (const [done, each] of handIns.entries()) {
      if (performance.now() > pause) {
        if (!(await goesOn(done))) throw new Refusal({ code: 'cancelled' });
        pause = performance.now() + SLICE_MS;
      }
      collectRuns([], [each], board);
    }
  }

  function keep(runs: readonly KeptRun[]): void {
    if (!keepRuns(level, runs)) throw new Refusal(ofTool('levels', { code: 'file-full' }));
  }

  async function setUncounted(runs: readonly UncountedRun[]): Promise<void> {
    await writeUncounted(level.id, runs);
    level.refresh();
  }

  return {
    ranking: () => rankRuns(level.state.runs, layout()),
    collect: answering(async (batch, goesOn) => {
      await replayEach(batch, goesOn);
      const earlier = await readUncounted(level.id);
      const collected = collectRuns(level.state.runs, batch.handIns, layout());
      const { runs, counted, uncounted } = collected;
      keep(runs);
      const unread = batch.unread.map(
        (fileName) => ({ name: '', fileName, cause: 'damaged' }) as const,
      );
      await setUncounted([...stillUncounted(earlier, batch, collected), ...uncounted, ...unread]);
      return { counted, uncounted: uncounted.length + unread.length };
    }),
    uncounted: () => readUncounted(level.id),
    setUncounted,
    remove(name) {
      const { runs } = level.state;
      const removed = runs.filter((run) => ownerKey(run) === ownerKey({ by: 'player', name }));
      keepRuns(
        level,
        runs.filter((run) => !removed.includes(run)),
      );
      return removed;
    },
    putBack: answering((runs) => keep([...level.state.runs, ...runs])),
    rankApart: answering(async (listed) => {
      const all = await readUncounted(level.id);
      const entry = all.find((each) => isSameData(each, listed));
      if (!entry?.run) throw new Refusal({ code: 'changed-meanwhile' });
      const name = namesakeName(entry.name, level.state.runs);
      keep([...level.state.runs, { ...entry.run, by: 'player', name }]);
      await setUncounted(all.filter((each) => each !== entry));
      return name;
    }),
    keepComputerRun: (run) => void offerRun(level, { ...run, by: 'computer' }),
    async toPlay(hasGhosts) {
      const { state, title } = level;
      const runs = hasGhosts ? leadersOf(state.runs, layout()).slice(0, MOST_GHOSTS) : [];
      const text = `${writeLines(state, title, runs).join('\n')}\n`;
      return { title, text, fragment: await writeLink(title, text, 'play') };
    },
  };
}
