import { Index, Show, type JSX } from 'solid-js';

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
  const starts = (): number[] =>
    Array.from({ length: Math.ceil(props.total / props.size) }, (_, page) => page * props.size);
  return (
    <Show when={props.total > props.size}>
      <label class="row">
        {props.label}
        <select onChange={(event) => props.onChange(Number(event.currentTarget.value))}>
          <Index each={starts()}>
            {(start) => (
              <option value={start()} selected={start() === props.start}>
                {start() + 1}–{Math.min(start() + props.size, props.total)}
              </option>
            )}
          </Index>
        </select>
      </label>
    </Show>
  );
}
