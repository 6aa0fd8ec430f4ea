import { untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { organising } from '../../../i18n/tournaments/organising';
import { Dialog } from '../../ui/Dialog';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { roundOptions, SelectField } from '../choices';
import { useStageInView, useTournament } from '../context';
import styles from './organise.module.css';

const words = organising.dates;

export default function DatesDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { send } = useTournament();
  const { stage } = useStageInView();
  const { id, currentRound } = untrack(stage);
  const form = createForm({
    key: `dates ${id}`,
    isCommand: true,
    saved: () => ({
      firstRound: currentRound,
      date: '',
      time: '',
      place: '',
      daysBetweenRounds: 7,
      minutesBetweenMatches: 0,
    }),
    save: (_, plan) => send((service) => service.fillDates(id, plan)),
    onDone: () => props.onClose(),
  });

  return (
    <Dialog title={t.actions.dates} onClose={props.onClose}>
      <Form form={form} class={styles.form} action={words.fill}>
        <p>{words.lead}</p>
        <div class={styles.fields}>
          <SelectField
            label={words.from}
            options={roundOptions(stage().roundCount)}
            value={form.values().firstRound}
            onChange={(firstRound) => form.set({ firstRound })}
          />
          <TextField form={form} name="date" label={words.start} type="date" required />
          <NumberField form={form} name="daysBetweenRounds" label={words.days} min={0} max={365} />
          <TextField form={form} name="place" label={words.place} />
          <TextField form={form} name="time" label={words.time} type="time" />
          <NumberField
            form={form}
            name="minutesBetweenMatches"
            label={words.minutes}
            min={0}
            max={1_440}
            disabled={!form.values().time}
          />
        </div>
      </Form>
    </Dialog>
  );
}
