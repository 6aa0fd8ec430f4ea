import { createUniqueId, For, type JSX } from 'solid-js';
import type { ListPreview } from '../../../domain/tournaments/preview';
import { shapeWords as words } from '../../../i18n/tournaments/shapes';
import { SHAPE_IDS, SHAPES, type ShapeId } from './shapes';
import styles from './Start.module.css';

/** What the estimates suppose: a match and the change-over, on up to three courts. */
export const MINUTES_A_TURN = 15;

export function courtsFor(count: number): number {
  return Math.max(1, Math.min(3, Math.floor(count / 2)));
}

interface ShapeChoiceProps {
  readonly value: ShapeId;
  readonly onChange: (shape: ShapeId) => void;
  /** With a size for each shape, in order. */
  readonly preview: ListPreview;
}

export function ShapeChoice(props: ShapeChoiceProps): JSX.Element {
  const id = createUniqueId();

  function takes(index: number): string {
    const size = props.preview.sizes[index];
    if (!size) return '';
    if (!size.ok) return words.impossible;
    const { matches, rounds, turns } = size.value;
    // A Swiss round is played on all its boards at once.
    const isSwiss = SHAPE_IDS[index] === 'swiss';
    const minutes = (isSwiss ? rounds : turns) * MINUTES_A_TURN;
    const time = minutes < 60 ? words.minutes(minutes) : words.hours(Math.round(minutes / 30) / 2);
    if (isSwiss) return words.swissTakes(rounds, time, matches / rounds);
    return words.takes(matches, time, courtsFor(props.preview.entries.length));
  }

  return (
    <div class={styles.shapes} role="radiogroup" aria-label={words.label}>
      <For each={SHAPE_IDS}>
        {(shape, index) => (
          <label>
            <svg viewBox="0 0 48 48" aria-hidden="true">
              <path d={SHAPES[shape].picture} />
            </svg>
            <b>{words.names[shape]}</b>
            <small id={`${id}-${shape}`}>{takes(index())}</small>
            <input
              class="covering"
              type="radio"
              name={id}
              aria-label={words.names[shape]}
              aria-describedby={`${id}-${shape}`}
              checked={shape === props.value}
              onChange={() => props.onChange(shape)}
            />
          </label>
        )}
      </For>
    </div>
  );
}
