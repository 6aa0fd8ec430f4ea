import { proxy } from 'comlink';
import { createEffect, createSignal, on, type Accessor } from 'solid-js';
import type { HandInBatch } from '../../../domain/levels/contest/hand-ins';
import { t } from '../../../i18n/levels/contest';
import { explain } from '../../library/problems';
import { notify } from '../../ui/toasts';
import type { LevelDoc } from '../editor/editor';

interface Collecting {
  readonly isBusy: Accessor<boolean>;
  /** Only once the replays have taken more than a moment. */
  readonly progress: Accessor<{ readonly done: number; readonly total: number } | undefined>;
  readonly cancel: () => void;
}

/** Replays and counts each new batch of hand-ins. */
export function createCollecting(
  doc: LevelDoc,
  batch: Accessor<HandInBatch | undefined>,
): Collecting {
  const [underWay, setUnderWay] = createSignal(0);
  const [progress, setProgress] = createSignal<ReturnType<Collecting['progress']>>();
  let cancels = 0;

  async function collect(arrived: HandInBatch): Promise<void> {
    const before = cancels;
    const goesOn = proxy((done: number): boolean => {
      if (cancels === before) setProgress({ done, total: arrived.handIns.length });
      return cancels === before;
    });
    setUnderWay((count) => count + 1);
    try {
      // Not an `edit`, which would clear the refusals of other files in the same batch.
      const result = await doc.ask(({ contest }) => contest.collect(arrived, goesOn));
      if (result.ok) notify(t.collected(result.value.counted, result.value.uncounted));
      else await explain(result.problem);
    } finally {
      setUnderWay((count) => count - 1);
      setProgress(undefined);
    }
  }
  createEffect(on(batch, (arrived) => arrived && void collect(arrived)));

  function cancel(): void {
    cancels++;
  }

  return { isBusy: () => underWay() > 0, progress, cancel };
}
