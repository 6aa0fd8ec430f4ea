import { onCleanup } from 'solid-js';
import type { CombiningService } from '../../worker/combining/service';
import { createBridge, isCancellation } from '../engine/bridge';
import type { Remote } from '../engine/remote';

export interface CombiningWorker {
  /** A call that is cut short by `stop` never answers: nobody is waiting for it by then. */
  run<Value>(task: (api: Remote<CombiningService>) => Promise<Value>): Promise<Value>;
  stop(): void;
}

/** A worker that ends with the calling component, so that closing a dialog cancels its work. */
export function createCombiningWorker(): CombiningWorker {
  const bridge = createBridge<CombiningService>(
    () =>
      new Worker(new URL('../../worker/combining/combining.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  let isOver = false;
  const never = new Promise<never>(() => undefined);
  onCleanup(() => {
    isOver = true;
    bridge.stop();
  });
  return {
    stop: () => bridge.stop(),
    run: (task) =>
      isOver
        ? never
        : bridge.run(task).catch((error: unknown) => {
            if (isCancellation(error)) return never;
            throw error;
          }),
  };
}
