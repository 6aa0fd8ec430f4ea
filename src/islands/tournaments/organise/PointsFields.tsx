import { For, type JSX } from 'solid-js';
import { TOURNAMENT_LIMITS, type TableRules } from '../../../domain/tournaments/constants';
import { organising } from '../../../i18n/tournaments/organising';
import { Button } from '../../ui/Button';
import { NumberField } from '../../ui/form/fields';
import type { FormState } from '../../ui/form/Form';
import styles from './organise.module.css';

const words = organising.rules;

const POINT_PRESETS = [
  { label: words.pointPresets.football, points: { win: 3, draw: 1, loss: 0 } },
  { label: words.pointPresets.chess, points: { win: 1, draw: 0.5, loss: 0 } },
];

/** What a win, a draw and a loss are worth. */
export function PointsFields(props: {
  readonly form: FormState<TableRules['points']>;
}): JSX.Element {
  return (
    <fieldset>
      <legend>{words.points}</legend>
      <div class={styles.thirds}>
        <For each={['win', 'draw', 'loss'] as const}>
          {(result) => (
            <NumberField
              form={props.form}
              name={result}
              label={words[result]}
              decimals
              min={0}
              max={TOURNAMENT_LIMITS.points}
            />
          )}
        </For>
      </div>
      <div class="row">
        <For each={POINT_PRESETS}>
          {({ label, points }) => <Button onClick={() => props.form.set(points)}>{label}</Button>}
        </For>
      </div>
    </fieldset>
  );
}
