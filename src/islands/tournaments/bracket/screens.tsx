import { lazy, Show, type JSX } from 'solid-js';
import { shapeWords as words } from '../../../i18n/tournaments/shapes';
import { numberOptions } from '../../ui/Select';
import { Check, ChoiceField, optionsOf } from '../choices';
import {
  USUAL_SCREENS,
  type OptionsProps,
  type PlanOfKind,
  type StageScreens,
} from '../stages/screens';

const View = lazy(() => import('./BracketView'));

function KnockoutOptions(props: OptionsProps<PlanOfKind<'knockout'>>): JSX.Element {
  return (
    <>
      <ChoiceField
        label={words.playOffs}
        options={optionsOf(words.playOffKinds)}
        value={props.plan.playOffs}
        onChange={(playOffs) => props.onChange({ playOffs })}
      />
      <ChoiceField
        label={words.tieLegs}
        options={numberOptions([1, 2] as const)}
        value={props.plan.legs}
        onChange={(legs) => props.onChange({ legs })}
      />
      <Show when={props.plan.legs === 2}>
        <Check
          label={words.singleFinal}
          value={props.plan.singleFinal}
          onChange={(singleFinal) => props.onChange({ singleFinal })}
        />
      </Show>
    </>
  );
}

export const knockout: StageScreens<PlanOfKind<'knockout'>> = {
  ...USUAL_SCREENS,
  card: { picture: 'M4 7h12v11H4M4 30h12v11H4M16 12h14v24H16M30 24h14' },
  usualPlan: (rules) => ({ kind: 'knockout', rules, legs: 1, singleFinal: true, playOffs: 'none' }),
  Options: KnockoutOptions,
  View,
};

export const doubleElimination: StageScreens<PlanOfKind<'double-elimination'>> = {
  ...USUAL_SCREENS,
  card: { picture: 'M4 5h10v8H4M4 19h10v8H4M14 9h10v14H14M24 16h11v23H24M35 27h9M12 35h12v8H12' },
  usualPlan: (rules) => ({ kind: 'double-elimination', rules, secondFinal: true }),
  Options: (props) => (
    <Check
      label={words.secondFinal}
      value={props.plan.secondFinal}
      onChange={(secondFinal) => props.onChange({ secondFinal })}
    />
  ),
  View,
};
