import { type Accessor, createSignal, onCleanup } from 'solid-js';

export interface FullScreen {
  readonly isOn: Accessor<boolean>;
  readonly toggle: () => void;
}

/** Undefined where the browser has no full screen, as on an iPhone. */
export function createFullScreen(element: Accessor<HTMLElement>): FullScreen | undefined {
  if (!document.fullscreenEnabled) return undefined;
  const [isOn, setOn] = createSignal(false);
  const follow = (): boolean => setOn(document.fullscreenElement === element());
  document.addEventListener('fullscreenchange', follow);
  onCleanup(() => document.removeEventListener('fullscreenchange', follow));
  return {
    isOn,
    toggle: () => void (isOn() ? document.exitFullscreen() : element().requestFullscreen()),
  };
}
