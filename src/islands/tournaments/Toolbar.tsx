import { CalendarDays, Network, Printer, SlidersHorizontal, Users } from 'lucide';
import { createSignal, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/tournaments/board';
import { Button } from '../ui/Button';
import { isPlain, useTournament } from './context';
import { TimetableButton } from './timetable/TimetableMode';
import styles from './TournamentView.module.css';

export type ToolbarDialog = 'participants' | 'rules' | 'dates' | 'format' | 'matches' | 'addMatch';

export const [dialog, openDialog] = createSignal<ToolbarDialog>();

export function Toolbar(): JSX.Element {
  const { overview, print } = useTournament();
  return (
    <div class={`${styles.toolbar ?? ''} screen-only`}>
      <Button variant="quiet" icon={Users} onClick={() => openDialog('participants')}>
        {t.actions.participants}
      </Button>
      <Show when={!isPlain(overview())}>
        <Button variant="quiet" icon={Network} onClick={() => openDialog('format')}>
          {t.actions.format}
        </Button>
      </Show>
      <Show when={!overview().isClassic}>
        <Button variant="quiet" icon={SlidersHorizontal} onClick={() => openDialog('rules')}>
          {t.actions.rules}
        </Button>
        <Button variant="quiet" icon={CalendarDays} onClick={() => openDialog('dates')}>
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
