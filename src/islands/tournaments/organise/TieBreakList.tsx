import { ArrowDown, ArrowUp } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import {
  SCORE_TIE_BREAKS,
  TIE_BREAK_PRESETS,
  TIE_BREAKS,
  type TieBreak,
} from '../../../domain/tournaments/constants';
import { organising } from '../../../i18n/tournaments/organising';
import { Button } from '../../ui/Button';
import styles from './organise.module.css';

const words = organising.rules;
const MOVES = [
  { step: -1, icon: ArrowUp, label: words.up },
  { step: 1, icon: ArrowDown, label: words.down },
];

interface TieBreakListProps {
  readonly value: readonly TieBreak[];
  readonly scores: boolean;
  readonly onChange: (value: readonly TieBreak[]) => void;
}

/** Those in use, in their order, and then the rest. */
export function TieBreakList(props: TieBreakListProps): JSX.Element {
  const without = (tieBreak: TieBreak): TieBreak[] =>
    props.value.filter((other) => other !== tieBreak);
  const canMove = (from: number, step: number): boolean => from + step in props.value;

  /** Moving an element takes the focus from it, so it is given back. */
  function change(value: readonly TieBreak[], control: HTMLElement): void {
    props.onChange(value);
    queueMicrotask(() => control.focus());
  }

  return (
    <fieldset>
      <legend>{words.tieBreaks}</legend>
      <div class="row">
        <For each={['differenceFirst', 'headToHeadFirst'] as const}>
          {(preset) => (
            <Button
              aria-pressed={TIE_BREAK_PRESETS[preset].join() === props.value.join()}
              onClick={() => props.onChange(TIE_BREAK_PRESETS[preset])}
            >
              {words.presets[preset]}
            </Button>
          )}
        </For>
      </div>
      <ol class={styles.tieBreaks}>
        <For each={[...new Set([...props.value, ...TIE_BREAKS])]}>
          {(tieBreak, index) => (
            <li>
              <label class="check">
                <input
                  type="checkbox"
                  checked={props.value.includes(tieBreak)}
                  onChange={({ currentTarget: box }) =>
                    change(box.checked ? [...props.value, tieBreak] : without(tieBreak), box)
                  }
                />
                <span>
                  {organising.tieBreaks[tieBreak]}
                  <Show when={!props.scores && SCORE_TIE_BREAKS.includes(tieBreak)}>
                    <small> ({words.needsScores})</small>
                  </Show>
                </span>
              </label>
              <For each={props.value.includes(tieBreak) ? MOVES : []}>
                {({ step, icon, label }) => (
                  <Button
                    variant="quiet"
                    icon={icon}
                    label={label(organising.tieBreaks[tieBreak])}
                    aria-disabled={!canMove(index(), step)}
                    onClick={({ currentTarget: button }) => {
                      if (!canMove(index(), step)) return;
                      change(without(tieBreak).toSpliced(index() + step, 0, tieBreak), button);
                    }}
                  />
                )}
              </For>
            </li>
          )}
        </For>
      </ol>
      <p class={styles.hint}>{words.stillTied}</p>
    </fieldset>
  );
}
