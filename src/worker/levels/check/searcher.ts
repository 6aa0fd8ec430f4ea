import { checkLevel, type Verdict } from '../../../domain/levels/check/check';
import type { Work } from '../../../domain/levels/check/work';
import { advise, type Advice } from '../../../domain/levels/coach/advice';
import { findFixes, type Fix } from '../../../domain/levels/coach/fixes';
import type { Layout } from '../../../domain/levels/layout';
import { bestRun } from '../../../domain/levels/records';
import type { CheckRequest } from './service';

/** Both from 0 to 1. */
export interface SearchProgress {
  /** How much of its work it has done: for a check, of the way to the castle. */
  readonly way: number;
  /** How much of its time it has used. */
  readonly time: number;
}

type Listener = (progress: SearchProgress) => unknown;

const PAUSE_EVERY_MS = 80;

/** Chromium lets a terminated worker run on for two seconds unless it returns to its event loop. */
async function perform<Value>(
  work: Work<Value>,
  milliseconds: number,
  onProgress?: Listener,
): Promise<Value> {
  const start = performance.now();
  let paused = 0;
  let step = work.next(true);
  while (!step.done) {
    const elapsed = performance.now() - start;
    if (elapsed - paused >= PAUSE_EVERY_MS) {
      paused = elapsed;
      onProgress?.({ way: step.value, time: elapsed / milliseconds });
      await new Promise((resolve) => setTimeout(resolve));
    }
    step = work.next(elapsed < milliseconds);
  }
  return step.value;
}

/** Runs in a worker of its own, which the page terminates to cancel. */
export const searcher = {
  /** A kept run that still wins is the answer. The computer's own comes first. */
  async check(
    { layout, runs }: CheckRequest,
    milliseconds: number,
    onProgress: Listener,
  ): Promise<Verdict> {
    const run = bestRun(runs, 'computer', layout) ?? bestRun(runs, 'player', layout);
    return run ? { type: 'clearable', run } : perform(checkLevel(layout), milliseconds, onProgress);
  },
  advise: (layout: Layout, verdict: Verdict, milliseconds: number): Promise<Advice> =>
    perform(advise(layout, verdict), milliseconds),
  fix: (layout: Layout, milliseconds: number, onProgress: Listener): Promise<Fix[]> =>
    perform(findFixes(layout), milliseconds, onProgress),
};

export type Searcher = typeof searcher;
