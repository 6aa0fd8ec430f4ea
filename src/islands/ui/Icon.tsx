import { createElement, type IconNode } from 'lucide';
import { Show, type JSX } from 'solid-js';

interface IconProps {
  readonly of: IconNode | undefined;
  readonly class?: string | undefined;
}

/** Decoration: whatever it means is said in words beside it, or in its control's label. */
export function Icon(props: IconProps): JSX.Element {
  const attributes = (): Record<string, string> => ({
    class: `icon ${props.class ?? ''}`,
    'aria-hidden': 'true',
  });
  // Keyed, because rows ask for the same icon after each change, and a new element lays out the whole list.
  return (
    <Show when={props.of} keyed>
      {(icon) => <>{createElement(icon, attributes())}</>}
    </Show>
  );
}
