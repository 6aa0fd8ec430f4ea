import { Trash2 } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { TIMETABLE_LIMITS } from '../../../domain/tournaments/timetable/constants';
import type { Period } from '../../../domain/tournaments/timetable/schema';
import { shortDate } from '../../../i18n/tournaments/dates';
import { timetableWords } from '../../../i18n/tournaments/timetable';
import { Button } from '../../ui/Button';
import { CheckField, NumberField } from '../../ui/form/fields';
import type { FormState } from '../../ui/form/Form';
import { SelectField } from '../choices';
import { useTournament } from '../context';
import styles from './PlanForm.module.css';
import {
  courtsOf,
  daysOf,
  timetableOf,
  withDayAdded,
  withDayRemoved,
  type PlanValues,
} from './plan-values';
import { Box, Rows } from './Rows';

const words = timetableWords.options;

interface PlanOptionsProps {
  readonly form: FormState<PlanValues>;
  readonly canRemove: boolean;
  readonly onRemoved: () => void;
  /** Further fields, beside those for the pace. */
  readonly children: JSX.Element;
}

export function PlanOptions(props: PlanOptionsProps): JSX.Element {
  const { overview, send } = useTournament();
  const values = (): PlanValues => props.form.values();
  const set = (changes: Partial<PlanValues>): void => props.form.set(changes);
  const closures = (): PlanValues['closures'] => timetableOf(values()).closures;

  const DayField = (field: {
    readonly of: Period;
    readonly onChange: (changed: Period) => void;
  }): JSX.Element => (
    <Show when={values().days.length > 1}>
      <SelectField
        label={words.day}
        options={[
          { value: undefined, label: words.everyDay },
          ...values().days.map(({ date }, at) => ({
            value: at,
            label: date?.length === 10 ? shortDate(date) : words.dayNumber(at + 1),
          })),
        ]}
        value={field.of.day}
        onChange={(day) => field.onChange({ day })}
      />
    </Show>
  );

  async function remove(): Promise<void> {
    if (!(await send((service) => service.timetable.remove()))) return;
    props.form.discard();
    props.onRemoved();
  }

  return (
    <div class={styles.options}>
      <div class={`${styles.rows ?? ''} ${styles.pace ?? ''}`}>
        <div>
          <NumberField
            form={props.form}
            name="gap"
            label={words.gap}
            min={0}
            max={TIMETABLE_LIMITS.minutes}
          />
          <NumberField
            form={props.form}
            name="rest"
            label={words.rest}
            min={0}
            max={TIMETABLE_LIMITS.rest}
          />
          {props.children}
        </div>
        <CheckField form={props.form} name="hasReferees" label={words.referees} />
        <p class="muted">{words.blankTimes}</p>
      </div>
      <Rows
        legend={words.days}
        items={daysOf(values())}
        onChange={(days) => set({ days, start: days[0]?.from ?? '' })}
        add={[words.add.days, () => set(withDayAdded(values()))]}
        onRemove={values().days.length > 1 ? (at) => set(withDayRemoved(values(), at)) : undefined}
      >
        {(day, change) => (
          <Box
            label={timetableWords.columns.date}
            type="date"
            value={day().date}
            onValue={(date) => change({ date })}
          />
        )}
      </Rows>
      <Rows legend={words.courts} items={courtsOf(values())} onChange={(courts) => set({ courts })}>
        {(court, change) => (
          <Box
            label={words.name}
            type="text"
            value={court().name}
            onValue={(name = '') => change({ name })}
          />
        )}
      </Rows>
      <Rows
        legend={words.breaks}
        items={values().breaks}
        onChange={(breaks) => set({ breaks })}
        add={[words.add.breaks, () => set({ breaks: [...values().breaks, {}] })]}
        onRemove={(at) => set({ breaks: values().breaks.toSpliced(at, 1) })}
      >
        {(each, change) => <DayField of={each()} onChange={change} />}
      </Rows>
      <Rows
        legend={words.absences}
        items={values().absences}
        onChange={(absences) => set({ absences })}
        add={[
          words.add.absences,
          () =>
            set({
              absences: [
                ...values().absences,
                { participant: overview().participants[0]?.id ?? 0 },
              ],
            }),
        ]}
        onRemove={(at) => set({ absences: values().absences.toSpliced(at, 1) })}
      >
        {(each, change) => (
          <>
            <SelectField
              label={words.who}
              options={overview().participants.map(({ id, name }) => ({ value: id, label: name }))}
              value={each().participant}
              onChange={(participant) => change({ participant })}
            />
            <DayField of={each()} onChange={change} />
          </>
        )}
      </Rows>
      <Rows
        legend={words.closures}
        items={closures()}
        onChange={(changed) => set({ closures: changed })}
        add={[words.add.closures, () => set({ closures: [...closures(), { court: 0 }] })]}
        onRemove={(at) => set({ closures: closures().toSpliced(at, 1) })}
      >
        {(each, change) => (
          <>
            <SelectField
              label={timetableWords.columns.court}
              options={courtsOf(values()).map(({ name }, at) => ({ value: at, label: name }))}
              value={each().court}
              onChange={(court) => change({ court })}
            />
            <DayField of={each()} onChange={change} />
          </>
        )}
      </Rows>
      <Show when={props.canRemove}>
        <Button variant="danger" icon={Trash2} onClick={() => void remove()}>
          {words.removeAll}
        </Button>
      </Show>
    </div>
  );
}
