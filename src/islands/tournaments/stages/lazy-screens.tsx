import { lazy, type Component } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { StagePlan } from '../../../domain/tournaments/stages/stage';
import { useStageInView } from '../context';
import type { StageScreens } from './screens';

type Screens = Omit<StageScreens<StagePlan>, 'card' | 'usualPlan' | 'Options'>;

/** A screen of the stage in view. The registry loads with it, since a league opens without it. */
function lazyScreen<Props extends object>(
  pick: (screens: Screens) => Component<Props>,
): Component<Props> {
  return lazy(async () => {
    const { SCREENS } = await import('./registry');
    const Screen: Component<Props> = (props) => {
      const { stage } = useStageInView();
      return <Dynamic component={pick(SCREENS[stage().kind])} {...props} />;
    };
    return { default: Screen };
  });
}

export const StageScreen = lazyScreen(({ View }) => View);
export const StageRules = lazyScreen(({ RulesDialog }) => RulesDialog);
export const StageParticipants = lazyScreen(({ ParticipantsDialog }) => ParticipantsDialog);
export const StagePrintView = lazyScreen(({ PrintView }) => PrintView);
