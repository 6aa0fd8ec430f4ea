import { createUniqueId, Index, type JSX } from 'solid-js';
import styles from './CheckColumns.module.css';

interface ChoicesProps {
  readonly question: string;
  readonly options: readonly string[];
  readonly chosen: number;
  readonly onChoose: (option: number) => void;
}

/** One plain question, with its answers in view. */
export function Choices(props: ChoicesProps): JSX.Element {
  const name = createUniqueId();
  return (
    <fieldset class={styles.choices}>
      <legend>{props.question}</legend>
      <Index each={props.options}>
        {(option, at) => (
          <label class="check">
            <input
              type="radio"
              name={name}
              checked={at === props.chosen}
              onChange={() => props.onChoose(at)}
            />
            {option()}
          </label>
        )}
      </Index>
    </fieldset>
  );
}
