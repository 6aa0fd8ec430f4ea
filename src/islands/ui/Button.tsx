import type { IconNode } from 'lucide';
import { splitProps, type JSX } from 'solid-js';
import { Icon } from './Icon';

export interface ButtonProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  readonly icon?: IconNode | undefined;
  /** For a button that shows only its icon: its accessible name and its tooltip. */
  readonly label?: string;
  /** `primary` is for a screen's one main action. */
  readonly variant?: 'primary' | 'quiet' | 'danger';
}

/** With `aria-pressed`, it is a toggle that lights up. */
export function Button(props: ButtonProps): JSX.Element {
  const [own, native] = splitProps(props, ['icon', 'label', 'variant', 'class', 'children']);
  return (
    <button
      type="button"
      aria-label={own.label}
      title={own.label}
      class={`button ${own.variant ?? ''} ${own.label ? 'icon-only' : ''} ${own.class ?? ''}`}
      {...native}
    >
      <Icon of={own.icon} />
      {own.children}
    </button>
  );
}
