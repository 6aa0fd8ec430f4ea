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
