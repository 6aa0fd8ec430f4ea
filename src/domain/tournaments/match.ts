import * as v from 'valibot';
import { resultSchema, scoreSchema, whole } from './match-result';

/** Who takes a side of a match. All but a participant and a bye are worked out on reading. */
export const slotSchema = v.variant('kind', [
  v.object({ kind: v.literal('participant'), id: whole }),
  /** A tie goes by the id of its first match. */
  v.object({ kind: v.picklist(['winner', 'loser']), tie: whole }),
  /** Places and ranks count from 1. A rank is over the whole stage: all group winners come first. */
  v.object({ kind: v.literal('place'), stage: whole, group: whole, place: whole }),
  v.object({ kind: v.literal('rank'), stage: whole, rank: whole }),
  /** Nobody, and somebody whom nothing names yet, as on a board that is not paired. */
  v.object({ kind: v.picklist(['bye', 'unknown']) }),
]);

export type Slot = Readonly<v.InferOutput<typeof slotSchema>>;

const bookingSchema = v.object({
  /** `YYYY-MM-DD` and `HH:MM`, on the pitch's own clock. */
  date: v.optional(v.string()),
  time: v.optional(v.string()),
  /** That clock's offset from UTC, where it is known. */
  zone: v.optional(v.string()),
  place: v.optional(v.string()),
  minutes: v.optional(whole),
  /** A new plan leaves it where it is. */
  pinned: v.optional(v.boolean()),
  /** A participant's id. */
  referee: v.optional(whole),
});

export type Booking = Readonly<v.InferOutput<typeof bookingSchema>>;

export const BRACKETS = ['main', 'winners', 'losers', 'grand'] as const;

/** What a tie is played for: its sides will finish between these places, were the bracket full. */
const stakeSchema = v.object({ bracket: v.picklist(BRACKETS), best: whole, worst: whole });

export type Stake = Readonly<v.InferOutput<typeof stakeSchema>>;

export const matchSchema = v.object({
  /** Unique in the tournament, and kept through every edit but a new draw. */
  id: whole,
  round: whole,
  home: slotSchema,
  away: slotSchema,
  /** As entered. `Progress` says how it counts. */
  result: resultSchema,
  /** The participants whose result it is, where the slots alone do not fix them. */
  playedBy: v.optional(scoreSchema),
  booking: v.optional(bookingSchema),
  /** On the first match of a tie. */
  stake: v.optional(stakeSchema),
  /** On a second leg or a second final: the first match of its tie. */
  follows: v.optional(whole),
});

export type Match = Readonly<v.InferOutput<typeof matchSchema>>;

export const BYE: Slot = { kind: 'bye' };

export function participantSlot(id: number): Slot {
  return { kind: 'participant', id };
}

/** Equal for equal slots. */
export function slotKey(slot: Slot): number | string {
  switch (slot.kind) {
    case 'participant':
      return slot.id;
    case 'winner':
    case 'loser':
      return `${slot.kind} ${slot.tie}`;
    case 'place':
      return `place ${slot.stage} ${slot.group} ${slot.place}`;
    case 'rank':
      return `rank ${slot.stage} ${slot.rank}`;
    default:
      return slot.kind;
  }
}

export function isSameSlot(one: Slot, other: Slot): boolean {
  return slotKey(one) === slotKey(other);
}

/** The match with these parts of its booking changed, leaving out whatever is blank. */
export function booked<Some extends Pick<Match, 'booking'>>(match: Some, changed: Booking): Some {
  const parts = Object.entries({ ...match.booking, ...changed }).filter(
    // The first participant's id is 0.
    ([key, value]) => value || (key === 'referee' && value === 0),
  );
  return { ...match, booking: parts.length > 0 ? Object.fromEntries(parts) : undefined };
}

/** Whether someone has entered something that a new draw would lose. */
export function isTouched({ result, booking }: Match): boolean {
  return result.kind !== 'unplayed' || booking !== undefined;
}

export function inRoundOrder(matches: readonly Match[]): Match[] {
  return matches.toSorted((one, other) => one.round - other.round);
}
