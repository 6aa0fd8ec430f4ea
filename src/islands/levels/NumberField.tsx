import type { JSX } from 'solid-js';

interface NumberFieldProps {
  readonly label: string;
  /** As typed, so that a half-written number is left alone. */
  readonly value: string;
  readonly max: number;
  readonly onInput: (value: string) => void;
}

/** A whole number from 1. The worker judges it, so that every refusal is worded the same way. */
export function NumberField(props: NumberFieldProps): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input
        type="number"
        inputmode="numeric"
        min="1"
        max={props.max}
        value={props.value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}
