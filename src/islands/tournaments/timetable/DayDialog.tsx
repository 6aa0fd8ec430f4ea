import { Match, Switch, untrack, type JSX } from 'solid-js';
import { TIMETABLE_LIMITS } from '../../../domain/tournaments/timetable/constants';
import type { ClockTime } from '../../../domain/tournaments/timetable/schema';
import { timetableWords } from '../../../i18n/tournaments/timetable';
import type { TimetableSummary } from '../../../worker/tournaments/timetable/views';
import { Dialog } from '../../ui/Dialog';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { refuse } from '../../ui/toasts';
import { SelectField } from '../choices';
import { useTournament } from '../context';
import { turnOptions } from './phrases';
import { PlanProgress, type Planning } from './planner';

const words = timetableWords.day;

export type Mishap = 'delay' | 'closure' | 'absence';

interface Values {
  readonly from: ClockTime | undefined;
  readonly minutes: number;
  readonly court: number;
  readonly participant: number;
  readonly until: string;
}

interface DayDialogProps {
  readonly mishap: Mishap;
  readonly summary: TimetableSummary;
  readonly planning: Planning;
  readonly onClose: () => void;
}

/** Asks about something that has gone wrong on the day, and replans what has not started. */
export function DayDialog(props: DayDialogProps): JSX.Element {
  const { overview } = useTournament();
  const { mishap: kind } = untrack(() => ({ ...props }));

  async function save(
    _: unknown,
    { from, minutes, court, participant, until }: Values,
  ): Promise<boolean> {
    if (kind === 'delay') return props.planning.run({ kind, from, minutes });
    if (kind === 'closure')
      return props.planning.run({ kind, from, court, until: until || undefined });
    if (!until) refuse(words.needsArrival);
    return !!until && props.planning.run({ kind, from, participant, until });
  }

  const form = createForm<Values>({
    key: `timetable ${kind}`,
    isCommand: true,
    saved: () => ({
      from: props.summary.nextTurn,
      minutes: 10,
      court: 0,
      participant: overview().participants[0]?.id ?? 0,
      until: '',
    }),
    save,
    onDone: () => props.onClose(),
  });
  const { values, set } = form;

  function close(): void {
    props.planning.cancel();
    props.onClose();
  }

  return (
    <Dialog title={words[kind]} onClose={close}>
      <Form form={form} action={words.replan}>
        <Switch>
          <Match when={kind === 'delay'}>
            <NumberField
              form={form}
              name="minutes"
              label={words.minutes}
              min={1}
              max={TIMETABLE_LIMITS.minutes}
            />
          </Match>
          <Match when={kind === 'closure'}>
            <SelectField
              label={timetableWords.columns.court}
              options={
                props.summary.timetable?.courts.map(({ name }, at) => ({
                  value: at,
                  label: name,
                })) ?? []
              }
              value={values().court}
              onChange={(court) => set({ court })}
            />
            <TextField form={form} name="until" label={words.reopens} type="time" />
          </Match>
          <Match when={kind === 'absence'}>
            <SelectField
              label={words.who}
              options={overview().participants.map(({ id, name }) => ({ value: id, label: name }))}
              value={values().participant}
              onChange={(participant) => set({ participant })}
            />
            <TextField form={form} name="until" label={words.arrives} type="time" />
          </Match>
        </Switch>
        <SelectField
          label={timetableWords.form.from}
          options={turnOptions(props.summary)}
          value={values().from}
          onChange={(from) => set({ from })}
        />
        <p class="muted">{words.hint}</p>
        <PlanProgress planning={props.planning} />
      </Form>
    </Dialog>
  );
}
