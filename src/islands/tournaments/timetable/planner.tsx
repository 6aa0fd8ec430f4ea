import { proxy } from 'comlink';
import { createSignal, onCleanup, Show, type Accessor, type JSX } from 'solid-js';
import type { PlanRequest } from '../../../domain/tournaments/timetable/plan';
import { timetableWords } from '../../../i18n/tournaments/timetable';
import type { Planner } from '../../../worker/tournaments/timetable/planner.worker';
import { createBridge, isCancellation } from '../../engine/bridge';
import { Button } from '../../ui/Button';
import { useTournament } from '../context';
import styles from './Timetable.module.css';

export interface Planning {
  /** From 0 to 1 while a plan is being made. */
  readonly progress: Accessor<number | undefined>;
  /** The matches that the last replanning moved, until the next change. */
  readonly moved: Accessor<ReadonlySet<number>>;
  /** Resolves to whether the plan was made and taken. */
  readonly run: (request: PlanRequest) => Promise<boolean>;
  readonly cancel: () => void;
}

/** Plans in a worker of its own, on a copy, so that cancelling changes nothing. */
export function createPlanning(): Planning {
  const { doc, send } = useTournament();
  const [progress, setProgress] = createSignal<number>();
  const [last, setLast] = createSignal<{ moved: ReadonlySet<number>; version: number }>();
  const bridge = createBridge<Planner>(
    () =>
      new Worker(
        new URL('../../../worker/tournaments/timetable/planner.worker.ts', import.meta.url),
        { type: 'module' },
      ),
  );
  let running: AbortController | undefined;
  onCleanup(() => {
    running?.abort();
    bridge.stop();
  });

  async function run(request: PlanRequest): Promise<boolean> {
    running?.abort();
    const own = (running = new AbortController());
    function report(share: number): void {
      if (running === own) setProgress(share);
    }
    let moved: readonly number[] = [];
    setProgress(0);
    try {
      const isDone = await send(async ({ timetable }) => {
        // The tournament may change meanwhile, here or in another tab.
        for (;;) {
          const copy = await timetable.copy();
          const planned = await bridge.run(
            (worker) => worker.plan(copy, request, proxy(report)),
            own.signal,
          );
          if (!planned.ok) return planned;
          moved = planned.value.moved;
          const reply = await timetable.accept(planned.value);
          if (reply) return reply;
        }
      });
      if (isDone) await doc.settle();
      if (isDone) setLast({ moved: new Set(moved), version: doc.version() });
      return isDone;
    } catch (error) {
      if (!isCancellation(error)) throw error;
      return false;
    } finally {
      if (running === own) {
        running = undefined;
        setProgress(undefined);
      }
    }
  }

  const nothing = new Set<number>();
  return {
    progress,
    moved: () => (last()?.version === doc.version() ? last()?.moved : undefined) ?? nothing,
    run,
    cancel: () => running?.abort(),
  };
}

export function PlanProgress(props: { readonly planning: Planning }): JSX.Element {
  const words = timetableWords.form;
  return (
    <Show when={props.planning.progress() !== undefined}>
      <div class={styles.progress}>
        <label>
          {words.planning}
          <progress value={props.planning.progress() ?? 0} />
        </label>
        <Button onClick={() => props.planning.cancel()}>{words.cancel}</Button>
      </div>
    </Show>
  );
}
