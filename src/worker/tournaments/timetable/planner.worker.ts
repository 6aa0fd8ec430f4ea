import { plan, type PlanRequest } from '../../../domain/tournaments/timetable/plan';
import type { Tournament } from '../../../domain/tournaments/tournament';
import { serve } from '../../serve';

export interface Planner {
  plan(
    tournament: Tournament,
    request: PlanRequest,
    onProgress: (share: number) => void,
  ): ReturnType<typeof plan>;
}

/** Each report is a message to the page, so the small ones are dropped. */
const LEAST_STEP = 0.02;

serve({
  plan(tournament, request, onProgress) {
    let told = 0;
    return plan(tournament, request, (share) => {
      if (Math.abs(share - told) >= LEAST_STEP) onProgress((told = share));
    });
  },
} satisfies Planner);
