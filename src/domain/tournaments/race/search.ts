import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { defined } from '../../defined';
import { Allocation, type Puzzle } from './allocation';
import { balance } from './flow';

/** The home side's share of each match, when there is a solution. */
export type Solution = Uint8Array | 'impossible' | 'undecided';

const SEED = 20_260_314;
const WALK_STEPS_A_MATCH = 200;
/** How often the walk takes any move instead of the best, to get out of a dead end. */
const NOISE = 0.05;

function overfull(allocation: Allocation): number[] {
  return allocation.runners.filter((runner) => allocation.excess(runner) > 0);
}

/** Has a runner give up points in the match where that adds least to anyone's excess. */
function shed(allocation: Allocation, runner: number, random: () => number): void {
  const blind = random() < NOISE;
  let best = { cost: Infinity, match: -1, share: 0 };
  for (const match of allocation.matchesOf(runner)) {
    const held = allocation.share(match, runner);
    const theirs = allocation.excess(allocation.opponent(match, runner));
    for (let share = 0; share < held; share++) {
      const relief = Math.min(
        allocation.excess(runner),
        allocation.worth(held) - allocation.worth(share),
      );
      const burden = theirs + allocation.worth(2 - share) - allocation.worth(2 - held);
      const cost = random() + (blind ? 0 : Math.max(burden, 0) - Math.max(theirs, 0) - relief);
      if (cost < best.cost) best = { cost, match, share };
    }
  }
  if (best.match >= 0) allocation.give(best.match, runner, best.share);
}

/** A local search. It finds most solutions at once, and proves nothing when it finds none. */
function walk(allocation: Allocation, outOfTime: () => boolean): void {
  // A fixed seed, so that the same race always gets the same answer.
  const generator = xoroshiro128plus(SEED);
  const random = (): number => uniformFloat64(generator);
  for (
    let steps = WALK_STEPS_A_MATCH * allocation.shares.length;
    steps > 0 && !outOfTime();
    steps--
  ) {
    const runners = overfull(allocation);
    if (runners.length === 0) return;
    shed(allocation, defined(runners[Math.floor(random() * runners.length)]), random);
  }
}

/**
 * The exact search: fixes one match of a runner who is over at a time, trying a loss, a draw and a
 * win, and abandons a branch as soon as the flow shows that the open matches cannot fit.
 */
export function branchAndBound(allocation: Allocation, outOfTime: () => boolean): Solution {
  const fixed = new Uint8Array(allocation.shares.length);
  const isOpen = (match: number): boolean => !fixed[match];
  const choices: { readonly match: number; readonly runner: number; share: number }[] = [];
  for (;;) {
    if (balance(allocation, isOpen)) {
      const [runner] = overfull(allocation);
      if (runner === undefined) return allocation.shares;
      // With no open match, a runner who is over would have failed the balance.
      const match = defined(
        allocation
          .matchesOf(runner)
          .find((each) => isOpen(each) && allocation.share(each, runner) > 0),
      );
      fixed[match] = 1;
      choices.push({ match, runner, share: -1 });
    }
    while (choices.at(-1)?.share === 2) fixed[defined(choices.pop()).match] = 0;
    const choice = choices.at(-1);
    if (!choice) return 'impossible';
    if (outOfTime()) return 'undecided';
    allocation.give(choice.match, choice.runner, ++choice.share);
  }
}

/** With three points for a win this is NP-complete, hence the clock. */
export function solve(puzzle: Puzzle, outOfTime: () => boolean): Solution {
  const allocation = new Allocation(puzzle);
  if (!balance(allocation, () => true)) return 'impossible';
  walk(allocation, outOfTime);
  return overfull(allocation).length === 0
    ? allocation.shares
    : branchAndBound(allocation, outOfTime);
}
