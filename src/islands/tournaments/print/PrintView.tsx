import { ArrowLeft, Printer } from 'lucide';
import { createSignal, lazy, onMount, Show, untrack, type Component, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../../i18n/tournaments/board';
import { analysis } from '../../../i18n/tournaments/analysis';
import { stageWords } from '../../../i18n/tournaments/stages';
import { t as swiss } from '../../../i18n/tournaments/swiss/board';
import type { StageView } from '../../../worker/tournaments/views/overview';
import type { Printed } from '../../../worker/tournaments/views/sheets';
import { endOnBack } from '../../ui/back';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/Segmented';
import { Check, PageSelect, type Option } from '../choices';
import {
  isBracket,
  useStageInView,
  useTournament,
  type SheetKind,
  type SwissSheetKind,
} from '../context';
import styles from './PrintView.module.css';
import { Brackets, Lists, Round, Schedule, Tables, type SheetProps } from './sheets';

const words = analysis.print;

const SwissSheet = lazy(() => import('../swiss/SwissSheet'));

const swissSheet =
  (kind: SwissSheetKind): Component<SheetProps> =>
  (props) => <SwissSheet kind={kind} blank={props.blank} />;

const SHEETS: Record<SheetKind, Component<SheetProps>> = {
  timetable: lazy(() => import('../timetable/TimetableSheet')),
  schedule: Schedule,
  round: Round,
  table: Tables,
  bracket: Brackets,
  courts: (props) => <Lists {...props} kind="courts" />,
  teams: (props) => <Lists {...props} kind="teams" />,
  slips: (props) => <Lists {...props} kind="slips" />,
  'swiss-board': swissSheet('board'),
  'swiss-name': swissSheet('name'),
  'swiss-all': swissSheet('all'),
  'swiss-category': swissSheet('category'),
  'swiss-club': swissSheet('club'),
  'swiss-cross': swissSheet('cross'),
};

const WITH_RESULTS: readonly SheetKind[] = [
  'schedule',
  'round',
  'bracket',
  'courts',
  'teams',
  'swiss-board',
];

function likeliest(stage: StageView): SheetKind {
  if (stage.kind === 'swiss') return stage.isOver ? 'swiss-all' : 'swiss-board';
  return isBracket(stage) ? 'bracket' : 'schedule';
}

/** Shows a sheet as it will be printed. The controls above it are left off the paper. */
export default function PrintView(props: {
  readonly sheet: SheetKind | undefined;
  readonly onBack: () => void;
}): JSX.Element {
  const { overview } = useTournament();
  const { stage, round } = useStageInView();
  const [sheet, setSheet] = createSignal(
    untrack(
      () =>
        props.sheet ??
        (overview().hasTimetable && stage().kind !== 'swiss' ? 'timetable' : likeliest(stage())),
    ),
  );
  const [first, setFirst] = createSignal(0);
  const [parts, setParts] = createSignal<Printed<unknown>>();
  const [blank, setBlank] = createSignal(false);
  endOnBack(() => props.onBack());

  function sheets(): Option<SheetKind>[] {
    const { stages, isClassic, finalPlaces, participants } = overview();
    const isSwiss = stage().kind === 'swiss';
    const { orders } = swiss.pairings;
    const { views } = swiss.standings;
    const offered: [boolean, SheetKind, string][] = [
      [overview().hasTimetable, 'timetable', t.actions.timetable],
      [isSwiss, 'swiss-board', orders.board],
      [isSwiss, 'swiss-name', orders.name],
      [isSwiss, 'swiss-all', views.all],
      [isSwiss && participants.some(({ category }) => category), 'swiss-category', views.category],
      [isSwiss && participants.some(({ club }) => club), 'swiss-club', views.club],
      [isSwiss, 'swiss-cross', views.cross],
      [!isSwiss, 'schedule', words.schedule],
      [!isSwiss, 'round', t.round.numbered(round())],
      [
        !isSwiss && (!!finalPlaces || stages.some(({ kind }) => kind === 'round-robin')),
        'table',
        t.views.table,
      ],
      [stages.some(isBracket), 'bracket', stageWords.bracket.name],
      [!isClassic && !isSwiss, 'courts', words.courts],
      [!isClassic && !isSwiss, 'teams', words.teams],
      [!isClassic, 'slips', words.slips],
    ];
    return offered.filter(([isOffered]) => isOffered).map(([, value, label]) => ({ value, label }));
  }

  function choose(wanted: SheetKind): void {
    setParts(undefined);
    setFirst(0);
    setSheet(wanted);
  }

  return (
    <div class={styles.view}>
      <div class={`${styles.controls ?? ''} screen-only`}>
        <Button
          ref={(button) => onMount(() => button.focus())}
          icon={ArrowLeft}
          onClick={() => props.onBack()}
        >
          {words.back}
        </Button>
        <Button variant="primary" icon={Printer} onClick={() => print()}>
          {t.actions.print}
        </Button>
        <Segmented label={words.sheet} options={sheets()} value={sheet()} onChange={choose} />
      </div>
      <div class={`${styles.controls ?? ''} screen-only`}>
        <Show when={parts()}>
          {(known) => (
            <PageSelect
              label={words.part}
              total={known().total}
              size={known().perPart}
              start={first()}
              onChange={setFirst}
            />
          )}
        </Show>
        <Show when={WITH_RESULTS.includes(sheet()) && overview().started}>
          <Check label={words.blank} value={blank()} onChange={setBlank} />
        </Show>
      </div>
      <div
        class={styles.sheet}
        data-sheet={sheet()}
        style={{ '--participants': overview().participants.length }}
      >
        <Dynamic component={SHEETS[sheet()]} blank={blank()} first={first()} onParts={setParts} />
      </div>
    </div>
  );
}
