import { onCleanup } from 'solid-js';

function isGone(element: HTMLElement): boolean {
  return !element.isConnected || element.matches(':disabled, [hidden], [hidden] *');
}

function standIn(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.toggleAttribute('data-stand-in', true);
    const stepDown = (): void => {
      for (const name of ['tabindex', 'data-stand-in']) element.removeAttribute(name);
    };
    element.addEventListener('blur', stepDown, { once: true });
  }
  element.focus({ preventScroll: true });
}

/**
 * When the focused control is removed, hidden or disabled, browsers drop the focus, and a screen
 * reader starts the page again. This gives it to the nearest thing around the control that is left.
 */
export function catchFallingFocus(root: HTMLElement): void {
  /** The last focused element, and then its ancestors. */
  let lineage: HTMLElement[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function remember(event: FocusEvent): void {
    lineage = event.composedPath().filter((target) => target instanceof HTMLElement);
  }

  function review(): void {
    const [last] = lineage;
    const { activeElement, body } = document;
    if (!last || !isGone(last) || (activeElement !== body && activeElement !== last)) return;
    const nearest = lineage.find((each) => !isGone(each) && each.getClientRects().length > 0);
    if (nearest && nearest !== body) standIn(nearest);
  }

  const observer = new MutationObserver(() => {
    // A component that knows a better place for the focus goes first.
    clearTimeout(timer);
    timer = setTimeout(review);
  });
  observer.observe(root, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'hidden'],
  });
  root.addEventListener('focusin', remember);
  onCleanup(() => {
    observer.disconnect();
    clearTimeout(timer);
    root.removeEventListener('focusin', remember);
  });
}
