import { onCleanup } from 'solid-js';

/**
 * Steps with a presentation remote, whose buttons send PageUp and PageDown to whichever control has
 * the focus.
 */
export function usePresenterKeys(
  applies: (event: Event) => boolean,
  step: (by: 1 | -1) => void,
): void {
  function listener(event: KeyboardEvent): void {
    const isInDialog = event.target instanceof Element && event.target.closest('dialog');
    if (!/^Page(Up|Down)$/.test(event.key) || event.ctrlKey || isInDialog || !applies(event))
      return;
    event.preventDefault();
    event.stopPropagation();
    step(event.key === 'PageDown' ? 1 : -1);
  }
  window.addEventListener('keydown', listener, true);
  onCleanup(() => window.removeEventListener('keydown', listener, true));
}
