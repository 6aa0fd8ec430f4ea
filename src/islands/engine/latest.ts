import { createSignal, type Accessor } from 'solid-js';
import { isCancellation } from './bridge';
import { coalesce } from './coalesce';
import { createSlowTask, type SlowTask } from './slow-task';

export interface LatestValue<Value> {
  readonly value: Accessor<Value | undefined>;
  /** Why the value is out of date, if it is. */
  readonly stopped: Accessor<'failed' | 'cancelled' | undefined>;
  readonly task: SlowTask;
  readonly refresh: () => void;
  /** As `refresh`, but gives up a slow load instead of waiting for it. */
  readonly restart: () => void;
}

/** Loads a value on request. All the requests made during a load share one more load. */
export function createLatest<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
): LatestValue<Value> {
  const [value, setValue] = createSignal<Value>();
  const [stopped, setStopped] = createSignal<'failed' | 'cancelled'>();
  const task = createSlowTask();
  let isRestarting = false;

  function takeRestart(): boolean {
    const was = isRestarting;
    isRestarting = false;
    return was;
  }

  const refresh = coalesce(async () => {
    setStopped(undefined);
    try {
      const loaded = await task.run(load);
      setValue(() => loaded);
    } catch (error) {
      if (takeRestart()) return;
      setStopped(isCancellation(error) ? 'cancelled' : 'failed');
      if (isCancellation(error)) throw error;
      console.error(error);
    }
  });

  return {
    value,
    stopped,
    task,
    refresh: () => void refresh(),
    restart() {
      isRestarting = task.isSlow();
      if (isRestarting) task.cancel();
      void refresh();
    },
  };
}
