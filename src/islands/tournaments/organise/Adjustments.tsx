import { Trash } from 'lucide';
import { createSignal, Index, Show, untrack, type JSX } from 'solid-js';
import { LIMITS } from '../../../domain/constants';
import { organising } from '../../../i18n/tournaments/organising';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { useTournament } from '../context';
import { adjustmentText } from '../phrases';
import { Field, Form } from './Form';
import styles from './organise.module.css';
import { RoundField } from './RoundField';

const words = organising.adjustments;

/** A choice of its own, because a phone's number pad may have no minus sign. */
const DIRECTIONS = [
  { value: -1, label: words.deduct },
  { value: 1, label: words.award },
];

export function Adjustments(): JSX.Element {
  const { overview, send } = useTournament();
  const [participant, setParticipant] = createSignal(0);
  const [direction, setDirection] = createSignal(-1);
  const [points, setPoints] = createSignal(0);
  const [round, setRound] = createSignal(untrack(overview).currentRound);
  const [reason, setReason] = createSignal('');

  async function add(): Promise<void> {
    const adjustment = {
      participant: participant(),
      points: direction() * points(),
      round: round(),
      reason: reason(),
    };
    if (await send((service) => service.addAdjustment(adjustment))) setReason('');
  }

  return (
    <>
      <Show when={overview().adjustments.length > 0}>
        <ul class={styles.adjustments}>
          <Index each={overview().adjustments}>
            {(adjustment, index) => (
              <li>
                <span>{adjustmentText(overview(), adjustment())}</span>
                <Button
                  variant="quiet"
                  icon={Trash}
                  label={words.remove(adjustmentText(overview(), adjustment()))}
                  onClick={() => void send((service) => service.removeAdjustment(index))}
                />
              </li>
            )}
          </Index>
        </ul>
      </Show>
      <Form action={words.add} onSubmit={add}>
        <div class={styles.fields}>
          <label class="field">
            {words.participant}
            <select onChange={(event) => setParticipant(event.currentTarget.selectedIndex)}>
              <Index each={overview().participants}>
                {(each) => <option>{each().name}</option>}
              </Index>
            </select>
          </label>
          <RoundField label={words.from} round={round()} onChange={setRound} />
          <Segmented
            label={words.direction}
            options={DIRECTIONS}
            value={direction()}
            onChange={setDirection}
          />
          <Field
            label={words.points}
            type="number"
            required
            min={0}
            step="any"
            onValue={(value) => setPoints(Number(value))}
          />
        </div>
        <Field
          label={words.reason}
          required
          maxLength={LIMITS.nameLength}
          value={reason()}
          onValue={setReason}
        />
      </Form>
    </>
  );
}
