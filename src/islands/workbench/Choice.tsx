import { createEffect, createSignal, Index, type JSX } from 'solid-js';
import type { Labelled } from '../../worker/workbench/views';

interface ChoiceProps<Name> {
  /** Needed unless it stands inside a label. */
  readonly label?: string;
  readonly class?: string | undefined;
  readonly options: readonly Labelled<Name>[];
  readonly value: Name;
  readonly onChoose: (name: Name) => unknown;
}

/** A select that goes back to `value` when a choice is refused. */
export function Choice<Name extends string>(props: ChoiceProps<Name>): JSX.Element {
  const [pending, setPending] = createSignal<Name>();

  function follow(select: HTMLSelectElement): void {
    createEffect(() => {
      select.selectedIndex = props.options.findIndex(
        ({ name }) => name === (pending() ?? props.value),
      );
    });
  }

  async function choose(name: Name): Promise<void> {
    setPending(() => name);
    await props.onChoose(name);
    setPending(undefined);
  }

  return (
    <select
      ref={follow}
      class={props.class}
      aria-label={props.label}
      onChange={(event) => void choose(event.currentTarget.value as Name)}
    >
      <Index each={props.options}>
        {(option) => <option value={option().name}>{option().label}</option>}
      </Index>
    </select>
  );
}
