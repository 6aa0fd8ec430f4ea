import { For, Show, type JSX } from 'solid-js';
import {
  isMeasurable,
  TIE_BREAKS,
  tieBreakPresets,
  type ResultKind,
  type TieBreak,
} from '../../../domain/tournaments/constants';
import { organising } from '../../../i18n/tournaments/organising';
import { Button } from '../../ui/Button';
import { MoveButtons } from './MoveButtons';
import styles from './organise.module.css';

const words = organising.rules;

interface TieBreakListProps {
  readonly value: readonly TieBreak[];
  readonly results: ResultKind;
  readonly onChange: (value: readonly TieBreak[]) => void;
}

interface OrderedChecksProps<Item> {
  readonly items: readonly Item[];
  readonly value: readonly Item[];
  readonly nameOf: (item: Item) => string;
  readonly noteOn?: (item: Item) => string | false;
  readonly onChange: (value: Item[]) => void;
}

/** Those in use, in their order, and then the other items. */
export function OrderedChecks<Item>(props: OrderedChecksProps<Item>): JSX.Element {
  function toggle(item: Item, box: HTMLInputElement): void {
    props.onChange(
      box.checked ? [...props.value, item] : props.value.filter((other) => other !== item),
    );
    // Moving an element takes the focus from it.
    queueMicrotask(() => box.focus());
  }

  return (
    <ol class={styles.tieBreaks}>
      <For each={[...new Set([...props.value, ...props.items])]}>
        {(item) => (
          <li>
            <label class="check">
              <input
                type="checkbox"
                checked={props.value.includes(item)}
                onChange={({ currentTarget }) => toggle(item, currentTarget)}
              />
              <span>
                {props.nameOf(item)}
                <Show when={props.noteOn?.(item)}>{(note) => <small> ({note()})</small>}</Show>
              </span>
            </label>
            <Show when={props.value.includes(item)}>
              <MoveButtons
                name={props.nameOf(item)}
                item={item}
                order={props.value}
                onChange={props.onChange}
              />
            </Show>
          </li>
        )}
      </For>
    </ol>
  );
}

/** Beside those in use, it offers the ones that these results can measure. */
export function TieBreakList(props: TieBreakListProps): JSX.Element {
  return (
    <fieldset>
      <legend>{words.tieBreaks}</legend>
      <div class="row">
        <For each={['differenceFirst', 'headToHeadFirst'] as const}>
          {(preset) => (
            <Button
              aria-pressed={tieBreakPresets(props.results)[preset].join() === props.value.join()}
              onClick={() => props.onChange(tieBreakPresets(props.results)[preset])}
            >
              {words.presets[preset]}
            </Button>
          )}
        </For>
      </div>
      <OrderedChecks
        items={TIE_BREAKS.filter((each) => isMeasurable(each, props.results))}
        nameOf={(tieBreak) => organising.tieBreaks[tieBreak]}
        noteOn={(tieBreak) => !isMeasurable(tieBreak, props.results) && words.unused}
        value={props.value}
        onChange={props.onChange}
      />
      <p class={styles.hint}>{words.stillTied}</p>
    </fieldset>
  );
}
