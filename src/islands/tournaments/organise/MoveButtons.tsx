import { ArrowDown, ArrowUp } from 'lucide';
import { For, type JSX } from 'solid-js';
import { organising } from '../../../i18n/tournaments/organising';
import { Button } from '../../ui/Button';

const MOVES = [
  { step: -1, icon: ArrowUp, label: organising.rules.up },
  { step: 1, icon: ArrowDown, label: organising.rules.down },
];

interface MoveButtonsProps<Item> {
  readonly name: string;
  readonly item: Item;
  readonly order: readonly Item[];
  readonly onChange: (order: Item[]) => void;
}

/** Moves one item up or down its list. */
export function MoveButtons<Item>(props: MoveButtonsProps<Item>): JSX.Element {
  const from = (): number => props.order.indexOf(props.item);
  const canMove = (step: number): boolean => from() + step in props.order;

  function move(step: number, button: HTMLElement): void {
    if (!canMove(step)) return;
    props.onChange(props.order.toSpliced(from(), 1).toSpliced(from() + step, 0, props.item));
    // Moving an element takes the focus from it.
    queueMicrotask(() => button.focus());
  }

  return (
    <For each={MOVES}>
      {({ step, icon, label }) => (
        <Button
          data-repeats
          variant="quiet"
          icon={icon}
          label={label(props.name)}
          aria-disabled={!canMove(step)}
          onClick={({ currentTarget }) => move(step, currentTarget)}
        />
      )}
    </For>
  );
}
