import { t } from '../../i18n/library';
import type { Answer } from '../../worker/problems';
import type { FileService } from '../../worker/transfer/service';
import { createBridge, isCancellation } from '../engine/bridge';
import type { Remote } from '../engine/remote';
import { dismiss, showNotice } from '../ui/toasts';

const CANCEL_OFFERED_AFTER_MS = 500;
/** Files that are chosen together share the worker. Then it ends, and frees what they took. */
const IDLE_MS = 2_000;

const bridge = createBridge<FileService>(
  () =>
    new Worker(new URL('../../worker/transfer/files.worker.ts', import.meta.url), {
      type: 'module',
    }),
);

let running = 0;
let idleTimer: number | undefined;

/** Runs `task` in the file worker. If it lasts, `text` offers to cancel, which acts at once. */
export async function runInFileWorker<Value>(
  text: string,
  task: (api: Remote<FileService>) => Answer<Value>,
): Answer<Value> {
  const offer = { text, action: { label: t.cancel, run: () => bridge.stop() }, lasting: true };
  const timer = setTimeout(() => showNotice(offer), CANCEL_OFFERED_AFTER_MS);
  clearTimeout(idleTimer);
  running++;
  try {
    return await bridge.run(task);
  } catch (error) {
    if (!isCancellation(error)) throw error;
    return { ok: false, problem: { code: 'cancelled' } };
  } finally {
    clearTimeout(timer);
    dismiss(offer);
    if (--running === 0) idleTimer = window.setTimeout(() => bridge.stop(), IDLE_MS);
  }
}
