import { proxy } from 'comlink';
import { createEffect, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import type { Verdict } from '../../../domain/levels/check/check';
import type { Advice } from '../../../domain/levels/coach/advice';
import type { Fix } from '../../../domain/levels/coach/fixes';
import { checkButton as t } from '../../../i18n/levels/check-button';
import type { Searcher, SearchProgress } from '../../../worker/levels/check/searcher';
import type { CheckRequest } from '../../../worker/levels/check/service';
import { isCancellation, WorkerDied } from '../../engine/bridge';
import type { Remote } from '../../engine/remote';
import { notify, refuse } from '../../ui/toasts';
import type { Editor } from '../editor/editor';
import { createSearchBridge, TIME_LIMIT_MS } from './search-bridge';

/** An edit has settled when no other follows it for this long. */
const SETTLE_MS = 700;

export interface Checks {
  /** The latest verdict on the level as it is now, whoever asked. */
  readonly verdict: Accessor<Verdict | undefined>;
  /** Set while a search that the user asked for is running. */
  readonly progress: Accessor<(SearchProgress & { readonly isForFix: boolean }) | undefined>;
  /** From when the user asks until they dismiss the answer or change the level. */
  readonly isAsked: Accessor<boolean>;
  /** The coach's advice. It comes after the verdict of a check that the user asked for. */
  readonly advice: Accessor<Advice | 'pending' | undefined>;
  readonly fixes: Accessor<readonly Fix[] | undefined>;
  readonly previewed: Accessor<Fix | undefined>;
  /** Resolves to nothing when the check was cancelled. */
  ask(timeLimit: 'usual' | 'long'): Promise<Verdict | undefined>;
  findFixes(): Promise<void>;
  preview(fix: Fix | undefined): void;
  apply(fix: Fix): Promise<void>;
  /** Ends any search, and leaves the answer as it is. */
  cancel(): void;
  dismiss(): void;
}

/**
 * Checks the level when the user asks, and in the background after each edit. Only a check that was
 * asked for may store a run.
 */
export function createChecks(editor: Editor): Checks {
  const { doc } = editor;
  const bridge = createSearchBridge();
  const [verdict, setVerdict] = createSignal<Verdict>();
  const [progress, setProgress] = createSignal<ReturnType<Checks['progress']>>();
  const [isAsked, setIsAsked] = createSignal(false);
  const [advice, setAdvice] = createSignal<Advice | 'pending'>();
  const [fixes, setFixes] = createSignal<readonly Fix[]>();
  const [previewed, setPreviewed] = createSignal<Fix>();
  let running = new AbortController();
  let settling: ReturnType<typeof setTimeout> | undefined;
  /** The version that the verdict, or the search for it, is about. */
  let known: number | undefined;
  let answered: CheckRequest | undefined;

  function cancel(): void {
    clearTimeout(settling);
    running.abort();
    running = new AbortController();
    setProgress(undefined);
    if (advice() === 'pending') setAdvice(undefined);
  }

  /** Resolves to nothing if it is cancelled, or if the worker dies. */
  async function inWorker<Value>(
    task: (searcher: Remote<Searcher>, report: (latest: SearchProgress) => void) => Promise<Value>,
    signal = running.signal,
  ): Promise<Value | undefined> {
    // Progress reports use another channel than the answer, and may arrive after it.
    const report = proxy((latest: SearchProgress): void => {
      if (!signal.aborted) setProgress((shown) => shown && { ...shown, ...latest });
    });
    try {
      return await bridge.run((searcher) => task(searcher, report), signal);
    } catch (error) {
      if (isCancellation(error)) return undefined;
      if (isAsked()) refuse(t.failed);
      dismiss();
      if (error instanceof WorkerDied) return undefined;
      throw error;
    }
  }

  async function search(timeLimit: 'quiet' | 'usual' | 'long'): Promise<Verdict | undefined> {
    const { signal } = running;
    const request = await doc.ask(({ check }) => check.request());
    if (!signal.aborted) known = request.version;
    const found = await inWorker(
      (searcher, report) => searcher.check(request, TIME_LIMIT_MS[timeLimit], report),
      signal,
    );
    if (!found) return undefined;
    // A search that timed out leaves a large heap. Only ending its worker frees it.
    if (found.type === 'undecided') bridge.stop();
    if (timeLimit !== 'quiet') await doc.edit(({ check }) => check.accept(request.version, found));
    if (signal.aborted) return undefined;
    answered = request;
    setVerdict(found);
    setProgress(undefined);
    if (timeLimit !== 'quiet' && found.type !== 'incomplete') void advise(request, found);
    return found;
  }

  async function advise({ layout, version }: CheckRequest, about: Verdict): Promise<void> {
    setAdvice('pending');
    const found = await inWorker((searcher) =>
      searcher.advise(layout, about, TIME_LIMIT_MS.advice),
    );
    if (!found) return;
    setAdvice(found);
    await doc.ask(({ check }) => check.showAdvice(version, found));
  }

  async function findFixes(): Promise<void> {
    const request = answered;
    if (!request || !verdict()) return;
    cancel();
    setProgress({ way: 0, time: 0, isForFix: true });
    const found = await inWorker((searcher, report) =>
      searcher.fix(request.layout, TIME_LIMIT_MS.fix, report),
    );
    if (!found) return;
    setProgress(undefined);
    setFixes(found);
    preview(found[0]);
  }

  function preview(fix: Fix | undefined): void {
    const version = answered?.version;
    setPreviewed(fix);
    editor.pointAt(undefined);
    if (fix?.edits[0]) editor.viewport.centre(fix.edits[0]);
    if (version !== undefined) void doc.ask(({ check }) => check.previewFix(version, fix));
  }

  async function apply(fix: Fix): Promise<void> {
    const version = answered?.version;
    if (version === undefined) return;
    if (await editor.edit(({ check }) => check.applyFix(version, fix))) notify(t.fixed);
  }

  function dismiss(): void {
    cancel();
    if (isAsked()) void doc.ask(({ check }) => check.hideFindings());
    setIsAsked(false);
    setAdvice(undefined);
    setFixes(undefined);
    setPreviewed(undefined);
    editor.pointAt(undefined);
  }

  const version = doc.view(({ check }) => check.version());
  createEffect(
    on(version, (latest) => {
      // A check that is still fetching its request will be about the newest version anyway.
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

  function ask(timeLimit: 'usual' | 'long'): Promise<Verdict | undefined> {
    dismiss();
    known = undefined;
    setProgress({ way: 0, time: 0, isForFix: false });
    setIsAsked(true);
    return search(timeLimit);
  }

  return {
    verdict,
    progress,
    isAsked,
    advice,
    fixes,
    previewed,
    ask,
    findFixes,
    preview,
    apply,
    cancel,
    dismiss,
  };
}
