import * as v from 'valibot';
import { BEST_OF, RESULT_KINDS, SPORTS, type Scoring } from '../constants';
import { slotSchema } from '../match';
import { whole } from '../match-result';

/** What the stored shapes of the kinds of stage are made from. */

export const scoringEntries = {
  results: v.picklist(RESULT_KINDS),
  sport: v.picklist(SPORTS),
  bestOf: v.picklist(BEST_OF),
  forfeitScore: whole,
};
const scoring: v.GenericSchema<unknown, Scoring> = v.object(scoringEntries);

export const common = {
  id: whole,
  /** Without one, a stage is called by its kind. */
  name: v.optional(v.string()),
  /** The ranks of an earlier stage that fill it. Without a feed, it holds participants. */
  feed: v.optional(v.object({ stage: whole, first: whole, last: whole })),
  rules: scoring,
  /** In seed order. A match belongs to the group of its sides, which is 0 where there is one. */
  entrants: v.array(v.object({ slot: slotSchema, group: whole })),
  roundCount: whole,
};

/** The organiser's order, best first, for participants whom nothing else separates. */
export const rulings = v.array(v.object({ order: v.array(whole), reason: v.string() }));
