import { createSignal } from 'solid-js';
import type { Engine } from '../../worker/documents/engine';
import { createBridge } from './bridge';

const [engineDeaths, setEngineDeaths] = createSignal(0);

/** The page's one engine worker, shared by all its islands. */
export const engine = createBridge<Engine>(
  () => new Worker(new URL('../../worker/engine.worker.ts', import.meta.url), { type: 'module' }),
  () => setEngineDeaths((deaths) => deaths + 1),
);

export { engineDeaths };
