import type { JSX } from 'solid-js';
import styles from './Palette.module.css';

interface RadioTileProps {
  /** The radio group that it belongs to. */
  readonly group: string;
  readonly label: string;
  readonly shortcut?: string | undefined;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
  readonly onPointerDown?: (event: PointerEvent) => void;
  readonly children: JSX.Element;
}

/** A tile that is a native radio underneath. Pressing the chosen one chooses it again. */
export function RadioTile(props: RadioTileProps): JSX.Element {
  return (
    <label
      class={styles.choice}
      title={props.shortcut ? `${props.label} (${props.shortcut})` : props.label}
      onPointerDown={(event) => props.onPointerDown?.(event)}
    >
      {props.children}
      <input
        type="radio"
        class="covering"
        name={props.group}
        aria-label={props.label}
        aria-keyshortcuts={props.shortcut}
        checked={props.isChosen}
        onClick={() => props.onChoose()}
      />
    </label>
  );
}
