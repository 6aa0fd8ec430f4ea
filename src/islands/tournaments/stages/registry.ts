import type { StageKind } from '../../../domain/tournaments/stages/stage';
import { doubleElimination, knockout } from '../bracket/screens';
import { roundRobin } from '../round/screens';
import { swiss } from '../swiss/screens';
import type { PlanOfKind, StageScreens } from './screens';

export const SCREENS: { readonly [Kind in StageKind]: StageScreens<PlanOfKind<Kind>> } = {
  'round-robin': roundRobin,
  knockout,
  'double-elimination': doubleElimination,
  swiss,
};
