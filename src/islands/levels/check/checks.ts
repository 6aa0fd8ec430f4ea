import { proxy } from 'comlink';
import { createEffect, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import type { Verdict } from '../../../domain/levels/check/check';
import { t } from '../../../i18n/levels/check';
import type { Progress, Searcher } from '../../../worker/levels/check/searcher';
import { createBridge, isCancellation, WorkerDied } from '../../engine/bridge';
import { refuse } from '../../ui/toasts';
import type { LevelDoc } from '../doc';

/** How long a search may take, in milliseconds. */
const PATIENCE = { quiet: 1_500, usual: 10_000, long: 60_000 } as const;

/** An edit has settled when no other follows it for this long. */
const SETTLE_MS = 700;

export interface Checks {
  /** The latest verdict on the level as it is now, whoever asked. */
  readonly verdict: Accessor<Verdict | undefined>;
  /** Set while a check that the user asked for is running. */
  readonly progress: Accessor<Progress | undefined>;
  /** From when the user asks until they dismiss the answer or change the level. */
  readonly isAsked: Accessor<boolean>;
  /** Resolves to nothing when the check was cancelled. */
  ask(patience: 'usual' | 'long'): Promise<Verdict | undefined>;
  dismiss(): void;
}

/** Checks when asked, and quietly after each edit. Only the first kind may store a run. */
export function createChecks(doc: LevelDoc): Checks {
  const bridge = createBridge<Searcher>(
    () =>
      new Worker(new URL('../../../worker/levels/check/search.worker.ts', import.meta.url), {
        type: 'module',
      }),
  );
  const [verdict, setVerdict] = createSignal<Verdict>();
  const [progress, setProgress] = createSignal<Progress>();
  const [isAsked, setIsAsked] = createSignal(false);
  let running = new AbortController();
  let settling: ReturnType<typeof setTimeout> | undefined;
  /** The edition that the verdict, or the search for it, is about. */
  let known: number | undefined;

  function cancel(): void {
    clearTimeout(settling);
    running.abort();
    running = new AbortController();
    setProgress(undefined);
  }

  async function search(patience: keyof typeof PATIENCE): Promise<Verdict | undefined> {
    const { signal } = running;
    const isQuiet = patience === 'quiet';
    // A report travels apart from the verdict, and may arrive after it.
    const report = proxy((latest: Progress): void => {
      if (!signal.aborted) setProgress((shown) => shown && latest);
    });
    try {
      const question = await doc.ask(({ check }) => check.question());
      if (!signal.aborted) known = question.edition;
      const found = await bridge.run(
        (searcher) => searcher.check(question, PATIENCE[patience], report),
        signal,
      );
      // A search that ran out of time leaves a large heap, which only ending its worker returns.
      if (found.type === 'undecided') bridge.stop();
      if (!isQuiet) await doc.edit(({ check }) => check.accept(question.edition, found));
      if (signal.aborted) return undefined;
      setVerdict(found);
      setProgress(undefined);
      return found;
    } catch (error) {
      if (isCancellation(error)) return undefined;
      if (!isQuiet) {
        dismiss();
        refuse(t.failed);
      }
      if (error instanceof WorkerDied) return undefined;
      throw error;
    }
  }

  function dismiss(): void {
    cancel();
    if (isAsked()) void doc.ask(({ check }) => check.unshade());
    setIsAsked(false);
  }

  const edition = doc.view(({ check }) => check.edition());
  createEffect(
    on(edition, (latest) => {
      // A check that is still fetching its question will be about the newest edition anyway.
      if (latest === undefined || (known === undefined ? isAsked() : latest <= known)) return;
      known = latest;
      dismiss();
      setVerdict(undefined);
      settling = setTimeout(() => void search('quiet'), SETTLE_MS);
    }),
  );
  onCleanup(() => {
    dismiss();
    bridge.stop();
  });

  function ask(patience: 'usual' | 'long'): Promise<Verdict | undefined> {
    cancel();
    known = undefined;
    setProgress({ way: 0, time: 0 });
    setIsAsked(true);
    return search(patience);
  }

  return { verdict, progress, isAsked, ask, dismiss };
}
