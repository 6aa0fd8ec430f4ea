import { Show, type JSX } from 'solid-js';
import { leagueRules, TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import { shapeWords as words } from '../../../i18n/tournaments/shapes';
import { ChoiceField, optionsOf } from '../choices';
import { CountField } from '../stages/CountField';
import {
  USUAL_SCREENS,
  type OptionsProps,
  type PlanOfKind,
  type StageScreens,
} from '../stages/screens';
import { RoundRobinView } from './RoundRobinView';

const LARGEST_DRAW = 999_999;

function RoundRobinOptions(props: OptionsProps<PlanOfKind<'round-robin'>>): JSX.Element {
  function fill(way: 'snake' | 'draw'): void {
    props.onChange({
      fill: way,
      drawSeed: way === 'draw' ? Math.ceil(Math.random() * LARGEST_DRAW) : undefined,
    });
  }
  return (
    <>
      <CountField
        label={words.groups}
        min={1}
        max={TOURNAMENT_LIMITS.groups}
        value={props.plan.groups}
        onChange={(groups) => props.onChange({ groups })}
      />
      <Show when={props.plan.groups > 1}>
        <ChoiceField
          label={words.fill}
          options={optionsOf(words.fills)}
          value={props.plan.fill === 'draw' ? 'draw' : 'snake'}
          onChange={fill}
        />
        <Show when={props.plan.fill === 'draw'}>
          <CountField
            label={words.drawSeed}
            min={0}
            max={LARGEST_DRAW}
            value={props.plan.drawSeed ?? 0}
            onChange={(drawSeed) => props.onChange({ drawSeed })}
          />
        </Show>
      </Show>
    </>
  );
}

export const roundRobin: StageScreens<PlanOfKind<'round-robin'>> = {
  ...USUAL_SCREENS,
  card: { picture: 'M24 7 42 20 35 41H13L6 20ZM24 7 35 41 6 20H42L13 41Z' },
  usualPlan: (scoring) => ({
    kind: 'round-robin',
    policy: 'league',
    rules: leagueRules(scoring),
    legs: 1,
    groups: 1,
    fill: 'snake',
    adjustments: [],
    rulings: [],
  }),
  Options: RoundRobinOptions,
  View: RoundRobinView,
};
