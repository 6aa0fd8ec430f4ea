import { defined } from '../../../defined';
import type { Match } from '../../match';
import { UNPLAYED } from '../../match-result';
import type { Pair } from '../../table/table';
import { memoised } from '../../tournament';
import type { RoundRobin } from '../stage';
import { withMatches } from './fixtures';
import { groupsOf, type Group } from './groups';
import { generate, pairKey } from './schedule';

/** A season so far lists only some of its matches. These are the ones that a whole one also has. */

/** In the rounds of a whole schedule, each at the ground of whoever has had it less. */
function missingIn({ slots, rounds }: Group, legs: number): Pair[][] {
  const count = slots.length;
  const hosted = new Uint16Array(count * count);
  const times = ({ home, away }: Pair): number => defined(hosted[home * count + away]);
  const host = (pair: Pair): Pair => {
    hosted[pair.home * count + pair.away] = times(pair) + 1;
    return pair;
  };
  rounds.flat().forEach(host);
  return generate('berger', count, legs).map((round) =>
    round.flatMap((pair) => {
      const turned = { home: pair.away, away: pair.home };
      if (times(pair) + times(turned) >= legs) return [];
      return [host(times(turned) < times(pair) ? turned : pair)];
    }),
  );
}

/** A result replaces a match in its list, but only a new stage has other pairings. */
export const missingFixtures = memoised((stage: RoundRobin): number => {
  if (stage.isFinished) return 0;
  return groupsOf(stage).reduce((sum, { slots: { length }, rounds }) => {
    const met = new Map<number, number>();
    for (const pair of rounds.flat())
      met.set(pairKey(pair, length), (met.get(pairKey(pair, length)) ?? 0) + 1);
    const counted = [...met.values()].reduce((all, times) => all + Math.min(times, stage.legs), 0);
    return sum + (stage.legs * length * (length - 1)) / 2 - counted;
  }, 0);
});

/** Each goes in the first round after the listed ones in which both sides are free. */
export function withMissingFixtures(stage: RoundRobin, newId: () => number): RoundRobin {
  const added = groupsOf(stage).flatMap((group) => {
    const busy: Set<number>[] = [];
    return missingIn(group, stage.legs)
      .flat()
      .map(({ home, away }): Match => {
        const free = busy.findIndex((playing) => !playing.has(home) && !playing.has(away));
        const at = free < 0 ? busy.push(new Set()) - 1 : free;
        defined(busy[at]).add(home).add(away);
        const sides = { home: defined(group.slots[home]), away: defined(group.slots[away]) };
        return { id: newId(), round: stage.roundCount + at, ...sides, result: UNPLAYED };
      });
  });
  return withMatches(stage, [...stage.matches, ...added]);
}
