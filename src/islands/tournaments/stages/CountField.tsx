import type { JSX } from 'solid-js';
import { NumberInput, type NumberInputProps } from '../../ui/form/NumberInput';

/** A number that is part of a larger value of its form. */
export function CountField(
  props: Pick<NumberInputProps, 'label' | 'min' | 'max'> & {
    readonly value: number;
    readonly onChange: (value: number) => void;
  },
): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <NumberInput
        label={props.label}
        min={props.min}
        max={props.max}
        value={props.value}
        onValue={(value) => value !== undefined && props.onChange(value)}
      />
    </label>
  );
}
