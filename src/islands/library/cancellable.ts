import { proxy } from 'comlink';
import { t } from '../../i18n/library';
import type { Checkpoint } from '../../worker/documents/checkpoint';
import type { Engine } from '../../worker/documents/engine';
import type { Distant } from '../engine/distant';
import { engine } from '../engine/engine';
import { dismiss, notices, notify } from '../ui/toasts';

const MOMENT_MS = 500;

/** Runs `task` in the engine. If it lasts, `text` offers to cancel, until it is too late to. */
export function runCancellable<Value>(
  text: string,
  task: (api: Distant<Engine>, checkpoint: Checkpoint) => Promise<Value>,
): Promise<Value> {
  let isWanted = true;
  const action = { label: t.cancel, run: (): boolean => (isWanted = false) };
  const timer = setTimeout(() => notify(text, { action, lasting: true }), MOMENT_MS);

  function withdraw(): void {
    clearTimeout(timer);
    dismiss(notices().find((toast) => toast.action === action));
  }

  function checkpoint(isLast: boolean): boolean {
    if (isLast) withdraw();
    return isWanted;
  }

  return engine.run((api) => task(api, proxy(checkpoint))).finally(withdraw);
}
