import { createSignal, onCleanup, type Accessor } from 'solid-js';
import type { Drawing } from '../../domain/structures/drawing/drawing';
import { wordNote } from '../../i18n/inside/panel';
import type { Graphviz } from '../../worker/inside/graphviz.worker';
import { createBridge, isCancellation } from '../engine/bridge';
import { createSlowTask, type SlowTask } from './task';

export interface RenderedDrawing {
  readonly title: string;
  readonly drawing: Drawing;
  readonly svg: string;
}

export type Renderer = (
  drawing: Drawing,
  title: string,
  signal: AbortSignal,
) => Promise<RenderedDrawing>;

/** Graphviz, in a worker that lives as long as the calling component. */
export function createRenderer(): Renderer {
  const graphviz = createBridge<Graphviz>(
    () =>
      new Worker(new URL('../../worker/inside/graphviz.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  onCleanup(() => graphviz.stop());
  let last: { key: string; svg: string } | undefined;

  return async (drawing, title, signal) => {
    const caption = drawing.note
      ? [title, wordNote(drawing.note)].filter(Boolean).join('. ')
      : title;
    const key = JSON.stringify([drawing, caption]);
    if (last?.key !== key) {
      last = { key, svg: await graphviz.run((api) => api.render(drawing, caption), signal) };
    }
    return { title, drawing, svg: last.svg };
  };
}

export interface LatestValue<Value> {
  readonly value: Accessor<Value | undefined>;
  /** Why the value is out of date, if it is. */
  readonly stopped: Accessor<'failed' | 'cancelled' | undefined>;
  readonly task: SlowTask;
  readonly refresh: () => void;
  /** As `refresh`, but gives up a slow load instead of waiting for it. */
  readonly restart: () => void;
}

/** Loads a value on request. Requests that pile up collapse into the last. */
export function createLatest<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
): LatestValue<Value> {
  const [value, setValue] = createSignal<Value>();
  const [stopped, setStopped] = createSignal<'failed' | 'cancelled'>();
  const task = createSlowTask();
  let isBusy = false;
  let isStale = false;
  let isRestarting = false;

  function takeRestart(): boolean {
    const was = isRestarting;
    isRestarting = false;
    return was;
  }

  async function refresh(): Promise<void> {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale) {
      isStale = false;
      setStopped(undefined);
      try {
        const loaded = await task.run(load);
        setValue(() => loaded);
      } catch (error) {
        if (takeRestart()) continue;
        // Unmounting cancels too, and nothing may be asked after that.
        if (setStopped(isCancellation(error) ? 'cancelled' : 'failed') === 'cancelled') break;
        console.error(error);
      }
    }
    isBusy = false;
  }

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
