import * as v from 'valibot';
import { TIE_BREAKS, type TableRules } from '../../constants';
import { whole } from '../../match-result';
import { common, rulings, scoringEntries } from '../head';

const tableRules: v.GenericSchema<unknown, TableRules> = v.object({
  ...scoringEntries,
  points: v.object({ win: v.number(), draw: v.number(), loss: v.number() }),
  rankBy: v.picklist(['points', 'points-per-match']),
  tieBreaks: v.array(v.picklist(TIE_BREAKS)),
});

export const roundRobinHead = v.object({
  ...common,
  kind: v.literal('round-robin'),
  /** Classic is a whole tournament, in which rounds are played in order and only outcomes kept. */
  policy: v.picklist(['classic', 'league']),
  rules: tableRules,
  legs: whole,
  groups: whole,
  fill: v.picklist(['snake', 'draw', 'hand']),
  /** The same seed gives the same draw. */
  drawSeed: v.optional(whole),
  /** Whether it ends with the matches that it has, although not everyone has met. */
  isFinished: v.optional(v.boolean()),
  /** What a sheet called its rounds, such as a day, by round. */
  roundNames: v.optional(v.record(v.string(), v.string())),
  /** `round` is the first whose table shows it. */
  adjustments: v.array(
    v.object({ participant: whole, points: v.number(), round: whole, reason: v.string() }),
  ),
  rulings,
});
