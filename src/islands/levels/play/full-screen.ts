import { createSignal, onCleanup } from 'solid-js';
import { toggleFullScreen, type FullScreen } from '../../ui/full-screen';

/**
 * For the outermost element that has `data-full-screen`, so that a game stays in full screen from
 * one level to the next. Undefined where the browser has no full screen, as on an iPhone.
 */
export function createLastingFullScreen(): FullScreen | undefined {
  if (!document.fullscreenEnabled) return undefined;
  const [isOn, setOn] = createSignal(!!document.fullscreenElement);
  const follow = (): boolean => setOn(!!document.fullscreenElement);
  document.addEventListener('fullscreenchange', follow);
  onCleanup(() => document.removeEventListener('fullscreenchange', follow));
  return { isOn, toggle: () => toggleFullScreen(document.querySelector('[data-full-screen]')) };
}
