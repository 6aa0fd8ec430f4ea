import { expose } from 'comlink';
import { newId } from './new-id';

/** A worker's first message. The browser frees the named lock when the worker dies. */
export interface Started {
  readonly lifeline: string | null;
}

/** Exposes a worker's API to the page's bridge. Call it before any top-level `await`. */
export function serve(api: object): void {
  expose(api);
  const announce = (lifeline: string | null): void => postMessage({ lifeline } satisfies Started);
  // Locks exist only on HTTPS and loopback.
  if (!('locks' in navigator)) return announce(null);
  const lifeline = `recreo-worker-${newId()}`;
  navigator.locks
    .request(lifeline, () => new Promise(() => announce(lifeline)))
    // A browser that denies storage denies locks too; the worker is still of use.
    .catch(() => announce(null));
}
