import { createComputed, createEffect, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import type { TitleRace } from '../../../domain/tournaments/race/race';
import type { RaceSearch } from '../../../worker/tournaments/race.worker';
import { createBridge, isCancellation } from '../../engine/bridge';
import type { Remote } from '../../engine/remote';

/** For each runner. Real seasons take a small part of it. */
const FIRST_TRY_MS = 1_000;
const LONGER_TRY_MS = 20_000;

export interface RaceProgress<Answer> {
  /** By runner. A runner whom the search has not reached has none. */
  readonly answers: Accessor<readonly (Answer | undefined)[]>;
  readonly settled: Accessor<number>;
  readonly isRunning: Accessor<boolean>;
  readonly stop: () => void;
  /** Goes back to those who are not settled, with more time for each. */
  readonly searchLonger: () => void;
}

/** Asks about each runner in a worker of its own, afresh whenever the race changes. */
export function createSearch<Answer>(
  race: Accessor<TitleRace>,
  ask: (worker: Remote<RaceSearch>, runner: number, milliseconds: number) => Promise<Answer>,
  isFinal: (answer: Answer) => boolean,
): RaceProgress<Answer> {
  const [answers, setAnswers] = createSignal<readonly (Answer | undefined)[]>([]);
  const [running, setRunning] = createSignal<AbortController>();
  const isSettled = (answer: Answer | undefined): boolean =>
    answer !== undefined && isFinal(answer);
  const bridge = createBridge<RaceSearch>(
    () =>
      new Worker(new URL('../../../worker/tournaments/race.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  onCleanup(() => bridge.stop());

  async function search(current: TitleRace, milliseconds: number): Promise<void> {
    running()?.abort();
    const own = setRunning(new AbortController());
    try {
      await bridge.run((worker) => worker.load(current), own.signal);
      for (const runner of current.runners.keys()) {
        if (isSettled(answers()[runner])) continue;
        const answer = await bridge.run((worker) => ask(worker, runner, milliseconds), own.signal);
        setAnswers((known) => known.with(runner, answer));
      }
    } catch (error) {
      if (!isCancellation(error)) throw error;
    } finally {
      if (running() === own) setRunning(undefined);
    }
  }

  // Before anything is drawn, so that no answer is shown against another race.
  createComputed(on(race, (current) => setAnswers(current.runners.map(() => undefined))));
  createEffect(on(race, (current) => void search(current, FIRST_TRY_MS)));

  return {
    answers,
    settled: () => answers().filter(isSettled).length,
    isRunning: () => running() !== undefined,
    stop: () => running()?.abort(),
    searchLonger: () => void search(race(), LONGER_TRY_MS),
  };
}
