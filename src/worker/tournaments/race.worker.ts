import { defined } from '../../domain/defined';
import { prospectOf, type Prospect } from '../../domain/tournaments/race/prospect';
import type { Race } from '../../domain/tournaments/race/race';
import { serve } from '../serve';

export interface RaceSearch {
  load(race: Race): void;
  /** For one runner of the loaded race, so that the page can show each answer as it comes. */
  prospect(runner: number, milliseconds: number): Prospect;
}

let loaded: Race | undefined;

serve({
  load(race) {
    loaded = race;
  },
  prospect(runner, milliseconds) {
    const deadline = performance.now() + milliseconds;
    return prospectOf(defined(loaded), runner, () => performance.now() > deadline);
  },
} satisfies RaceSearch);
