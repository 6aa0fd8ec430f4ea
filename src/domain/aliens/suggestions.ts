import { distance } from 'fastest-levenshtein';
import { foldName, tidyName } from '../text/names';
import type { Alien, AlienFace } from './alien';

const SUGGESTIONS = 4;

/** From 0 for the same name to 4 for two typos; undefined when the name is nothing like it. */
function rank(wanted: string, name: string): number | undefined {
  if (name.startsWith(wanted)) return name === wanted ? 0 : 1;
  if (name.includes(wanted)) return 2;
  const tolerance = wanted.length > 3 ? 2 : 1;
  const typos = distance(wanted, name);
  return typos <= tolerance ? 2 + typos : undefined;
}

/** The names most like one that was not found, best first. The one search that reads every name. */
export function suggestAliens(aliens: Iterable<Alien>, typed: string): AlienFace[] {
  const wanted = foldName(tidyName(typed));
  if (!wanted) return [];
  const byRank: AlienFace[][] = [];
  for (const alien of aliens) {
    const closeness = rank(wanted, foldName(alien.name));
    if (closeness === undefined) continue;
    const names = (byRank[closeness] ??= []);
    if (names.length < SUGGESTIONS) names.push({ name: alien.name, look: alien.look });
  }
  return byRank.flat().slice(0, SUGGESTIONS);
}
