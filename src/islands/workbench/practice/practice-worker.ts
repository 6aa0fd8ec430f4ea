import type { PracticeService } from '../../../worker/workbench/practice/service';
import { createBridge } from '../../engine/bridge';

/**
 * The practice worker. It is never stopped, because it holds any answers that could not be stored.
 */
export const practice = createBridge<PracticeService>(
  () =>
    new Worker(new URL('../../../worker/workbench/practice/practice.worker.ts', import.meta.url), {
      type: 'module',
    }),
);
