import { onCleanup } from 'solid-js';

/** Listens on the window for as long as the calling component lives. */
export function onWindow<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, listener);
  onCleanup(() => window.removeEventListener(type, listener));
}

const TEXT_FIELDS =
  'textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file], [type=button])';

/** Whether a key or a paste belongs to a text field or a dialog, and so is not a shortcut. */
export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest(`${TEXT_FIELDS}, dialog`) !== null;
}

/** Whether the focus is in `scope`, or nowhere in particular: on something that surrounds it. */
export function isAimedAt({ target }: Event, scope: Element | null | undefined): boolean {
  return target instanceof Node && !!scope && (scope.contains(target) || target.contains(scope));
}

/** Safari ends a composition before the key that ends it, which it marks only with this code. */
const COMPOSING_KEY_CODE = 229;

function isComposing(event: { readonly isComposing: boolean; readonly keyCode: number }): boolean {
  return event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
}

/** Call once for the page: while an input method composes, no listener, form or dialog gets its keys. */
export function leaveKeysToInputMethod(): void {
  function intercept(event: KeyboardEvent): void {
    if (!isComposing(event)) return;
    event.stopImmediatePropagation();
    if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
  }
  addEventListener('keydown', intercept, true);
  onCleanup(() => removeEventListener('keydown', intercept, true));
}

/**
 * The key of a shortcut, in lower case. On a keyboard with another alphabet, such as Russian, it is
 * the Latin letter in that place.
 */
export function shortcutKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isOtherAlphabet = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  return ((isOtherAlphabet ? /^Key(.)$/.exec(code)?.[1] : undefined) ?? key).toLowerCase();
}
