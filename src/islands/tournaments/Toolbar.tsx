import { CalendarDays, Printer, SlidersHorizontal, Users } from 'lucide';
import { createSignal, lazy, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../i18n/tournaments';
import { Button } from '../ui/Button';
import { useTournament } from './context';
import styles from './TournamentView.module.css';

const DIALOGS = {
  participants: lazy(() => import('./organise/ParticipantsDialog')),
  rules: lazy(() => import('./organise/RulesDialog')),
  dates: lazy(() => import('./organise/DatesDialog')),
};

interface ToolbarProps {
  readonly printRef: (button: HTMLButtonElement) => void;
  readonly onPrint: () => void;
}

export function Toolbar(props: ToolbarProps): JSX.Element {
  const { overview } = useTournament();
  const [open, setOpen] = createSignal<keyof typeof DIALOGS>();
  return (
    <div class={styles.toolbar}>
      <Button variant="quiet" icon={Users} onClick={() => setOpen('participants')}>
        {t.actions.participants}
      </Button>
      <Show when={overview().rules === 'league'}>
        <Button variant="quiet" icon={SlidersHorizontal} onClick={() => setOpen('rules')}>
          {t.actions.rules}
        </Button>
        <Button variant="quiet" icon={CalendarDays} onClick={() => setOpen('dates')}>
          {t.actions.dates}
        </Button>
      </Show>
      <Button ref={props.printRef} variant="quiet" icon={Printer} onClick={() => props.onPrint()}>
        {t.actions.print}
      </Button>
      <Show when={open()}>
        {(name) => <Dynamic component={DIALOGS[name()]} onClose={() => setOpen(undefined)} />}
      </Show>
    </div>
  );
}
