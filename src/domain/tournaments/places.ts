import type { Progress, Tiers } from './stages/module';
import { moduleOf } from './stages/registry';
import type { Stage } from './stages/stage';
import { sourceOf } from './tournament';

/** Each stage that this one feeds takes the places of its entrants, from the best of them on. */
function tiersFrom(progress: Progress, stage: Stage): Tiers {
  const own = moduleOf(stage).tiers(stage, progress);
  const tierOf = new Map(own.flatMap((tier, index) => tier.map((id) => [id, index] as const)));
  const later = progress.tournament.stages
    .filter((other) => sourceOf(other) === stage.id)
    .map((other) => tiersFrom(progress, other));
  const movedOn = new Set(later.flat(2));
  const blocks = [
    ...later.map((tiers) => ({
      tiers,
      from: Math.min(...tiers.flat().map((id) => tierOf.get(id) ?? own.length)),
    })),
    ...own.map((tier, from) => ({ tiers: [tier.filter((id) => !movedOn.has(id))], from })),
  ];
  const placed = new Set<number>();
  return blocks
    .sort((one, other) => one.from - other.from)
    .flatMap(({ tiers }) => tiers)
    .map((tier) => tier.filter((id) => !placed.has(id) && placed.add(id)))
    .filter((tier) => tier.length > 0);
}

export interface FinalPlaces {
  /** A stage that no other feeds. Several are separate competitions, such as divisions. */
  readonly start: Stage;
  /** Shared where nothing separates: 1, 2, 3, 3, 5. */
  readonly places: readonly { readonly place: number; readonly participant: number }[];
}

/** Everyone's final place, once the whole event is over. */
export function finalPlaces(progress: Progress): FinalPlaces[] | undefined {
  const { stages } = progress.tournament;
  if (!stages.every((stage) => progress.isOver(stage))) return undefined;
  return stages
    .filter((stage) => sourceOf(stage) === undefined)
    .map((start) => {
      const places: FinalPlaces['places'][number][] = [];
      for (const tier of tiersFrom(progress, start)) {
        const place = places.length + 1;
        places.push(...tier.map((participant) => ({ place, participant })));
      }
      return { start, places };
    });
}
