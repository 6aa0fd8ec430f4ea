import { insertionSort } from '../structures/insertion-sort';
import { mergeSort } from '../structures/merge-sort';
import { Queue } from '../structures/queue';
import type { Alien } from './alien';
import { INSERTION_SORT_LIMIT, type Attribute } from './constants';
import { scoreBy } from './criterion';
import type { Roster } from './roster';

export type SortName = 'insertion' | 'merge';

export interface Ranking {
  readonly sort: SortName;
  readonly queue: Queue<Alien>;
}

/** Queues the whole roster, best first by the sum of the attributes. The vector keeps its order. */
export function rank(roster: Roster, attributes: readonly Attribute[]): Ranking {
  const aliens = roster.vector.slice();
  const score = scoreBy(attributes);
  const sort = aliens.length <= INSERTION_SORT_LIMIT ? 'insertion' : 'merge';
  const run = sort === 'insertion' ? insertionSort : mergeSort;
  run(aliens, (a, b) => score(b) - score(a), roster.observer);

  const queue = new Queue<Alien>();
  queue.observer = roster.observer;
  for (const alien of aliens) queue.enqueue(alien);
  return { sort, queue };
}
