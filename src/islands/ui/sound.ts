import { type Accessor, createEffect, createSignal, onCleanup } from 'solid-js';
import { onWindow } from './events';
import { recall, remember } from './preferences';
import type * as Synth from './synth';

export interface Sound {
  readonly isOn: Accessor<boolean>;
  readonly toggle: () => void;
  readonly play: (tone: Synth.Tone) => void;
}

const isWanted = (): boolean => recall('sound') !== 'off';

/** Chromium holds the page while it opens the audio device, so a game has that done before it starts. */
export function prepareSound(): void {
  if (isWanted()) void import('./synth').then((synth) => synth.rest());
}

/** Sound effects, with a mute that is remembered. The synthesiser loads only if it is wanted. */
export function createSound(): Sound {
  const [isOn, setOn] = createSignal(isWanted());
  let synth: typeof Synth | undefined;

  createEffect(() => {
    if (!isOn()) return;
    const loading = import('./synth');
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
    play: (tone) => synth?.play(tone),
  };
}
