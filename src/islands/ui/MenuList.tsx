import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom';
import type { IconNode } from 'lucide';
import { For, onCleanup, onMount, type JSX } from 'solid-js';
import { Button } from './Button';
import { onWindow } from './events';
import styles from './MenuList.module.css';

export interface MenuItem {
  readonly label: string;
  readonly icon?: IconNode;
  readonly disabled?: boolean;
  readonly run: () => unknown;
}

interface MenuListProps {
  readonly button: HTMLElement;
  readonly items: readonly MenuItem[];
  readonly onClose: () => void;
}

async function place(list: HTMLElement, button: HTMLElement): Promise<void> {
  const { x, y } = await computePosition(button, list, {
    strategy: 'fixed',
    placement: 'bottom-end',
    middleware: [offset(4), flip(), shift({ padding: 8, crossAxis: true })],
  });
  list.style.translate = `${x}px ${y}px`;
}

export default function MenuList(props: MenuListProps): JSX.Element {
  function closeAndRefocus(): void {
    props.button.focus();
    props.onClose();
  }

  function attach(list: HTMLElement): void {
    onMount(() => {
      const { button } = props;
      onCleanup(autoUpdate(button, list, () => void place(list, button)));
      list.querySelector<HTMLElement>('button:enabled')?.focus({ preventScroll: true });
    });
    onWindow('pointerdown', (event) => {
      const path = event.composedPath();
      if (!path.includes(list) && !path.includes(props.button)) props.onClose();
    });
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const items = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
    const at = items.findIndex((item) => item === document.activeElement);
    // The list is elsewhere in the page, so tabbing out of it goes on from its button.
    if (event.key === 'Tab' && !items[at + (event.shiftKey ? -1 : 1)]) return closeAndRefocus();
    const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to !== undefined) items.at(to)?.focus();
    else if (event.key === 'Escape') closeAndRefocus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function choose(item: MenuItem): void {
    closeAndRefocus();
    item.run();
  }

  return (
    <div ref={attach} class={styles.menu} data-menu on:keydown={onKeyDown}>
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
    </div>
  );
}
