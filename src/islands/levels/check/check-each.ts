import { proxy } from 'comlink';
import type { Verdict } from '../../../domain/levels/check/check';
import type { CheckRequest } from '../../../worker/levels/check/service';
import { isCancellation } from '../../engine/bridge';
import { createSearchBridge, TIME_LIMIT_MS } from './search-bridge';

/** Checks levels in turn away from the editor, until `signal` aborts. */
export async function checkEach<Request extends CheckRequest>(
  requests: readonly (() => Promise<Request | undefined>)[],
  signal: AbortSignal,
  onVerdict: (verdict: Verdict, request: Request) => unknown,
): Promise<void> {
  const bridge = createSearchBridge();
  const ignoreProgress = proxy(() => undefined);
  try {
    for (const next of requests) {
      const request = await next();
      if (!request) continue;
      const verdict = await bridge.run(
        (searcher) => searcher.check(request, TIME_LIMIT_MS.usual, ignoreProgress),
        signal,
      );
      // A search that timed out leaves a large heap. Only ending its worker frees it.
      if (verdict.type === 'undecided') bridge.stop();
      onVerdict(verdict, request);
    }
  } catch (error) {
    if (!isCancellation(error)) throw error;
  } finally {
    bridge.stop();
  }
}
