import { defined } from '../../domain/defined';
import { needOf, type Need } from '../../domain/tournaments/race/needs';
import type { Pool } from '../../domain/tournaments/race/pool';
import { prospectOf, type Prospect } from '../../domain/tournaments/race/prospect';
import type { TitleRace } from '../../domain/tournaments/race/race';
import { serve } from '../serve';

export interface RaceSearch {
  load(race: TitleRace): void;
  /** For one runner of the loaded race, so that the page can show each answer as it comes. */
  prospect(runner: number, milliseconds: number): Prospect;
  need(runner: number, places: number, milliseconds: number, pool?: Pool): Need;
}

let loaded: TitleRace | undefined;

function timer(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() > deadline;
}

serve({
  load(race) {
    loaded = race;
  },
  prospect: (runner, milliseconds) => prospectOf(defined(loaded), runner, timer(milliseconds)),
  need: (runner, places, milliseconds, pool) =>
    needOf(defined(loaded), runner, places, timer(milliseconds), pool),
} satisfies RaceSearch);
