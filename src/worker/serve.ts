import { expose } from 'comlink';
import { nanoid } from 'nanoid';

/** A worker's first message. The browser frees the named lock when the worker dies. */
export interface Started {
  readonly lockName: string | null;
}

/** Exposes a worker's API to the page's bridge. Call it before any top-level `await`. */
export function serve(api: object): void {
  expose(api);
  const announce = (lockName: string | null): void => postMessage({ lockName } satisfies Started);
  // Locks exist only on HTTPS and loopback.
  if (!('locks' in navigator)) return announce(null);
  const lockName = `recreo-worker-${nanoid()}`;
  navigator.locks
    .request(lockName, () => new Promise(() => announce(lockName)))
    // A browser that denies storage denies locks too; the worker is still of use.
    .catch(() => announce(null));
}
