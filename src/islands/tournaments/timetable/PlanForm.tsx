import { SlidersHorizontal, WandSparkles } from 'lucide';
import { createSignal, Show, type JSX } from 'solid-js';
import { TIMETABLE_LIMITS } from '../../../domain/tournaments/timetable/constants';
import type { ClockTime } from '../../../domain/tournaments/timetable/schema';
import { timetableWords } from '../../../i18n/tournaments/timetable';
import type { TimetableSummary } from '../../../worker/tournaments/timetable/views';
import { Button } from '../../ui/Button';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { refuse } from '../../ui/toasts';
import { SelectField } from '../choices';
import { useTournament } from '../context';
import { turnOptions } from './phrases';
import styles from './PlanForm.module.css';
import type { Planning } from './planner';
import { PlanOptions } from './PlanOptions';
import { timetableOf, valuesOf, type PlanValues } from './plan-values';

const words = timetableWords.form;
const { days, courts, breaks, closures, absences } = timetableWords.options;

interface PlanFormProps {
  readonly summary: TimetableSummary;
  readonly planning: Planning;
  readonly showsOptions: boolean;
  readonly onOptions: (showsOptions: boolean) => void;
}

/** The three things that a plan needs, and behind a button all that it can take. */
export function PlanForm(props: PlanFormProps): JSX.Element {
  const { overview } = useTournament();
  const [chosen, choose] = createSignal<ClockTime>();
  const from = (): ClockTime | undefined =>
    props.summary.starts.find(
      ({ date, time }) => time === chosen()?.time && date === chosen()?.date,
    ) ?? props.summary.nextTurn;
  let kind: 'plan' | 'mend' = 'plan';

  async function save(_: unknown, values: PlanValues): Promise<boolean> {
    const timetable = timetableOf(values);
    const missing =
      (timetable.days.some((day) => !day.from) && words.needsStart) ||
      (timetable.breaks.some((each) => !each.from && !each.to) && words.needsTimes);
    if (missing) refuse(missing);
    return (
      !missing &&
      props.planning.run({ kind, timetable, from: props.summary.hasBegun ? from() : undefined })
    );
  }

  const form = createForm<PlanValues>({
    key: 'timetable',
    isCommand: true,
    saved: () => valuesOf(props.summary.timetable, overview().participants.length),
    labels: { days, courts, breaks, closures, absences },
    save,
    onDone() {
      choose(undefined);
      props.onOptions(false);
    },
  });

  return (
    <Form form={form} class={`${styles.form ?? ''} screen-only`}>
      <div class={styles.essentials}>
        <NumberField
          form={form}
          name="courtCount"
          label={words.courts}
          min={1}
          max={TIMETABLE_LIMITS.courts}
        />
        <TextField form={form} name="start" label={words.start} type="time" />
        <NumberField
          form={form}
          name="minutes"
          label={words.minutes}
          min={1}
          max={TIMETABLE_LIMITS.minutes}
        />
        <div class="row">
          <Button
            type="submit"
            variant="primary"
            icon={WandSparkles}
            onClick={() => (kind = 'plan')}
          >
            {words.plan}
          </Button>
          <Button
            icon={SlidersHorizontal}
            aria-expanded={props.showsOptions}
            onClick={() => props.onOptions(!props.showsOptions)}
          >
            {words.options}
          </Button>
          <Show when={props.summary.timetable && form.isChanged()}>
            <Button type="submit" onClick={() => (kind = 'mend')}>
              {words.apply}
            </Button>
          </Show>
        </div>
      </div>
      <Show when={props.showsOptions}>
        <PlanOptions
          form={form}
          canRemove={props.summary.timetable !== undefined}
          onRemoved={() => props.onOptions(false)}
        >
          <Show when={props.summary.hasBegun && props.summary.open > 0}>
            <SelectField
              label={words.from}
              options={turnOptions(props.summary)}
              value={from()}
              onChange={choose}
            />
          </Show>
        </PlanOptions>
      </Show>
    </Form>
  );
}
