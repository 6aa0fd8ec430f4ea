import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js';
import { onWindow } from '../../ui/events';
import { recall, remember } from '../../ui/preferences';
import type * as Synth from './synth';

export interface Sound {
  readonly isOn: Accessor<boolean>;
  readonly toggle: () => void;
  /** Plays the sound of each of these `EVENT` bits. */
  readonly play: (events: number) => void;
}

/**
 * Chromium's first `AudioContext` blocks the page until the browser's audio service has started.
 * Asking for the list of devices starts that service without blocking; the answer is not needed.
 */
async function startAudioService(): Promise<void> {
  if ('mediaDevices' in navigator)
    await Promise.allSettled([navigator.mediaDevices.enumerateDevices()]);
}

/** Sound effects, with a mute that is remembered. The synthesiser loads only if it is wanted. */
export function createSound(): Sound {
  const [isOn, setOn] = createSignal(recall('sound') !== 'off');
  let synth: typeof Synth | undefined;

  createEffect(() => {
    if (!isOn() || !('AudioContext' in window)) return;
    const loading = startAudioService().then(() => import('./synth'));
    void loading.then((loaded) => {
      synth = loaded;
      synth.wake();
    });
    onCleanup(() => {
      void loading.then((loaded) => {
        synth = undefined;
        loaded.rest();
      });
    });
  });
  onWindow('keydown', () => synth?.wake());
  onWindow('pointerup', () => synth?.wake());

  return {
    isOn,
    toggle: () => void remember('sound', setOn(!isOn()) ? 'on' : 'off'),
    play: (events) => synth?.playEvents(events),
  };
}
