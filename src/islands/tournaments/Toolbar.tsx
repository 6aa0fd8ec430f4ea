import { CalendarDays, ListChecks, Network, Plus, Printer, SlidersHorizontal, Users } from 'lucide';
import { createSignal, lazy, onCleanup, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../i18n/tournaments/board';
import { Button } from '../ui/Button';
import { useMenuItems } from '../workspace/tool';
import { isPlain, useStageInView, useTournament } from './context';
import { TimetableButton } from './timetable/TimetableMode';
import styles from './TournamentView.module.css';

const DIALOGS = {
  participants: lazy(() => import('./organise/ParticipantsDialog')),
  rules: lazy(() => import('./organise/RulesDialog')),
  swissRules: lazy(() => import('./swiss/SwissRulesDialog')),
  dates: lazy(() => import('./organise/DatesDialog')),
  format: lazy(() => import('./organise/FormatDialog')),
  matches: lazy(() => import('./standings/MatchesDialog')),
  addMatch: lazy(() => import('./organise/AddMatchDialog')),
};

const [open, setOpen] = createSignal<keyof typeof DIALOGS>();

export { setOpen as openDialog };

/** The dialogs outlive the toolbar, which moves when a league gains a stage. */
export function ToolbarDialogs(): JSX.Element {
  const { overview } = useTournament();
  const { stage } = useStageInView();
  onCleanup(() => setOpen(undefined));
  useMenuItems(() => {
    const matches = { label: t.own.title, icon: ListChecks, run: () => setOpen('matches') };
    if (overview().isClassic) return [matches];
    return [
      matches,
      ...(stage().takesMatches
        ? [{ label: t.actions.addMatch, icon: Plus, run: () => setOpen('addMatch') }]
        : []),
      ...(isPlain(overview())
        ? [{ label: t.actions.addStages, icon: Network, run: () => setOpen('format') }]
        : []),
    ];
  });
  return (
    <Show when={open()}>
      {(name) => <Dynamic component={DIALOGS[name()]} onClose={() => setOpen(undefined)} />}
    </Show>
  );
}

export function Toolbar(): JSX.Element {
  const { overview, print } = useTournament();
  const { stage } = useStageInView();
  return (
    <div class={`${styles.toolbar ?? ''} screen-only`}>
      <Button variant="quiet" icon={Users} onClick={() => setOpen('participants')}>
        {t.actions.participants}
      </Button>
      <Show when={!isPlain(overview())}>
        <Button variant="quiet" icon={Network} onClick={() => setOpen('format')}>
          {t.actions.format}
        </Button>
      </Show>
      <Show when={!overview().isClassic}>
        <Button
          variant="quiet"
          icon={SlidersHorizontal}
          onClick={() => setOpen(stage().kind === 'swiss' ? 'swissRules' : 'rules')}
        >
          {t.actions.rules}
        </Button>
        <Button variant="quiet" icon={CalendarDays} onClick={() => setOpen('dates')}>
          {t.actions.dates}
        </Button>
        <TimetableButton />
      </Show>
      <Button variant="quiet" icon={Printer} onClick={() => print()}>
        {t.actions.print}
      </Button>
    </div>
  );
}
