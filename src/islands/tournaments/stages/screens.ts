import { lazy, type Component, type JSX } from 'solid-js';
import type { Scoring } from '../../../domain/tournaments/constants';
import type { StageKind, StagePlan } from '../../../domain/tournaments/stages/stage';

export type PlanOfKind<Kind extends StageKind> = Extract<StagePlan, { kind: Kind }>;

export interface OptionsProps<Plan> {
  readonly plan: Plan;
  readonly onChange: (changed: Partial<Plan>) => void;
}

/** A shape of event in "New tournament". */
export interface ShapeCard {
  /** A path on a square of 48. */
  readonly picture: string;
  /** Said under the names, when their order is not the seeding. */
  readonly hint?: string;
  readonly hasOnlyOutcomes?: boolean;
  /** Every match of a round is played at once, each on its own board. */
  readonly hasBoards?: boolean;
}

/** All that the page shows for one kind of stage. Each part finds its stage with `useStage`. */
export interface StageScreens<Plan> {
  readonly card: ShapeCard;
  usualPlan(scoring: Scoring, entrants: number): Plan;
  /** The fields that alter a plan. */
  Options(props: OptionsProps<Plan>): JSX.Element;
  readonly View: Component;
  readonly RulesDialog: Component<{ readonly onClose: () => void }>;
  readonly ParticipantsDialog: Component<{ readonly onClose: () => void }>;
  readonly PrintView: Component<{ readonly isForTimetable: boolean; readonly onBack: () => void }>;
}

/** For a kind that has none of its own. */
export const USUAL_SCREENS = {
  RulesDialog: lazy(() => import('../organise/RulesDialog')),
  ParticipantsDialog: lazy(() => import('../organise/ParticipantsDialog')),
  PrintView: lazy(() => import('../print/PrintView')),
};
