import { contentLines } from '../text/lines';
import type { Alien } from './alien';
import type { Roster } from './roster';

export const wasUsed = (alien: Alien): boolean => alien.lastUse > 0;

export const latestFirst = (a: Alien, b: Alien): number => b.lastUse - a.lastUse;

/** ADN.txt has no room for when aliens were used: these are their names, the latest last. */
export function writeRecent(roster: Roster): string {
  const used = roster.vector.slice().filter(wasUsed).sort(latestFirst).reverse();
  return used.map((alien) => alien.name).join('\n');
}

/** For a roster that has just been read. Names that it lacks are ignored. */
export function readRecent(roster: Roster, text: string): void {
  for (const line of contentLines(text)) {
    const alien = roster.get(line.text);
    if (alien) alien.lastUse = ++roster.clock;
  }
}
