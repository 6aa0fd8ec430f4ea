import { Show, type JSX } from 'solid-js';
import type { StagePlan } from '../../../domain/tournaments/stages/stage';
import { SCREENS } from './registry';
import type { OptionsProps, StageScreens } from './screens';

export function StageOptions(props: OptionsProps<StagePlan>): JSX.Element {
  return (
    <Show when={props.plan.kind} keyed>
      {(kind) => {
        // It is keyed on the kind, so the plan is of that kind.
        const screens = SCREENS[kind] as StageScreens<StagePlan>;
        return <screens.Options plan={props.plan} onChange={props.onChange} />;
      }}
    </Show>
  );
}
