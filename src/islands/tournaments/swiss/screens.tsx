import { lazy } from 'solid-js';
import {
  suggestedRounds,
  SWISS,
  SWISS_LIMITS,
} from '../../../domain/tournaments/stages/swiss/constants';
import { shapeWords as words } from '../../../i18n/tournaments/shapes';
import { CountField } from '../stages/CountField';
import type { PlanOfKind, StageScreens } from '../stages/screens';

export const swiss: StageScreens<PlanOfKind<'swiss'>> = {
  card: {
    picture:
      'M4 8h14M30 8h14M4 19h14M30 19h14M4 30h14M30 30h14M4 41h14M30 41h14M18 8l12 22M18 19l12 22M18 30 30 8M18 41l12-22',
    hint: words.swissOrder,
    hasOnlyOutcomes: true,
    hasBoards: true,
  },
  usualPlan: (_, entrants) => ({ ...SWISS, rounds: suggestedRounds(entrants) }),
  Options: (props) => (
    <CountField
      label={words.rounds}
      min={1}
      max={SWISS_LIMITS.rounds}
      value={props.plan.rounds ?? 1}
      onChange={(rounds) => props.onChange({ rounds })}
    />
  ),
  View: lazy(() => import('./SwissView')),
  RulesDialog: lazy(() => import('./SwissRulesDialog')),
  ParticipantsDialog: lazy(() => import('./Attendance')),
  PrintView: lazy(() => import('./SwissPrintView')),
};
