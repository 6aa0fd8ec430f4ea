import { onMount } from 'solid-js';

/** For a button that appears when the focused one is removed: it takes the focus. */
export function inheritFocus(button: HTMLElement): void {
  onMount(() => {
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
  });
}
