import { createEffect, createSignal, onCleanup, type Accessor } from 'solid-js';
import type { ListPreview } from '../../../domain/tournaments/preview';
import type { Previewer } from '../../../worker/tournaments/preview.worker';
import { createBridge } from '../../engine/bridge';
import { coalesce } from '../../engine/coalesce';

type Request = Parameters<Previewer['preview']>;

const EMPTY: ListPreview = { entries: [], sizes: [] };

export interface LivePreview {
  readonly latest: Accessor<ListPreview>;
  /** Whether `latest` answers an earlier request. */
  readonly isPending: Accessor<boolean>;
  /** Resolves once `latest` answers the request as it is now. */
  readonly settled: () => Promise<void>;
}

/** Reads a box of names as it is typed, with the same code that will make the tournament. */
export function createPreview(request: (count: number) => Request): LivePreview {
  const [latest, setLatest] = createSignal(EMPTY);
  const [count, setCount] = createSignal(0);
  const [isPending, setIsPending] = createSignal(false);
  const bridge = createBridge<Previewer>(
    () =>
      new Worker(new URL('../../../worker/tournaments/preview.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  onCleanup(() => bridge.stop());
  let newest: Request;
  let answered: Promise<void> | undefined;

  const refresh = coalesce(async () => {
    const asked = newest;
    const answer = await (asked[0].trim()
      ? bridge.run((worker) => worker.preview(...asked))
      : EMPTY);
    setLatest(answer);
    setCount(answer.entries.length);
    setIsPending(asked !== newest);
  });
  createEffect(() => {
    newest = request(count());
    setIsPending(true);
    answered = refresh();
  });
  return { latest, isPending, settled: async () => answered };
}
