import { total, type Alien, type AlienData, type AlienFace } from '../../domain/aliens/alien';
import { scoreBy, type Criterion, type SortName } from '../../domain/aliens/ranking';
import type { Roster } from '../../domain/aliens/roster';
import type {
  FreeSelection,
  GuidedSelection,
  IdleSelection,
  Miss,
} from '../../domain/aliens/selection';
import type { Fighter } from '../../domain/aliens/stored/schema';

const QUEUE_PREVIEW = 5;

export interface AlienView extends Readonly<AlienData> {
  readonly total: number;
  /** In the roster, from 0. */
  readonly position: number;
  /** Stays the same through renaming and undo. */
  readonly order: number;
}

export interface DialView {
  readonly size: number;
  /** Missing only when the roster is empty. */
  readonly alien: AlienView | undefined;
  /** The aliens from `reach` places before the alien to as many after, going round the ends. */
  readonly ring: readonly AlienFace[];
}

export interface GuidedView extends Criterion {
  readonly mode: 'guided';
  readonly sort: SortName;
  readonly current: AlienView;
  readonly score: number;
  /** The current alien's place in the ranking, from 1. */
  readonly place: number;
  readonly size: number;
  readonly upcoming: readonly AlienFace[];
}

interface FreeView {
  readonly mode: 'free';
  readonly attempts: number;
  readonly current: AlienView | undefined;
  readonly miss: Miss | undefined;
}

export type SelectionView = IdleSelection | GuidedView | FreeView;

/** Some steps on from an alien, so that the dial stays on it when others come and go. */
export interface DialPlace {
  readonly order: number;
  readonly steps: number;
}

export function alienView(roster: Roster, alien: Alien): AlienView {
  return { ...alien, total: total(alien), position: roster.positionOf(alien) };
}

export function faceOf({ name, look }: AlienFace): AlienFace {
  return { name, look };
}

/** A fighter keeps its figures, but follows its alien's name and look while that exists. */
export function withPresentFace<One extends Fighter>(
  roster: Roster,
  fighter: One,
): One & AlienFace {
  return { ...fighter, ...faceOf(roster.withOrder(fighter.order) ?? fighter) };
}

/** A deleted alien's place shows the one after it, or else the last. */
export function dialView(roster: Roster, place: DialPlace, reach: number): DialView {
  const { size, vector } = roster;
  if (size === 0) return { size, alien: undefined, ring: [] };
  const centre = Math.min(roster.positionOf(place), size - 1) + place.steps;
  const at = (position: number): Alien => vector.at(((position % size) + size) % size);
  const ring = Array.from({ length: 2 * reach + 1 }, (_, index) => at(centre + index - reach));
  return { size, alien: alienView(roster, at(centre)), ring: ring.map(faceOf) };
}

export function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

export function selectionView(
  roster: Roster,
  status: IdleSelection | GuidedSelection | FreeSelection,
): SelectionView {
  switch (status.mode) {
    case 'idle':
      return status;
    case 'free': {
      const current = status.current && alienView(roster, status.current);
      return { mode: 'free', attempts: status.attempts, current, miss: status.miss };
    }
    case 'guided':
      return {
        ...status.criterion,
        mode: 'guided',
        sort: status.sort,
        current: alienView(roster, status.current),
        score: scoreBy(status.criterion.attributes)(status.current),
        place: roster.size - status.queue.size,
        size: roster.size,
        upcoming: firstOf(status.queue, QUEUE_PREVIEW).map(faceOf),
      };
  }
}
