import { createSignal, Index, type JSX } from 'solid-js';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

export interface SelectProps<Value> {
  /** The accessible name. Needed unless the select is inside a `label`. */
  readonly label?: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  /**
   * If it returns a promise, the choice is shown until that settles. Then `value` is shown again,
   * so a refused choice is taken back.
   */
  readonly onChange: (value: Value) => unknown;
  readonly class?: string | undefined;
}

export function numberOptions<Value extends number>(values: readonly Value[]): Option<Value>[] {
  return values.map((value) => ({ value, label: String(value) }));
}

/** A native select over any JSON values. */
export function Select<Value>(props: SelectProps<Value>): JSX.Element {
  const [pending, setPending] = createSignal<Option<Value>>();
  const isChosen = (value: Value): boolean =>
    JSON.stringify(value) === JSON.stringify((pending() ?? props).value);

  function choose(index: number): void {
    const option = props.options[index];
    const changing = option && props.onChange(option.value);
    if (!(changing instanceof Promise)) return;
    setPending(option);
    void changing.finally(() => setPending(undefined));
  }

  return (
    <select
      class={props.class}
      aria-label={props.label}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      <Index each={props.options}>
        {(option) => <option selected={isChosen(option().value)}>{option().label}</option>}
      </Index>
    </select>
  );
}
