import type { PracticeService } from '../../../worker/workbench/practice/service';
import { createBridge } from '../../engine/bridge';

/** It lives as long as the page, because it holds whatever storage has refused. */
export const practice = createBridge<PracticeService>(
  () =>
    new Worker(new URL('../../../worker/workbench/practice/practice.worker.ts', import.meta.url), {
      type: 'module',
    }),
);
