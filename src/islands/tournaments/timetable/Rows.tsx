import { Plus, X } from 'lucide';
import { Index, Show, type Accessor, type JSX } from 'solid-js';
import type { Period } from '../../../domain/tournaments/timetable/schema';
import { timetableWords } from '../../../i18n/tournaments/timetable';
import { Button } from '../../ui/Button';
import { showText } from '../../ui/form/input';
import styles from './PlanForm.module.css';

const words = timetableWords.options;

interface BoxProps {
  readonly label: string;
  readonly type: 'text' | 'date' | 'time';
  readonly value: string | undefined;
  readonly onValue: (value: string | undefined) => void;
}

/** A field of one item of a list. */
export function Box(props: BoxProps): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input
        type={props.type}
        autocomplete="off"
        ref={(input) => showText(input, () => props.value ?? '')}
        onInput={(event) => props.onValue(event.currentTarget.value || undefined)}
      />
    </label>
  );
}

interface RowsProps<Item> {
  readonly legend: string;
  readonly items: readonly Item[];
  readonly onChange: (items: Item[]) => void;
  readonly add?: readonly [label: string, run: () => void];
  readonly onRemove?: ((at: number) => void) | undefined;
  /** The fields that come before the two times. */
  readonly children: (
    item: Accessor<Item>,
    change: (changed: Partial<Item>) => void,
  ) => JSX.Element;
}

/** A list of things that each run from one time to another. */
export function Rows<Item extends Period>(props: RowsProps<Item>): JSX.Element {
  return (
    <fieldset class={styles.rows}>
      <legend>{props.legend}</legend>
      <Index each={props.items}>
        {(item, at) => {
          const change = (changed: Partial<Item> | Period): void =>
            props.onChange(props.items.with(at, { ...item(), ...changed }));
          return (
            <div role="group" aria-label={`${props.legend}: ${at + 1}`}>
              {props.children(item, change)}
              <Box
                label={words.from}
                type="time"
                value={item().from}
                onValue={(from) => change({ from })}
              />
              <Box
                label={words.to}
                type="time"
                value={item().to}
                onValue={(to) => change({ to })}
              />
              <Show when={props.onRemove}>
                <Button
                  variant="quiet"
                  icon={X}
                  label={words.remove}
                  onClick={() => props.onRemove?.(at)}
                />
              </Show>
            </div>
          );
        }}
      </Index>
      <Show when={props.add}>
        <Button icon={Plus} onClick={() => props.add?.[1]()}>
          {props.add?.[0]}
        </Button>
      </Show>
    </fieldset>
  );
}
