import { isCancellation } from './bridge';

/**
 * Returns a function that asks for a run of `work`, and resolves when no run is left. All the
 * requests made during a run share one more run. A cancelled run drops them: its component may be
 * gone, and another run would start its worker again.
 */
export function coalesce(work: () => Promise<void>): () => Promise<void> {
  let isRunning = false;
  let isWanted = false;
  let finished = Promise.resolve();

  async function runWhileWanted(): Promise<void> {
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } catch (error) {
      if (!isCancellation(error)) throw error;
    } finally {
      isRunning = false;
    }
  }

  return () => {
    isWanted = true;
    if (!isRunning) finished = runWhileWanted();
    return finished;
  };
}
