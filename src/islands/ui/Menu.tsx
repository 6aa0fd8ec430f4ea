import type { IconNode } from 'lucide';
import { createSignal, createUniqueId, For, onCleanup, Show, type JSX } from 'solid-js';
import { Button, type ButtonProps } from './Button';
import styles from './Menu.module.css';

export interface MenuItem {
  readonly label: string;
  readonly icon?: IconNode;
  readonly disabled?: boolean;
  readonly run: () => unknown;
}

interface MenuProps extends Pick<ButtonProps, 'icon' | 'label' | 'variant' | 'class' | 'children'> {
  readonly items: readonly MenuItem[];
}

const MARGIN = 8;

/** Below the button where there is room, and never off the screen. */
function place(list: HTMLElement, button: HTMLElement): void {
  const anchor = button.getBoundingClientRect();
  const left = Math.max(MARGIN, anchor.right - list.offsetWidth);
  const top = Math.min(anchor.bottom + 4, innerHeight - list.offsetHeight - MARGIN);
  list.style.translate = `${left}px ${Math.max(MARGIN, top)}px`;
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const at = items.findIndex((item) => item === document.activeElement);
  const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  items.at(to)?.focus();
}

/** A button that reveals further actions, on the browser's own popover. */
export function Menu(props: MenuProps): JSX.Element {
  const id = createUniqueId();
  const [isOpen, setIsOpen] = createSignal(false);
  let button: HTMLButtonElement | undefined;
  let list: HTMLDivElement | undefined;
  let frame = 0;
  onCleanup(() => cancelAnimationFrame(frame));

  function toggle(event: ToggleEvent): void {
    if (!setIsOpen(event.newState === 'open')) return;
    frame = requestAnimationFrame(() => {
      if (list && button) place(list, button);
      list?.querySelector<HTMLElement>('button:enabled')?.focus();
    });
  }

  function choose(item: MenuItem): void {
    list?.hidePopover();
    item.run();
  }

  return (
    <>
      <Button
        ref={(element) => (button = element)}
        popovertarget={id}
        icon={props.icon}
        label={props.label}
        variant={props.variant}
        class={props.class}
      >
        {props.children}
      </Button>
      <div
        ref={(element) => (list = element)}
        id={id}
        popover="auto"
        class={styles.menu}
        on:beforetoggle={toggle}
        onKeyDown={moveFocus}
      >
        <Show when={isOpen()}>
          <For each={props.items}>
            {(item) => (
              <Button
                variant="quiet"
                icon={item.icon}
                disabled={item.disabled}
                onClick={() => choose(item)}
              >
                {item.label}
              </Button>
            )}
          </For>
        </Show>
      </div>
    </>
  );
}
