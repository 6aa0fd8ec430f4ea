import type { Searcher } from '../../../worker/levels/check/searcher';
import { createBridge, type Bridge } from '../../engine/bridge';

/** How long each search may take. */
export const TIME_LIMIT_MS = {
  quiet: 1_500,
  usual: 10_000,
  long: 60_000,
  advice: 5_000,
  fix: 15_000,
} as const;

export function createSearchBridge(): Bridge<Searcher> {
  return createBridge<Searcher>(
    () =>
      new Worker(new URL('../../../worker/levels/check/search.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
}
