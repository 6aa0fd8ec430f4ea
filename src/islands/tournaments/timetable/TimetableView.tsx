import {
  ArrowLeft,
  Ban,
  Grid3x3,
  Hourglass,
  List as ListIcon,
  Printer,
  Projector,
  UserRoundX,
  type IconNode,
} from 'lucide';
import { createEffect, createSignal, For, onMount, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { timetableWords as words } from '../../../i18n/tournaments/timetable';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import { PageSelect } from '../choices';
import { useTournament } from '../context';
import { openDisplay } from '../hall/address';
import { BookingDialog } from './BookingDialog';
import { DayDialog, type Mishap } from './DayDialog';
import { Grid } from './Grid';
import { List } from './List';
import { Figures, Troubles } from './Outlook';
import { PlanForm } from './PlanForm';
import { createPlanning, PlanProgress, type Planning } from './planner';
import styles from './Timetable.module.css';

const MISHAPS: readonly [Mishap, IconNode][] = [
  ['delay', Hourglass],
  ['absence', UserRoundX],
  ['closure', Ban],
];

function Matches(props: {
  readonly isList: boolean;
  readonly planning: Planning;
  readonly onOpen: (id: number) => void;
}): JSX.Element {
  const { doc } = useTournament();
  const [first, setFirst] = createSignal(0);
  const grid = doc.view(async (service) =>
    props.isList ? undefined : service.timetable.grid(first()),
  );
  const list = doc.view(async (service) =>
    props.isList ? service.timetable.list(first()) : undefined,
  );
  return (
    <>
      <Show when={grid() ?? list()}>
        {(part) => (
          <PageSelect
            label={words.part}
            total={part().total}
            size={part().perPart}
            start={first()}
            onChange={setFirst}
          />
        )}
      </Show>
      <Show when={grid()}>
        {(shown) => <Grid grid={shown()} moved={props.planning.moved()} onOpen={props.onOpen} />}
      </Show>
      <Show when={list()}>
        {(shown) => <List matches={shown().rows} moved={props.planning.moved()} />}
      </Show>
    </>
  );
}

interface TimetableViewProps {
  readonly hidden: boolean;
  /** Whether an undo has left a tournament that can have no timetable. */
  readonly isGone: boolean;
  readonly onBack: () => void;
}

export default function TimetableView(props: TimetableViewProps): JSX.Element {
  const { doc, print } = useTournament();
  const summary = doc.view((service) => service.timetable.summary());
  const planning = createPlanning();
  const [shape, setShape] = createSignal<'grid' | 'list'>('grid');
  const [showsOptions, setShowsOptions] = createSignal(false);
  const [mishap, setMishap] = createSignal<Mishap>();
  const [opened, setOpened] = createSignal<{ id: number }>();
  endOnBack(() => props.onBack());
  createEffect(() => props.isGone && props.onBack());

  function show(wanted: 'grid' | 'list'): void {
    setShowsOptions(false);
    setShape(wanted);
  }

  return (
    <div class={styles.view} hidden={props.hidden} data-long={showsOptions()}>
      <div class={styles.head}>
        <Button
          ref={(button) => onMount(() => button.focus())}
          class="screen-only"
          icon={ArrowLeft}
          onClick={() => props.onBack()}
        >
          {words.back}
        </Button>
        <h2>{t.actions.timetable}</h2>
        <div class="row screen-only">
          <Button icon={Grid3x3} aria-pressed={shape() === 'grid'} onClick={() => show('grid')}>
            {words.grid}
          </Button>
          <Button icon={ListIcon} aria-pressed={shape() === 'list'} onClick={() => show('list')}>
            {words.list}
          </Button>
          <Button
            variant="quiet"
            icon={Printer}
            onClick={() => print(summary()?.timetable && 'timetable')}
          >
            {t.actions.print}
          </Button>
          <Button variant="quiet" icon={Projector} onClick={() => openDisplay(doc.status().id)}>
            {t.actions.display}
          </Button>
        </div>
      </div>
      <Show when={summary()}>
        {(known) => (
          <>
            <PlanForm
              summary={known()}
              planning={planning}
              showsOptions={showsOptions()}
              onOptions={setShowsOptions}
            />
            <div class={styles.status}>
              <Show
                when={planning.progress() === undefined || mishap()}
                fallback={<PlanProgress planning={planning} />}
              >
                <Show
                  when={known().timetable}
                  fallback={
                    <p>
                      {words.form.lead(known().open)}{' '}
                      {known().booked > 0 && <b>{words.form.replaces(known().booked)}</b>}
                    </p>
                  }
                >
                  <Figures summary={known()} />
                </Show>
              </Show>
              <Show when={known().timetable && known().open > 0 && !showsOptions()}>
                <div class="row screen-only">
                  <For each={MISHAPS}>
                    {([kind, icon]) => (
                      <Button icon={icon} onClick={() => setMishap(kind)}>
                        {words.day[kind]}
                      </Button>
                    )}
                  </For>
                </div>
              </Show>
            </div>
            <Show when={!showsOptions() && shape()} keyed>
              {(shown) => (
                <Matches
                  isList={shown === 'list'}
                  planning={planning}
                  onOpen={(id) => setOpened({ id })}
                />
              )}
            </Show>
            <Troubles summary={known()} planning={planning} />
            <Show when={mishap()} keyed>
              {(kind) => (
                <DayDialog
                  mishap={kind}
                  summary={known()}
                  planning={planning}
                  onClose={() => setMishap(undefined)}
                />
              )}
            </Show>
            <Show when={opened()} keyed>
              {({ id }) => (
                <BookingDialog
                  id={id}
                  timetable={known().timetable}
                  onClose={() => setOpened(undefined)}
                />
              )}
            </Show>
          </>
        )}
      </Show>
    </div>
  );
}
