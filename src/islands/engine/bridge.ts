import { wrap } from 'comlink';
import type { Started } from '../../worker/serve';
import type { Distant } from './distant';

export interface Bridge<Api> {
  /**
   * Runs `task` against the worker, starting it if need be. Aborting `signal` terminates the
   * worker, the only way to stop synchronous work, and rejects its calls with an AbortError.
   */
  run<Value>(task: (api: Distant<Api>) => Promise<Value>, signal?: AbortSignal): Promise<Value>;
  /** Terminates the worker as an abort does. The next call starts another. */
  stop(): void;
}

export class WorkerDied extends Error {
  override readonly name = 'WorkerDied';
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

interface Running<Api> {
  readonly worker: Worker;
  readonly api: Distant<Api>;
  readonly pending: Set<(reason: Error) => void>;
}

/**
 * Connects to a worker that calls `serve`. Comlink alone would leave the calls to a dead worker
 * pending for ever; here they reject with `WorkerDied`, and then `onDeath` runs.
 */
export function createBridge<Api>(spawn: () => Worker, onDeath?: () => void): Bridge<Api> {
  let running: Running<Api> | undefined;

  function end(instance: Running<Api> | undefined, reason: Error): boolean {
    if (!instance || instance !== running) return false;
    running = undefined;
    instance.worker.terminate();
    for (const reject of instance.pending) reject(reason);
    return true;
  }

  function start(): Running<Api> {
    const worker = spawn();
    const instance = {
      worker,
      api: wrap(worker) as unknown as Distant<Api>,
      pending: new Set<() => void>(),
    };
    // After the start, an error event is an uncaught exception that the worker survives.
    const failedToStart = (): void => void end(instance, new WorkerDied());
    const started = ({ data: { lifeline } }: MessageEvent<Partial<Started>>): void => {
      if (lifeline === undefined) return;
      worker.removeEventListener('error', failedToStart);
      worker.removeEventListener('message', started);
      if (lifeline === null) return;
      void navigator.locks.request(lifeline, () => {
        if (end(instance, new WorkerDied())) onDeath?.();
      });
    };
    worker.addEventListener('error', failedToStart);
    worker.addEventListener('message', started);
    return instance;
  }

  const cancellation = (): Error => new DOMException('The work was cancelled', 'AbortError');

  return {
    stop: () => void end(running, cancellation()),
    run<Value>(task: (api: Distant<Api>) => Promise<Value>, signal?: AbortSignal): Promise<Value> {
      if (signal?.aborted) return Promise.reject(cancellation());
      const instance = (running ??= start());
      const abort = (): void => void end(instance, cancellation());
      return new Promise((resolve, reject) => {
        instance.pending.add(reject);
        signal?.addEventListener('abort', abort);
        void task(instance.api)
          .then(resolve, reject)
          .finally(() => {
            instance.pending.delete(reject);
            signal?.removeEventListener('abort', abort);
          });
      });
    },
  };
}
