import { createEffect, createMemo, onCleanup, type Accessor } from 'solid-js';
import type { Engine } from '../../worker/engine';
import { createBridge, type Bridge } from '../engine/bridge';
import { isEditing } from '../engine/document-handle';
import { engine, spawnEngine } from '../engine/engine';
import { followUrl } from './navigation';

const RETRY_MS = 4_000;

async function reachesStorage(bridge: Bridge<Engine>): Promise<boolean> {
  return (await bridge.run((api) => api.library.list())).ok;
}

/**
 * In WebKit, a worker that has lost its connection to storage never gets it back. If a new worker
 * can reach storage and the engine still cannot, the unsaved work moves to a new engine.
 */
export async function replaceStuckEngine(): Promise<void> {
  const spare = createBridge<Engine>(spawnEngine);
  const isStorageBack = await reachesStorage(spare).finally(() => spare.stop());
  if (!isStorageBack || (await reachesStorage(engine))) return;
  const unsaved = await engine.run((api) => api.unsavedDocument());
  // An edit made meanwhile would be left behind.
  if (isEditing()) return;
  engine.stop();
  void engine.run((api) => api.takeOver(unsaved));
  followUrl();
}

/** Keeps trying `replaceStuckEngine` for as long as storage is unavailable. */
export function reconnectWhile(isUnavailable: Accessor<boolean>): void {
  const isFailing = createMemo(isUnavailable);
  createEffect(() => {
    if (!isFailing()) return;
    let isWanted = true;
    let timer: number;
    const retry = (): void => {
      if (isWanted)
        timer = window.setTimeout(() => void replaceStuckEngine().finally(retry), RETRY_MS);
    };
    retry();
    onCleanup(() => {
      isWanted = false;
      clearTimeout(timer);
    });
  });
}
