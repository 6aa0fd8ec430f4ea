import { createSignal, Show, type JSX } from 'solid-js';

let turns: Promise<unknown> = Promise.resolve();

/** Once the browser has laid out and painted what it has. A hidden tab has no frames to wait for. */
function afterFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.hidden) resolve(undefined);
    else requestAnimationFrame(() => setTimeout(resolve));
  });
}

/**
 * Builds its children a frame after the `Later` before it. A whole tool built at once holds a
 * tablet still for half a second. Give the children a place whose size does not depend on them.
 */
export function Later(props: { readonly children: JSX.Element }): JSX.Element {
  const [isDue, setIsDue] = createSignal(false);
  turns = turns.then(afterFrame);
  void turns.then(() => setIsDue(true));
  return <Show when={isDue()}>{props.children}</Show>;
}
