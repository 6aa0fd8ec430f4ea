import { ListChecks, Network, Plus } from 'lucide';
import { lazy, onCleanup, Show, type Component, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { t } from '../../i18n/tournaments/board';
import { useMenuItems } from '../workspace/tool';
import { isPlain, useStageInView, useTournament } from './context';
import { StageParticipants, StageRules } from './stages/lazy-screens';
import { dialog, openDialog, type ToolbarDialog } from './Toolbar';

const DIALOGS: Record<ToolbarDialog, Component<{ readonly onClose: () => void }>> = {
  participants: StageParticipants,
  rules: StageRules,
  dates: lazy(() => import('./organise/DatesDialog')),
  format: lazy(() => import('./organise/FormatDialog')),
  matches: lazy(() => import('./standings/MatchesDialog')),
  addMatch: lazy(() => import('./organise/AddMatchDialog')),
};

/** The dialogs outlive the toolbar, which moves when a league gains a stage. */
export function ToolbarDialogs(): JSX.Element {
  const { overview } = useTournament();
  const { stage } = useStageInView();
  onCleanup(() => openDialog(undefined));
  useMenuItems(() => {
    const matches = { label: t.own.title, icon: ListChecks, run: () => openDialog('matches') };
    if (overview().isClassic) return [matches];
    return [
      matches,
      ...(stage().takesMatches
        ? [{ label: t.actions.addMatch, icon: Plus, run: () => openDialog('addMatch') }]
        : []),
      ...(isPlain(overview())
        ? [{ label: t.actions.addStages, icon: Network, run: () => openDialog('format') }]
        : []),
    ];
  });
  return (
    <Show when={dialog()}>
      {(name) => <Dynamic component={DIALOGS[name()]} onClose={() => openDialog(undefined)} />}
    </Show>
  );
}
