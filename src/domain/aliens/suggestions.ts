import { foldName, isNameTooLong, tidyName } from '../text/names';
import type { Alien } from './alien';

const SUGGESTIONS = 4;

/** The fewest letters to add, drop or change to turn one text into the other, capped at `limit + 1`. */
function distance(a: string, b: string, limit: number, from = 0, to = 0): number {
  if (Math.abs(a.length - from - (b.length - to)) > limit) return limit + 1;
  while (from < a.length && a[from] === b[to]) {
    from++;
    to++;
  }
  if (from === a.length || to === b.length) return a.length - from + (b.length - to);
  if (limit === 0) return 1;
  const change = distance(a, b, limit - 1, from + 1, to + 1);
  const drop = distance(a, b, limit - 1, from + 1, to);
  const add = distance(a, b, limit - 1, from, to + 1);
  return 1 + Math.min(change, drop, add);
}

/** From 0 for the same name to 4 for two slips; undefined when the name is nothing like it. */
function rank(wanted: string, name: string): number | undefined {
  if (name.startsWith(wanted)) return name === wanted ? 0 : 1;
  if (name.includes(wanted)) return 2;
  const tolerance = wanted.length > 3 ? 2 : 1;
  const slips = distance(wanted, name, tolerance);
  return slips <= tolerance ? 2 + slips : undefined;
}

/** The names most like one that was not found, best first. The one search that reads every name. */
export function suggestNames(aliens: Iterable<Alien>, typed: string): string[] {
  const wanted = foldName(tidyName(typed));
  if (!wanted || isNameTooLong(wanted)) return [];
  const byRank: string[][] = [];
  for (const alien of aliens) {
    const closeness = rank(wanted, foldName(alien.name));
    if (closeness === undefined) continue;
    const names = (byRank[closeness] ??= []);
    if (names.length < SUGGESTIONS) names.push(alien.name);
  }
  return byRank.flat().slice(0, SUGGESTIONS);
}
