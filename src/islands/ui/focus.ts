import { onCleanup } from 'solid-js';

function isGone(element: HTMLElement): boolean {
  return !element.isConnected || element.matches(':disabled, [hidden], [hidden] *');
}

function focusTemporarily(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.toggleAttribute('data-temporary-focus', true);
    const restore = (): void => {
      for (const name of ['tabindex', 'data-temporary-focus']) element.removeAttribute(name);
    };
    element.addEventListener('blur', restore, { once: true });
  }
  element.focus({ preventScroll: true });
}

/**
 * When the focused control is removed, hidden or disabled, browsers drop the focus, and a screen
 * reader starts the page again. This gives it to the nearest thing around the control that is left.
 */
export function recoverLostFocus(root: HTMLElement): void {
  /** The last focused element, and then its ancestors. */
  let focusPath: HTMLElement[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function remember(event: FocusEvent): void {
    focusPath = event.composedPath().filter((target) => target instanceof HTMLElement);
  }

  function recover(): void {
    const [last] = focusPath;
    const { activeElement, body } = document;
    if (!last || !isGone(last) || (activeElement !== body && activeElement !== last)) return;
    const nearest = focusPath.find((each) => !isGone(each) && each.getClientRects().length > 0);
    if (nearest && nearest !== body) focusTemporarily(nearest);
  }

  const observer = new MutationObserver(() => {
    // Wait a moment, so that a component can first move the focus to a better place.
    clearTimeout(timer);
    timer = setTimeout(recover);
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
