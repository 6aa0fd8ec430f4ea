import { createEffect, createSignal, onCleanup, type Accessor } from 'solid-js';
import { hostToasts } from './toasts';

export interface FullScreen {
  readonly isOn: Accessor<boolean>;
  readonly toggle: () => void;
}

/** Leaves any full screen, or else gives it to `target` where the browser has one. */
export function toggleFullScreen(target: Element | null): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void target?.requestFullscreen();
}

/**
 * Full screen for an element, which ends with the calling component. The element must be a flex
 * column, so that messages fit at its foot.
 */
export function createFullScreen(target: () => HTMLElement | null | undefined): FullScreen {
  const [element, setElement] = createSignal<HTMLElement>();
  const follow = (): void =>
    void setElement(document.fullscreenElement === target() ? (target() ?? undefined) : undefined);
  document.addEventListener('fullscreenchange', follow);
  createEffect(() => {
    const shown = element();
    if (shown) onCleanup(hostToasts(shown));
  });
  onCleanup(() => {
    document.removeEventListener('fullscreenchange', follow);
    if (document.fullscreenElement && element()) void document.exitFullscreen();
  });
  return {
    isOn: () => element() !== undefined,
    toggle: () => void (element() ? document.exitFullscreen() : target()?.requestFullscreen()),
  };
}
