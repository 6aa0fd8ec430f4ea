import { Show, type JSX } from 'solid-js';
import {
  leagueRules,
  MAX_LEGS,
  TOURNAMENT_LIMITS,
  type Scoring,
} from '../../../domain/tournaments/constants';
import type { StageKind, StagePlan } from '../../../domain/tournaments/stages/stage';
import {
  suggestedRounds,
  SWISS,
  SWISS_LIMITS,
} from '../../../domain/tournaments/stages/swiss/constants';
import { shapeWords as words } from '../../../i18n/tournaments/shapes';
import { Check, ChoiceField, numberOptions, optionsOf } from '../choices';
import { CountField } from './CountField';

export type PlanOfKind<Kind extends StageKind> = Extract<StagePlan, { kind: Kind }>;

interface OptionsProps<Plan> {
  readonly plan: Plan;
  readonly onChange: (changed: Partial<Plan>) => void;
}

/** What choosing a kind of stage needs: its usual plan for so many entrants, and the fields that alter it. */
interface KindChoice<Plan> {
  plan(scoring: Scoring, entrants: number): Plan;
  Options(props: OptionsProps<Plan>): JSX.Element;
}

const LARGEST_DRAW = 999_999;
export const LEG_OPTIONS = numberOptions(Array.from({ length: MAX_LEGS }, (_, index) => index + 1));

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

const KINDS: { [Kind in StageKind]: KindChoice<PlanOfKind<Kind>> } = {
  'round-robin': {
    plan: (scoring) => ({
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
  },
  knockout: {
    plan: (rules) => ({ kind: 'knockout', rules, legs: 1, singleFinal: true, playOffs: 'none' }),
    Options: KnockoutOptions,
  },
  'double-elimination': {
    plan: (rules) => ({ kind: 'double-elimination', rules, secondFinal: true }),
    Options: (props) => (
      <Check
        label={words.secondFinal}
        value={props.plan.secondFinal}
        onChange={(secondFinal) => props.onChange({ secondFinal })}
      />
    ),
  },
  swiss: {
    plan: (_, entrants) => ({ ...SWISS, rounds: suggestedRounds(entrants) }),
    Options: (props) => (
      <CountField
        label={words.rounds}
        min={1}
        max={SWISS_LIMITS.rounds}
        value={props.plan.rounds ?? 1}
        onChange={(rounds) => props.onChange({ rounds })}
      />
    ),
  },
};

export function usualPlan<Kind extends StageKind>(
  kind: Kind,
  scoring: Scoring,
  entrants: number,
): PlanOfKind<Kind> {
  return KINDS[kind].plan(scoring, entrants);
}

export function StageOptions(props: OptionsProps<StagePlan>): JSX.Element {
  return (
    <Show when={props.plan.kind} keyed>
      {(kind) => {
        // It is keyed on the kind, so the plan is of that kind.
        const choice = KINDS[kind] as KindChoice<StagePlan>;
        return <choice.Options plan={props.plan} onChange={props.onChange} />;
      }}
    </Show>
  );
}
