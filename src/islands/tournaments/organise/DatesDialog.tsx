import { createSignal, untrack, type JSX } from 'solid-js';
import { LIMITS } from '../../../domain/constants';
import type { DatePlan } from '../../../domain/tournaments/commands';
import { t } from '../../../i18n/tournaments';
import { organising } from '../../../i18n/tournaments/organising';
import { Dialog } from '../../ui/Dialog';
import { useTournament } from '../context';
import { Field, Form } from './Form';
import styles from './organise.module.css';
import { RoundField } from './RoundField';

const words = organising.dates;
const WEEKLY = 7;

export default function DatesDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { overview, send } = useTournament();
  const [plan, setPlan] = createSignal<DatePlan>({
    firstRound: untrack(overview).currentRound,
    date: '',
    daysBetweenRounds: WEEKLY,
    minutesBetweenMatches: 0,
  });
  const change = (part: Partial<DatePlan>): void => void setPlan({ ...plan(), ...part });

  async function fill(): Promise<void> {
    const chosen = plan();
    if (await send((service) => service.fillDates(chosen))) props.onClose();
  }

  return (
    <Dialog title={t.actions.dates} onClose={props.onClose}>
      <Form action={words.fill} onSubmit={fill}>
        <p>{words.lead}</p>
        <div class={styles.fields}>
          <RoundField
            label={words.from}
            round={plan().firstRound}
            onChange={(firstRound) => change({ firstRound })}
          />
          <Field label={words.start} type="date" required onValue={(date) => change({ date })} />
          <Field
            label={words.days}
            type="number"
            min={0}
            required
            value={WEEKLY}
            onValue={(days) => change({ daysBetweenRounds: Number(days) })}
          />
          <Field
            label={words.place}
            maxLength={LIMITS.nameLength}
            onValue={(place) => change({ place })}
          />
          <Field label={words.time} type="time" onValue={(time) => change({ time })} />
          <Field
            label={words.minutes}
            type="number"
            min={0}
            value={0}
            disabled={!plan().time}
            onValue={(minutes) => change({ minutesBetweenMatches: Number(minutes) })}
          />
        </div>
      </Form>
    </Dialog>
  );
}
