import { For, Show, type JSX } from 'solid-js';
import styles from './Fighters.module.css';
import { star } from './shapes';

type Corner = 'left' | 'right';

interface FightersProps extends Readonly<Record<Corner, JSX.Element>> {
  /** The left one charges up; the winner strikes the loser; or the loser lies beaten. */
  readonly action: 'charge' | 'blow' | 'end' | undefined;
  readonly loser: Corner | undefined;
  /** Written in a flash over the loser. */
  readonly burst?: string | undefined;
}

/** Two figures face to face, in whatever room is left. */
export function Fighters(props: FightersProps): JSX.Element {
  return (
    <div class={styles.fighters} data-action={props.action} aria-hidden="true">
      <For each={['left', 'right'] as const}>
        {(corner) => (
          <div
            class={styles.corner}
            data-role={props.loser && (props.loser === corner ? 'loser' : 'winner')}
          >
            <div class={styles.figure}>{props[corner]}</div>
            <Show when={props.loser === corner && props.burst}>
              <svg class={styles.burst} viewBox="0 0 100 100">
                <path d={star(50, 50, 48, 30, 9)} />
                <text x="50" y="61">
                  {props.burst}
                </text>
              </svg>
            </Show>
          </div>
        )}
      </For>
    </div>
  );
}
