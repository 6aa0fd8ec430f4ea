import { TOURNAMENT_LIMITS, type Scoring } from '../../../domain/tournaments/constants';
import type { StageKind, StagePlan } from '../../../domain/tournaments/stages/stage';
import type { shapeWords } from '../../../i18n/tournaments/shapes';
import { usualPlan, type PlanOfKind } from '../stages/kinds';
import { lastRank, type Qualifying } from '../stages/qualifying';

export type ShapeId = keyof typeof shapeWords.names;

/** What the organiser has changed from the usual, for each kind of stage. */
export type PlanChanges = { readonly [Kind in StageKind]?: Partial<PlanOfKind<Kind>> };

interface Wishes extends Qualifying {
  readonly count: number;
  readonly scoring: Scoring;
  readonly changes: PlanChanges;
}

interface Shape {
  /** A path on a square of 48. */
  readonly picture: string;
  plans(wishes: Wishes): StagePlan[];
}

const USUAL_GROUP = 4;

function planOf<Kind extends StageKind>(
  kind: Kind,
  { scoring, count, changes }: Wishes,
): PlanOfKind<Kind> {
  return { ...usualPlan(kind, scoring, count), ...changes[kind] };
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

/** The events that "New tournament" offers, the default first. */
export const SHAPES: Record<ShapeId, Shape> = {
  league: {
    picture: 'M24 7 42 20 35 41H13L6 20ZM24 7 35 41 6 20H42L13 41Z',
    plans: ({ scoring, count }) => [usualPlan('round-robin', scoring, count)],
  },
  groups: {
    picture: 'M4 6h16v15H4zM4 27h16v15H4zM8 11h8M8 16h8M8 32h8M8 37h8M20 13h12v22H20M32 24h12',
    plans: groupsThenKnockout,
  },
  knockout: {
    picture: 'M4 7h12v11H4M4 30h12v11H4M16 12h14v24H16M30 24h14',
    plans: (wishes) => [planOf('knockout', wishes)],
  },
  'double-elimination': {
    picture: 'M4 5h10v8H4M4 19h10v8H4M14 9h10v14H14M24 16h11v23H24M35 27h9M12 35h12v8H12',
    plans: (wishes) => [planOf('double-elimination', wishes)],
  },
  swiss: {
    picture:
      'M4 8h14M30 8h14M4 19h14M30 19h14M4 30h14M30 30h14M4 41h14M30 41h14M18 8l12 22M18 19l12 22M18 30 30 8M18 41l12-22',
    plans: (wishes) => [planOf('swiss', wishes)],
  },
};

export const SHAPE_IDS = Object.keys(SHAPES) as ShapeId[];
