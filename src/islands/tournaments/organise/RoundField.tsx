import type { JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments';
import { RoundOptions } from '../RoundOptions';

interface RoundFieldProps {
  readonly label: string;
  readonly round: number;
  readonly onChange: (round: number) => void;
}

export function RoundField(props: RoundFieldProps): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <select onChange={(event) => props.onChange(Number(event.currentTarget.value))}>
        <RoundOptions selected={props.round} text={t.round.numbered} />
      </select>
    </label>
  );
}
