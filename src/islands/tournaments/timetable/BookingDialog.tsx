import { createEffect, createMemo, createSignal, lazy, Show, untrack, type JSX } from 'solid-js';
import type { Booking } from '../../../domain/tournaments/match';
import { TIMETABLE_LIMITS } from '../../../domain/tournaments/timetable/constants';
import type { Timetable } from '../../../domain/tournaments/timetable/schema';
import { timetableWords as words } from '../../../i18n/tournaments/timetable';
import type { BookingOptions } from '../../../worker/tournaments/timetable/views';
import { Dialog } from '../../ui/Dialog';
import { CheckField, NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import scoreboard from '../board.module.css';
import { SelectField } from '../choices';
import { StageInViewContext, useStageInView, useTournament } from '../context';
import { matchCaption } from '../phrases';
import { MatchRow } from '../round/MatchRow';
import { troubleText } from './phrases';
import styles from './Timetable.module.css';

const MatchDialog = lazy(() => import('../organise/MatchDialog'));

interface BookingProps extends BookingOptions {
  readonly timetable: Timetable | undefined;
  readonly onClose: () => void;
}

function BookingForm(props: BookingProps): JSX.Element {
  const { send } = useTournament();
  const { id } = untrack(() => props.match);
  const form = createForm({
    key: `booking ${id}`,
    saved() {
      const { date = '', time = '', place = '', pinned = false, referee = null } = props.match;
      return { date, time, place, pinned, referee, minutes: props.minutes };
    },
    labels: { place: words.columns.court, referee: words.columns.referee },
    save({ referee, ...changes }) {
      const booking: Booking = {
        ...changes,
        ...(referee !== undefined && { referee: referee ?? undefined }),
      };
      return send((service) => service.timetable.move(id, booking));
    },
    onDone: () => props.onClose(),
  });
  const places = (): string[] => [
    ...new Set([
      ...(props.timetable?.courts.map(({ name }) => name) ?? []),
      props.match.place ?? '',
    ]),
  ];

  return (
    <Form form={form} action={words.move.save}>
      <div class={styles.fields}>
        <Show when={props.match.date ?? props.timetable?.days[0]?.date}>
          <TextField form={form} name="date" label={words.columns.date} type="date" />
        </Show>
        <TextField form={form} name="time" label={words.columns.time} type="time" />
        <SelectField
          label={words.columns.court}
          options={places().map((value) => ({ value, label: value || words.noCourt }))}
          value={form.values().place}
          onChange={(place) => form.set({ place })}
        />
        <NumberField
          form={form}
          name="minutes"
          label={words.move.minutes}
          min={1}
          max={TIMETABLE_LIMITS.minutes}
        />
        <Show when={props.referees.length > 0}>
          <SelectField
            label={words.columns.referee}
            options={[
              { value: null, label: words.move.nobody },
              ...props.referees.map((each) => ({ value: each.id, label: each.name })),
            ]}
            value={form.values().referee}
            onChange={(referee) => form.set({ referee })}
          />
        </Show>
      </div>
      <Show when={!props.match.isPlayed}>
        <CheckField form={form} name="pinned" label={words.move.keep} />
      </Show>
    </Form>
  );
}

function Content(props: BookingProps): JSX.Element {
  const { overview } = useTournament();
  const inView = useStageInView();
  const [showsOptions, setShowsOptions] = createSignal(false);
  // The controls for a result follow the stage around them, which must be this match's.
  const stage = createMemo(
    () => overview().stages.find(({ id }) => id === props.match.stage) ?? inView.stage(),
  );
  return (
    <StageInViewContext.Provider value={{ ...inView, stage }}>
      <Dialog title={matchCaption(overview(), props.match)} onClose={props.onClose}>
        <ul class={`${scoreboard.board ?? ''} ${styles.result ?? ''}`} data-board tabindex={-1}>
          <MatchRow match={props.match} locked={false} onOptions={() => setShowsOptions(true)} />
        </ul>
        <Show when={troubleText(props.match)}>{(text) => <p class="warning">{text()}</p>}</Show>
        <BookingForm {...props} />
      </Dialog>
      <Show when={showsOptions()}>
        <MatchDialog id={props.match.id} onClose={() => setShowsOptions(false)} />
      </Show>
    </StageInViewContext.Provider>
  );
}

/** One match of the timetable: its result, and where and when it is played. */
export function BookingDialog(
  props: Pick<BookingProps, 'timetable' | 'onClose'> & { readonly id: number },
): JSX.Element {
  // False once the match has gone, or is no longer to be played.
  const options = useTournament().doc.view(
    async (service) => (await service.timetable.match(props.id)) ?? false,
  );
  createEffect(() => options() === false && props.onClose());
  return (
    <Show when={options()}>
      {(shown) => <Content {...shown()} timetable={props.timetable} onClose={props.onClose} />}
    </Show>
  );
}
