import { createMemo, Index, type JSX } from 'solid-js';
import { useTournament } from './context';

interface RoundOptionsProps {
  readonly selected: number | undefined;
  readonly text: (round: number) => string;
}

/** An option for each round, whose value is its number from 0. */
export function RoundOptions(props: RoundOptionsProps): JSX.Element {
  const { overview } = useTournament();
  const count = createMemo(() => overview().roundCount);
  return (
    <Index each={Array.from({ length: count() })}>
      {(_, round) => (
        <option value={round} selected={round === props.selected}>
          {props.text(round)}
        </option>
      )}
    </Index>
  );
}
