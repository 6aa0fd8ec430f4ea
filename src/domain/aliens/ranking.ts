import { insertionSort } from '../structures/sort/insertion-sort';
import { mergeSort } from '../structures/sort/merge-sort';
import { Queue } from '../structures/queue/queue';
import type { Observer } from '../structures/steps';
import type { Attributes } from './alien';
import { ATTRIBUTES, INSERTION_SORT_LIMIT, isAttribute, type Attribute } from './constants';

/** What the user asked to rank by. An attribute may be missing, or may not be one. */
export interface CriterionRequest {
  readonly by: 'one' | 'two' | 'total';
  readonly first?: string | undefined;
  readonly second?: string | undefined;
}

export interface Criterion {
  /** Aliens are ranked by the sum of these. */
  readonly attributes: readonly Attribute[];
  /** Those among them that stand in for a missing, invalid or repeated choice. */
  readonly fallbacks: readonly Attribute[];
}

function partnerFor(attribute: Attribute): Attribute {
  return attribute === 'endurance' ? 'speed' : 'endurance';
}

export function resolveCriterion(request: CriterionRequest): Criterion {
  if (request.by === 'total') return { attributes: ATTRIBUTES, fallbacks: [] };
  const given = [request.first, request.by === 'two' ? request.second : undefined];
  const valid = given.filter(isAttribute);
  const first = valid[0] ?? 'speed';
  const second = valid.find((attribute) => attribute !== first) ?? partnerFor(first);
  const attributes = request.by === 'one' ? [first] : [first, second];
  return { attributes, fallbacks: attributes.filter((attribute) => !valid.includes(attribute)) };
}

export function scoreBy(attributes: readonly Attribute[]): (alien: Attributes) => number {
  const times = (attribute: Attribute): number =>
    attributes.filter((each) => each === attribute).length;
  const [a, b, c, d] = [
    times('intelligence'),
    times('strength'),
    times('speed'),
    times('endurance'),
  ];
  // A large sort calls this millions of times, and a field is quickest when it is named.
  return (alien) =>
    a * alien.intelligence + b * alien.strength + c * alien.speed + d * alien.endurance;
}

export type SortName = 'insertion' | 'merge';

export interface Ranking<Item> {
  readonly sort: SortName;
  readonly queue: Queue<Item>;
}

/** Sorts the list in place, best first, and queues it. Ties keep their order. */
export function rank<Item>(
  aliens: Item[],
  score: (alien: Item) => number,
  observer: Observer | undefined,
): Ranking<Item> {
  const sort = aliens.length <= INSERTION_SORT_LIMIT ? 'insertion' : 'merge';
  const run = sort === 'insertion' ? insertionSort : mergeSort;
  run(aliens, (a, b) => score(b) - score(a), observer);

  const queue = new Queue<Item>();
  queue.observer = observer;
  for (const alien of aliens) queue.enqueue(alien);
  return { sort, queue };
}
