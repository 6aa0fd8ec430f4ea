import { createEffect, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import type { Prospect } from '../../../domain/tournaments/race/prospect';
import type { Race } from '../../../domain/tournaments/race/race';
import type { RaceSearch } from '../../../worker/tournaments/race.worker';
import { createBridge, isCancellation } from '../../engine/bridge';

/** For each runner. Real seasons take a small part of it. */
const FIRST_TRY_MS = 1_000;
const LONGER_TRY_MS = 20_000;

export interface Search {
  /** By runner. A runner whom the search has not reached has none. */
  readonly prospects: Accessor<readonly (Prospect | undefined)[]>;
  readonly isRunning: Accessor<boolean>;
  readonly stop: () => void;
  /** Goes back to those who are not settled, with more time for each. */
  readonly searchLonger: () => void;
}

export function isSettled(prospect: Prospect | undefined): boolean {
  if (prospect?.status === 'alive-level') return prospect.atBest;
  return prospect !== undefined && prospect.status !== 'undecided';
}

/** Works out the race in a worker of its own, afresh whenever the race changes. */
export function createSearch(race: Accessor<Race | undefined>): Search {
  const [prospects, setProspects] = createSignal<readonly (Prospect | undefined)[]>([]);
  const [running, setRunning] = createSignal<AbortController>();
  const bridge = createBridge<RaceSearch>(
    () =>
      new Worker(new URL('../../../worker/tournaments/race.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  onCleanup(() => bridge.stop());

  async function search(current: Race | undefined, milliseconds: number): Promise<void> {
    running()?.abort();
    if (!current) return;
    const own = setRunning(new AbortController());
    try {
      await bridge.run((worker) => worker.load(current), own.signal);
      for (const runner of current.runners.keys()) {
        if (isSettled(prospects()[runner])) continue;
        const prospect = await bridge.run(
          (worker) => worker.prospect(runner, milliseconds),
          own.signal,
        );
        setProspects((known) => known.with(runner, prospect));
      }
    } catch (error) {
      if (!isCancellation(error)) throw error;
    } finally {
      if (running() === own) setRunning(undefined);
    }
  }

  createEffect(
    on(race, (current) => {
      setProspects(current?.runners.map(() => undefined) ?? []);
      void search(current, FIRST_TRY_MS);
    }),
  );

  return {
    prospects,
    isRunning: () => running() !== undefined,
    stop: () => running()?.abort(),
    searchLonger: () => void search(race(), LONGER_TRY_MS),
  };
}
