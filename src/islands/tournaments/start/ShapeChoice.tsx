import { createUniqueId, For, type JSX } from 'solid-js';
import type { ListPreview } from '../../../domain/tournaments/preview';
import { shapeWords as words } from '../../../i18n/tournaments/shapes';
import { courtsFor, MINUTES_A_TURN } from './estimate';
import { SHAPE_IDS, SHAPES, type ShapeId } from './shapes';
import styles from './Start.module.css';

interface ShapeChoiceProps {
  readonly value: ShapeId;
  readonly onChange: (shape: ShapeId) => void;
  /** With a size for each shape, in order. */
  readonly preview: ListPreview;
}

export function ShapeChoice(props: ShapeChoiceProps): JSX.Element {
  const id = createUniqueId();

  function takes(shape: ShapeId, index: number): string {
    const size = props.preview.sizes[index];
    if (!size) return '';
    if (!size.ok) return words.impossible;
    const { matches, rounds, turns } = size.value;
    const { hasBoards } = SHAPES[shape];
    const minutes = (hasBoards ? rounds : turns) * MINUTES_A_TURN;
    const time = minutes < 60 ? words.minutes(minutes) : words.hours(Math.round(minutes / 30) / 2);
    if (hasBoards) return words.takesOnBoards(rounds, time, matches / rounds);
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
            <b>{SHAPES[shape].name}</b>
            <small id={`${id}-${shape}`}>{takes(shape, index())}</small>
            <input
              class="covering"
              type="radio"
              name={id}
              aria-label={SHAPES[shape].name}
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
