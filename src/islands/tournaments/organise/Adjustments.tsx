import { Trash } from 'lucide';
import { For, Show, untrack, type JSX } from 'solid-js';
import { TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import { organising } from '../../../i18n/tournaments/organising';
import { Button } from '../../ui/Button';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { Segmented } from '../../ui/Segmented';
import type { Option } from '../../ui/Select';
import { roundOptions, SelectField } from '../choices';
import { useStage, useTournament } from '../context';
import { adjustmentText } from '../phrases';
import styles from './organise.module.css';

const words = organising.adjustments;

/** A choice of its own, because a phone's number pad may have no minus sign. */
const DIRECTIONS = [
  { value: -1, label: words.deduct },
  { value: 1, label: words.award },
];

export function Adjustments(): JSX.Element {
  const { doc, overview, send } = useTournament();
  const stage = useStage('round-robin');
  const { id, currentRound } = untrack(stage);
  const entrants = doc.view((service) => service.entrants(id));
  const participants = (): Option<number>[] =>
    (entrants() ?? []).flatMap((side) =>
      side.id === undefined ? [] : [{ value: side.id, label: side.name ?? '' }],
    );

  const form = createForm({
    key: `adjustment ${id}`,
    isCommand: true,
    saved: () => ({
      participant: participants()[0]?.value ?? -1,
      direction: -1,
      points: undefined as number | undefined,
      round: currentRound,
      reason: '',
    }),
    save: (_, { direction, points = 0, ...rest }) =>
      send((service) => service.addAdjustment(id, { ...rest, points: direction * points })),
  });

  return (
    <>
      <Show when={stage().adjustments.length > 0}>
        <ul class={styles.adjustments}>
          <For each={stage().adjustments}>
            {(adjustment) => (
              <li>
                <span>{adjustmentText(overview(), adjustment)}</span>
                <Button
                  variant="quiet"
                  icon={Trash}
                  label={words.remove(adjustmentText(overview(), adjustment))}
                  onClick={() => void send((service) => service.removeAdjustment(id, adjustment))}
                />
              </li>
            )}
          </For>
        </ul>
      </Show>
      <Form form={form} class={styles.form} action={words.add}>
        <div class={styles.fields}>
          <SelectField
            label={words.participant}
            options={participants()}
            value={form.values().participant}
            onChange={(participant) => form.set({ participant })}
          />
          <SelectField
            label={words.from}
            options={roundOptions(stage().roundCount)}
            value={form.values().round}
            onChange={(round) => form.set({ round })}
          />
          <Segmented
            label={words.direction}
            options={DIRECTIONS}
            value={form.values().direction}
            onChange={(direction) => form.set({ direction })}
          />
          <NumberField
            form={form}
            name="points"
            label={words.points}
            decimals
            min={0}
            max={TOURNAMENT_LIMITS.adjustmentPoints}
          />
        </div>
        <TextField form={form} name="reason" label={words.reason} />
      </Form>
    </>
  );
}
