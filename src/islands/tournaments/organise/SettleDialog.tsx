import { Dices } from 'lucide';
import { For, untrack, type JSX } from 'solid-js';
import { organising } from '../../../i18n/tournaments/organising';
import { stageWords } from '../../../i18n/tournaments/stages';
import type { Named } from '../../../worker/tournaments/views/overview';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { useTournament } from '../context';
import { MoveButtons } from './MoveButtons';
import styles from './organise.module.css';

const words = organising.ties;

interface SettleDialogProps {
  readonly stage: number;
  readonly tied: readonly Named[];
  readonly onClose: () => void;
}

/** The last resort: the organiser orders those whom no tie-break separates, and says why. */
export default function SettleDialog(props: SettleDialogProps): JSX.Element {
  const { send } = useTournament();
  const { stage, tied } = untrack(() => ({ ...props }));
  const ids = tied.map(({ id }) => id);
  const nameOf = (wanted: number): string => tied.find(({ id }) => id === wanted)?.name ?? '';
  const form = createForm({
    key: `ruling ${stage} ${ids.join()}`,
    isCommand: true,
    saved: () => ({ order: ids, reason: '' }),
    save: (_, ruling) => send((service) => service.settleTie(stage, ruling)),
    onDone: () => props.onClose(),
  });

  function drawLots(): void {
    const lots = ids
      .map((id) => ({ id, lot: Math.random() }))
      .sort((one, other) => one.lot - other.lot);
    form.set({ order: lots.map(({ id }) => id), reason: words.reasons.lots });
  }

  return (
    <Dialog title={stageWords.settle} onClose={props.onClose}>
      <Form form={form} class={styles.form} action={organising.save}>
        <div class="row">
          <Button icon={Dices} onClick={drawLots}>
            {words.drawLots}
          </Button>
        </div>
        <fieldset>
          <legend>{words.order}</legend>
          <ol class={styles.tieBreaks}>
            <For each={form.values().order}>
              {(id, index) => (
                <li>
                  <b>
                    {index() + 1}. {nameOf(id)}
                  </b>
                  <MoveButtons
                    name={nameOf(id)}
                    item={id}
                    order={form.values().order}
                    onChange={(order) => form.set({ order })}
                  />
                </li>
              )}
            </For>
          </ol>
        </fieldset>
        <TextField
          form={form}
          name="reason"
          label={organising.adjustments.reason}
          placeholder={`${words.reasons.fairPlay}…`}
        />
      </Form>
    </Dialog>
  );
}
