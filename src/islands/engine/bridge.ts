import { wrap } from 'comlink';
import type { Started } from '../../worker/serve';
import type { Remote } from './remote';

export interface Bridge<Api> {
  /**
   * Runs `task` against the worker, starting it if need be. Aborting `signal` terminates the
   * worker, the only way to stop synchronous work, and rejects its calls with an AbortError.
   */
  run<Value>(task: (api: Remote<Api>) => Promise<Value>, signal?: AbortSignal): Promise<Value>;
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
  readonly api: Remote<Api>;
  readonly pending: Set<(reason: Error) => void>;
}

/** For each running worker, what terminates it without rejecting its calls. */
const terminators = new Set<() => void>();

/**
 * WebKit keeps a page's workers, paused, in its back/forward cache. One that is in a transaction
 * then keeps its locks, and every later save hangs. A page that comes back from there reloads.
 */
function terminateAll(): void {
  for (const terminate of terminators) terminate();
}

/**
 * Connects to a worker that calls `serve`. Comlink alone would leave the calls to a dead worker
 * pending for ever; here they reject with `WorkerDied`, and then `onDeath` runs.
 */
export function createBridge<Api>(spawn: () => Worker, onDeath?: () => void): Bridge<Api> {
  let running: Running<Api> | undefined;

  function terminate(): void {
    running?.worker.terminate();
    running = undefined;
    terminators.delete(terminate);
  }

  function end(instance: Running<Api> | undefined, reason: Error): boolean {
    if (!instance || instance !== running) return false;
    terminate();
    for (const reject of instance.pending) reject(reason);
    return true;
  }

  function start(): Running<Api> {
    const worker = spawn();
    terminators.add(terminate);
    addEventListener('pagehide', terminateAll);
    const instance = {
      worker,
      api: wrap(worker) as unknown as Remote<Api>,
      pending: new Set<() => void>(),
    };
    // After the start, an error event is an uncaught exception that the worker survives.
    const failedToStart = (): void => void end(instance, new WorkerDied());
    const started = ({ data: { lockName } }: MessageEvent<Partial<Started>>): void => {
      if (lockName === undefined) return;
      worker.removeEventListener('error', failedToStart);
      worker.removeEventListener('message', started);
      if (lockName === null) return;
      void navigator.locks.request(lockName, () => {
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
    run<Value>(task: (api: Remote<Api>) => Promise<Value>, signal?: AbortSignal): Promise<Value> {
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
