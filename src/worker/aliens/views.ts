import { total, type Alien, type AlienData } from '../../domain/aliens/alien';
import { scoreBy, type Criterion } from '../../domain/aliens/criterion';
import type { SortName } from '../../domain/aliens/ranking';
import type { Roster } from '../../domain/aliens/roster';
import type { Free, Guided, Idle, Miss } from '../../domain/aliens/selection';

const QUEUE_PREVIEW = 5;

export interface AlienView extends Readonly<AlienData> {
  readonly total: number;
  /** In the roster, from 0. */
  readonly position: number;
}

export interface DialView {
  readonly size: number;
  /** Missing only when the roster is empty. */
  readonly alien: AlienView | undefined;
  /** The names from `reach` places before the alien to as many after, going round the ends. */
  readonly ring: readonly string[];
}

export interface GuidedView extends Criterion {
  readonly mode: 'guided';
  readonly sort: SortName;
  readonly current: AlienView;
  readonly score: number;
  /** The current alien's place in the ranking, from 1. */
  readonly place: number;
  readonly size: number;
  readonly upcoming: readonly string[];
}

interface FreeView {
  readonly mode: 'free';
  readonly attempts: number;
  readonly current: AlienView | undefined;
  readonly miss: Miss | undefined;
}

export type SelectionView = Idle | GuidedView | FreeView;

export function alienView(roster: Roster, alien: Alien): AlienView {
  const { name, intelligence, strength, speed, endurance, used, chosen, won } = alien;
  const derived = { total: total(alien), position: roster.positionOf(alien) };
  return { name, intelligence, strength, speed, endurance, used, chosen, won, ...derived };
}

/** A position past the end, which a deletion leaves behind, shows the last alien. */
export function dialView(roster: Roster, position: number, reach: number): DialView {
  const { size, vector } = roster;
  if (size === 0) return { size, alien: undefined, ring: [] };
  const centre = Math.min(position, size - 1);
  const ring = Array.from(
    { length: 2 * reach + 1 },
    (_, index) => vector.at((centre + index - reach + reach * size) % size).name,
  );
  return { size, alien: alienView(roster, vector.at(centre)), ring };
}

export function firstOf<Item>(items: Iterable<Item>, count: number): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === count) break;
  return first;
}

export function selectionView(roster: Roster, status: Idle | Guided | Free): SelectionView {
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
        upcoming: firstOf(status.queue, QUEUE_PREVIEW).map((alien) => alien.name),
      };
  }
}
