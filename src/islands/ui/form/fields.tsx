import { createRenderEffect, splitProps, type JSX } from 'solid-js';
import type { FieldName } from './edits';
import type { FormState } from './Form';
import { showText, type InputAttributes } from './input';
import { NumberInput, type NumberInputProps } from './NumberInput';

type NameOf<Values, Value> = FieldName<Values> &
  { [Name in keyof Values]-?: Values[Name] extends Value ? Name : never }[keyof Values];

interface FieldProps<Values, Value> {
  readonly form: FormState<Values>;
  readonly name: NameOf<Values, Value>;
  readonly label: string;
  /** For the label that surrounds the control. */
  readonly class?: string | undefined;
}

interface Binding<Value> {
  readonly value: () => Value;
  readonly set: (value: Value) => void;
  readonly isInConflict: () => boolean;
}

const OWN_PROPS = ['form', 'name', 'label', 'class'] as const;

function bind<Values, Value>(props: FieldProps<Values, Value>): Binding<Value> {
  createRenderEffect(() => props.form.labels.set(props.name, props.label));
  return {
    value: () => props.form.values()[props.name] as Value,
    set: (value) => props.form.set({ [props.name]: value } as Partial<Values>),
    isInConflict: () => props.form.isInConflict(props.name),
  };
}

/** A line of text, or with `type` a date or a time. */
export function TextField<Values>(
  props: FieldProps<Values, string> & InputAttributes,
): JSX.Element {
  const [, native] = splitProps(props, OWN_PROPS);
  const field = bind<Values, string>(props);
  return (
    <label class={`field ${props.class ?? ''}`} data-conflict={field.isInConflict()}>
      {props.label}
      <input
        type="text"
        autocomplete="off"
        {...native}
        ref={(input) => showText(input, field.value)}
        onInput={(event) => field.set(event.currentTarget.value)}
      />
    </label>
  );
}

/** The form is not sent while this holds anything but a number in its range. */
export function NumberField<Values>(
  props: FieldProps<Values, number | undefined> & Omit<NumberInputProps, 'value' | 'onValue'>,
): JSX.Element {
  const [, rest] = splitProps(props, OWN_PROPS);
  const field = bind<Values, number | undefined>(props);

  function change(value: number | undefined, isEmpty: boolean): void {
    if (value !== undefined || (isEmpty && props.optional)) field.set(value);
    else props.form.discard([props.name]);
  }

  return (
    <label class={`field ${props.class ?? ''}`} data-conflict={field.isInConflict()}>
      {props.label}
      <NumberInput {...rest} label={props.label} value={field.value()} onValue={change} />
    </label>
  );
}

export function CheckField<Values>(props: FieldProps<Values, boolean>): JSX.Element {
  const field = bind<Values, boolean>(props);
  return (
    <label class={`check ${props.class ?? ''}`}>
      <input
        type="checkbox"
        checked={field.value()}
        onChange={(event) => field.set(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}
