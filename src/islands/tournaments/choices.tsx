import { Show, type JSX } from 'solid-js';
import { t } from '../../i18n/tournaments/board';
import { Segmented } from '../ui/Segmented';
import { Select, type Option, type SelectProps } from '../ui/Select';
import styles from './choices.module.css';

type ChoiceProps<Value> = SelectProps<Value> & { readonly label: string };

export function optionsOf<Value extends string>(
  labels: Readonly<Record<Value, string>>,
): Option<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}

export function roundOptions(count: number, text = t.round.numbered): Option<number>[] {
  return Array.from({ length: count }, (_, value) => ({ value, label: text(value) }));
}

export function SelectField<Value>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <Select {...props} />
    </label>
  );
}

/** A few choices, all in view, under their label. */
export function ChoiceField<Value>(props: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="field">
      <span class={styles.label} aria-hidden="true">
        {props.label}
      </span>
      <Segmented {...props} />
    </div>
  );
}

export function Check(props: {
  readonly label: string;
  readonly value: boolean;
  readonly onChange: (value: boolean) => void;
}): JSX.Element {
  return (
    <label class={`check ${styles.check ?? ''}`}>
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface PageSelectProps {
  readonly label: string;
  readonly total: number;
  readonly size: number;
  /** The first item of the page, from 0. */
  readonly start: number;
  readonly onChange: (start: number) => void;
}

/** Chooses among ranges such as 1–20 and 21–30. It shows nothing when one range holds all. */
export function PageSelect(props: PageSelectProps): JSX.Element {
  const pages = (): Option<number>[] =>
    Array.from({ length: Math.ceil(props.total / props.size) }, (_, page) => {
      const value = page * props.size;
      return { value, label: `${value + 1}–${Math.min(value + props.size, props.total)}` };
    });
  return (
    <Show when={props.total > props.size}>
      <label class="row">
        {props.label}
        <Select
          label={props.label}
          options={pages()}
          value={props.start}
          onChange={props.onChange}
        />
      </label>
    </Show>
  );
}
