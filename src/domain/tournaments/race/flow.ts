import { defined } from '../../defined';
import type { Allocation } from './allocation';

/** The most halves that fit in `room` over so many matches, by the best mix of wins and draws. */
function capacity({ puzzle: { win, draw } }: Allocation, room: number, matches: number): number {
  let most = -1;
  for (let wins = 0; wins <= matches && wins * win <= room; wins++) {
    const affordable = draw > 0 ? Math.floor((room - wins * win) / draw) : matches;
    most = Math.max(most, 2 * wins + Math.min(matches - wins, affordable));
  }
  return most;
}

/** Passes one half along a chain of open matches to a runner who can take it, if there is one. */
function passOn(
  allocation: Allocation,
  isOpen: (match: number) => boolean,
  spare: number[],
  source: number,
): boolean {
  // A map iterates over what is added meanwhile, which makes this a breadth-first search.
  const reachedBy = new Map([[source, -1]]);
  for (const runner of reachedBy.keys()) {
    for (const match of allocation.matchesOf(runner)) {
      if (!isOpen(match) || allocation.share(match, runner) === 0) continue;
      const taker = allocation.opponent(match, runner);
      if (reachedBy.has(taker)) continue;
      reachedBy.set(taker, match);
      if (defined(spare[taker]) <= 0) continue;

      spare[taker] = defined(spare[taker]) - 1;
      spare[source] = defined(spare[source]) + 1;
      for (let at = taker; at !== source;) {
        const link = defined(reachedBy.get(at));
        allocation.give(link, at, allocation.share(link, at) + 1);
        at = allocation.opponent(link, at);
      }
      return true;
    }
  }
  return false;
}

/**
 * A maximum flow over the open matches: each hands out two halves, and no runner may take more
 * than their capacity. False proves that no results fit. True leaves results that keep within the
 * capacities, which is a solution when a win is worth two draws, and otherwise a good start.
 */
export function balance(allocation: Allocation, isOpen: (match: number) => boolean): boolean {
  const spare = allocation.runners.map((runner) => {
    const open = allocation.matchesOf(runner).filter(isOpen);
    let room = -allocation.excess(runner);
    let halves = 0;
    for (const match of open) {
      room += allocation.worth(allocation.share(match, runner));
      halves += allocation.share(match, runner);
    }
    return capacity(allocation, room, open.length) - halves;
  });
  return allocation.runners.every((runner) => {
    while (defined(spare[runner]) < 0) if (!passOn(allocation, isOpen, spare, runner)) return false;
    return true;
  });
}
