import { TOURNAMENT_LIMITS, type Scoring } from '../../../domain/tournaments/constants';
import type { StageKind, StagePlan } from '../../../domain/tournaments/stages/stage';
import { shapeWords } from '../../../i18n/tournaments/shapes';
import { stageWords } from '../../../i18n/tournaments/stages';
import { lastRank, type Qualifying } from '../stages/qualifying';
import { SCREENS } from '../stages/registry';
import type { PlanOfKind, ShapeCard } from '../stages/screens';

type OtherKind = Exclude<StageKind, 'round-robin'>;
export type ShapeId = 'league' | 'groups' | OtherKind;

/** What the organiser has changed from the usual, for each kind of stage. */
export type PlanChanges = { readonly [Kind in StageKind]?: Partial<PlanOfKind<Kind>> };

interface Wishes extends Qualifying {
  readonly count: number;
  readonly scoring: Scoring;
  readonly changes: PlanChanges;
}

interface Shape extends ShapeCard {
  readonly name: string;
  plans(wishes: Wishes): StagePlan[];
}

const USUAL_GROUP = 4;

function planOf<Kind extends StageKind>(
  kind: Kind,
  { scoring, count, changes }: Wishes,
): PlanOfKind<Kind> {
  return { ...SCREENS[kind].usualPlan(scoring, count), ...changes[kind] };
}

/** A power of two, so that those who go through fill a bracket, with groups of about four. */
function usualGroups(count: number): number {
  const groups = 2 ** Math.floor(Math.log2(Math.max(1, count / (USUAL_GROUP - 1))));
  return Math.min(groups, TOURNAMENT_LIMITS.groups);
}

function groupsThenKnockout(wishes: Wishes): StagePlan[] {
  const { count, changes } = wishes;
  const groups = changes['round-robin']?.groups ?? usualGroups(count);
  const sizes = Array.from({ length: groups }, (_, group) => Math.floor((count + group) / groups));
  const feed = { stage: 0, first: 1, last: lastRank(wishes, sizes) };
  return [
    { ...planOf('round-robin', wishes), groups },
    { ...planOf('knockout', wishes), feed },
  ];
}

function alone(kind: OtherKind): [OtherKind, Shape] {
  const name = stageWords.kinds[kind];
  return [kind, { ...SCREENS[kind].card, name, plans: (wishes) => [planOf(kind, wishes)] }];
}

const OTHER_KINDS = (Object.keys(SCREENS) as StageKind[]).filter((kind) => kind !== 'round-robin');

/** The events that "New tournament" offers, the default first. */
export const SHAPES: Record<ShapeId, Shape> = {
  league: {
    ...SCREENS['round-robin'].card,
    name: shapeWords.names.league,
    plans: ({ scoring, count }) => [SCREENS['round-robin'].usualPlan(scoring, count)],
  },
  groups: {
    picture: 'M4 6h16v15H4zM4 27h16v15H4zM8 11h8M8 16h8M8 32h8M8 37h8M20 13h12v22H20M32 24h12',
    name: shapeWords.names.groups,
    plans: groupsThenKnockout,
  },
  ...(Object.fromEntries(OTHER_KINDS.map(alone)) as Record<OtherKind, Shape>),
};

export const SHAPE_IDS = Object.keys(SHAPES) as ShapeId[];
