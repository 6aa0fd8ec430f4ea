import { createSignal, onCleanup, type Accessor } from 'solid-js';

/** Work that ends sooner than this would only make a progress bar flicker. */
const NOTICEABLE_MS = 500;

export interface SlowTask {
  readonly isSlow: Accessor<boolean>;
  /** Cancels the run before it. Rejects with an AbortError as soon as it is itself cancelled. */
  readonly run: <Value>(work: (signal: AbortSignal) => Promise<Value>) => Promise<Value>;
  readonly cancel: () => void;
}

/** Work that says when it is slow, and that the user, or closing the panel, can cancel. */
export function createSlowTask(): SlowTask {
  const [slow, setSlow] = createSignal<AbortController>();
  let current: AbortController | undefined;
  const cancel = (): void => current?.abort();
  onCleanup(cancel);

  return {
    isSlow: () => slow() !== undefined,
    cancel,
    async run(work) {
      cancel();
      const own = (current = new AbortController());
      const timer = setTimeout(() => setSlow(own), NOTICEABLE_MS);
      try {
        return await new Promise((resolve, reject) => {
          own.signal.onabort = () => reject(own.signal.reason as Error);
          work(own.signal).then(resolve, reject);
        });
      } finally {
        clearTimeout(timer);
        if (current === own) current = undefined;
        if (slow() === own) setSlow(undefined);
      }
    },
  };
}
