import { checkLevel, type Verdict } from '../../../domain/levels/check/check';
import { wins } from '../../../domain/levels/game/run';
import type { Question } from './service';

/** Both from 0 to 1. */
export interface Progress {
  /** How much of the way to the castle the search has covered. */
  readonly way: number;
  /** How much of its time it has used. */
  readonly time: number;
}

const PROGRESS_EVERY_MS = 100;

/** Runs in a worker of its own, which the page terminates to cancel. */
export const searcher = {
  check(
    { stage, best }: Question,
    milliseconds: number,
    onProgress: (progress: Progress) => unknown,
  ): Verdict {
    if (best && wins(best, stage)) return { type: 'clearable', run: best };
    const start = performance.now();
    let reported = 0;
    return checkLevel(stage, (way) => {
      const elapsed = performance.now() - start;
      if (elapsed - reported >= PROGRESS_EVERY_MS) {
        reported = elapsed;
        onProgress({ way, time: elapsed / milliseconds });
      }
      return elapsed < milliseconds;
    });
  },
};

export type Searcher = typeof searcher;
