import { createElement, type IconNode } from 'lucide';
import type { JSX } from 'solid-js';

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
  return <>{props.of && createElement(props.of, attributes())}</>;
}
