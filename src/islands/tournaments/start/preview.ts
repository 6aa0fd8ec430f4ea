import { createEffect, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { ListPreview } from '../../../domain/tournaments/preview';
import type { Previewer } from '../../../worker/tournaments/preview.worker';
import { createBridge, isCancellation } from '../../engine/bridge';

type Request = Parameters<Previewer['preview']>;

const EMPTY: ListPreview = { entries: [], sizes: [] };

export interface LivePreview {
  readonly latest: Accessor<ListPreview>;
  /** Resolves once `latest` answers the request as it is now. */
  readonly settled: () => Promise<void>;
}

/** Reads a box of names as it is typed, with the same code that will make the tournament. */
export function createPreview(request: (count: number) => Request): LivePreview {
  const [latest, setLatest] = createSignal(EMPTY);
  const [count, setCount] = createSignal(0);
  const bridge = createBridge<Previewer>(
    () =>
      new Worker(new URL('../../../worker/tournaments/preview.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  onCleanup(() => bridge.stop());
  let waiting: Request | undefined;
  let running: Promise<void> | undefined;

  /** One request at a time, and only the newest of those that came meanwhile. */
  async function work(): Promise<void> {
    try {
      for (let next = waiting; next; next = waiting) {
        const asked = next;
        waiting = undefined;
        const answer = await (asked[0].trim()
          ? bridge.run((worker) => worker.preview(...asked))
          : EMPTY);
        setLatest(answer);
        setCount(answer.entries.length);
      }
    } catch (error) {
      if (!isCancellation(error)) throw error;
    } finally {
      running = undefined;
    }
  }

  createEffect(() => {
    waiting = request(count());
    running ??= work();
  });
  return { latest, settled: async () => running };
}
