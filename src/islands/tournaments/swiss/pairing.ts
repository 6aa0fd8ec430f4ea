import { proxy } from 'comlink';
import { createSignal, onCleanup, type Accessor } from 'solid-js';
import type { Deadlock } from '../../../domain/tournaments/stages/swiss/pairing/pair-round';
import { wordToolReport } from '../../../i18n/registry';
import type { PairingWorker } from '../../../worker/tournaments/swiss/pairing.worker';
import { createBridge, isCancellation } from '../../engine/bridge';
import { refuse } from '../../ui/toasts';
import { useTournament } from '../context';

export interface Pairing {
  /** From 0 to 1 while a round is being paired. */
  readonly progress: Accessor<number | undefined>;
  /** Resolves to the round that was paired, to why no pairing exists, or to nothing. */
  readonly pair: (stage: number) => Promise<number | Deadlock | undefined>;
  readonly cancel: () => void;
}

/** Pairs in a worker of its own, which cancelling ends. */
export function createPairing(): Pairing {
  const { doc, send } = useTournament();
  const [progress, setProgress] = createSignal<number>();
  const bridge = createBridge<PairingWorker>(
    () =>
      new Worker(new URL('../../../worker/tournaments/swiss/pairing.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  let running: AbortController | undefined;
  const cancel = (): void => running?.abort();
  onCleanup(() => {
    cancel();
    bridge.stop();
  });

  async function work(stage: number, signal: AbortSignal): ReturnType<Pairing['pair']> {
    const request = await doc.ask(({ swiss }) => swiss.request(stage));
    if (!request?.ok) {
      if (request) refuse(await wordToolReport('tournaments', request.problem));
      return undefined;
    }
    // A report can arrive after the answer, since it has a channel of its own.
    const report = (share: number): void => {
      if (signal === running?.signal) setProgress(share);
    };
    const found = await bridge.run(
      (worker) => worker.pairRound(request.value, proxy(report)),
      signal,
    );
    if (!found.ok) return found.problem;
    const isDone = await send(({ swiss }) => swiss.accept(stage, request.value, found.value));
    return isDone ? request.value.cards[0]?.length : undefined;
  }

  async function pair(stage: number): ReturnType<Pairing['pair']> {
    if (running) return undefined;
    running = new AbortController();
    setProgress(0);
    try {
      return await work(stage, running.signal);
    } catch (error) {
      if (!isCancellation(error)) throw error;
      return undefined;
    } finally {
      running = undefined;
      setProgress(undefined);
    }
  }

  return { progress, pair, cancel };
}
