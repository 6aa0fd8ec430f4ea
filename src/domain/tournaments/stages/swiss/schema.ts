import * as v from 'valibot';
import { whole } from '../../match-result';
import { common, rulings } from '../head';
import {
  ABSENCES,
  COLOUR_RULES,
  COLOURS,
  PAIRING_RULES,
  REPORT_FIELDS,
  SWISS_TIE_BREAKS,
} from './constants';
import type { Reason } from './pairing/pair-round';

const colour = v.picklist(COLOURS);

/** Here the opponent who was turned down is a participant's id. */
const reason: v.GenericSchema<unknown, Reason> = v.object({
  group: v.number(),
  score: v.number(),
  whiteLeads: v.boolean(),
  colours: v.picklist(COLOUR_RULES),
  refusal: v.optional(
    v.variant('rule', [
      v.object({ opponent: whole, rule: v.literal('met'), round: whole }),
      v.object({ opponent: whole, rule: v.literal('same-colour'), colour }),
      v.object({ opponent: whole, rule: v.picklist(PAIRING_RULES), colour: v.optional(colour) }),
    ]),
  ),
});

/**
 * What a Swiss stage stores beside its entrants, who are in start order, and its matches, in which
 * home is White. The boards of a round that is not paired yet are matches with unknown sides.
 */
export const swissHead = v.object({
  ...common,
  rulings,
  kind: v.literal('swiss'),
  /** Until it is chosen or round 1 is paired, it follows the number of players. */
  rounds: v.optional(whole),
  /** By rating, the order follows the players' ratings until round 1 is paired. */
  startOrder: v.picklist(['rating', 'listed']),
  firstColour: colour,
  showsColours: v.boolean(),
  points: v.object({ win: v.number(), draw: v.number(), loss: v.number() }),
  tieBreaks: v.array(v.picklist(SWISS_TIE_BREAKS)),
  /** For how many rounds players of one club are kept apart. */
  clubsApart: whole,
  /** In any round, paired or not. Whoever has no board, bye or absence was absent for no points. */
  absences: v.array(v.object({ round: whole, participant: whole, worth: v.picklist(ABSENCES) })),
  /** Without `by`, it came from a file. */
  byes: v.array(
    v.object({ round: whole, participant: whole, by: v.optional(v.picklist(['rules', 'hand'])) }),
  ),
  /** Each board made here: by the rules if it has a reason, or else by hand. Any other came from a file. */
  pairings: v.array(
    v.object({ round: whole, white: whole, black: whole, reason: v.optional(reason) }),
  ),
  /** For the federation's report. */
  report: v.record(v.picklist(REPORT_FIELDS), v.string()),
  /** What a TRF file held that is only written back. */
  trf: v.object({
    lines: v.array(v.string()),
    /** Whom those lines mean by each start number that they hold. */
    starts: v.optional(v.array(v.object({ participant: whole, start: whole }))),
    players: v.array(
      v.object({
        participant: whole,
        sex: v.string(),
        title: v.string(),
        federation: v.string(),
        fideId: v.string(),
        birthDate: v.string(),
      }),
    ),
    unrated: v.array(v.object({ round: whole, participant: whole })),
  }),
});

declare module '../stage' {
  interface StageHeads {
    swiss: v.InferOutput<typeof swissHead>;
  }
}
