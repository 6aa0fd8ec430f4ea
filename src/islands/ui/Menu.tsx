import { createSignal, lazy, Show, type JSX } from 'solid-js';
import { Portal } from 'solid-js/web';
import { Button, type ButtonProps } from './Button';
import type { MenuItem } from './MenuList';

export type { MenuItem };

const MenuList = lazy(() => import('./MenuList'));

interface MenuProps extends Pick<ButtonProps, 'icon' | 'label' | 'variant' | 'class' | 'children'> {
  readonly items: readonly MenuItem[];
}

/** A button that reveals further actions. */
export function Menu(props: MenuProps): JSX.Element {
  const [opener, setOpener] = createSignal<HTMLElement>();
  return (
    <>
      <Button
        icon={props.icon}
        label={props.label}
        variant={props.variant}
        class={props.class}
        aria-expanded={opener() !== undefined}
        onClick={({ currentTarget }) => setOpener((open) => (open ? undefined : currentTarget))}
      >
        {props.children}
      </Button>
      <Show when={opener()} keyed>
        {(button) => (
          // Outside any panel that would clip it, but inside whatever covers the page.
          <Portal mount={button.closest('dialog, :fullscreen, main') ?? document.body}>
            <MenuList button={button} items={props.items} onClose={() => setOpener(undefined)} />
          </Portal>
        )}
      </Show>
    </>
  );
}
