import { createSignal } from 'solid-js';
import type { Engine } from '../../worker/engine';
import { createBridge } from './bridge';

const [engineDeaths, setEngineDeaths] = createSignal(0);

export function spawnEngine(): Worker {
  return new Worker(new URL('../../worker/engine.worker.ts', import.meta.url), { type: 'module' });
}

/** The page's one engine worker, shared by all its islands. */
export const engine = createBridge<Engine>(spawnEngine, () =>
  setEngineDeaths((deaths) => deaths + 1),
);

export { engineDeaths };
