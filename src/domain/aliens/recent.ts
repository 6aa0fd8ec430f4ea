import type { Alien } from './alien';
import type { Roster } from './roster';

/** Far more than the page lists, and few enough that the file stays within its limit. */
const MOST_WRITTEN = 100;

export const wasUsed = (alien: Alien): boolean => alien.lastUse > 0;

export const latestFirst = (a: Alien, b: Alien): number => b.lastUse - a.lastUse;

/** The aliens that were used most recently, the latest last. */
export function usedAliens(roster: Roster): Alien[] {
  return roster.vector.slice().filter(wasUsed).sort(latestFirst).slice(0, MOST_WRITTEN).reverse();
}

/** For a roster that is being read: makes this the latest alien used. Says whether it exists. */
export function markUsed(roster: Roster, name: string): boolean {
  const alien = roster.get(name);
  if (alien) alien.lastUse = ++roster.clock;
  return alien !== undefined;
}
