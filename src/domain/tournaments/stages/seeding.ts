import type { Slot } from '../match';
import { findParticipant, type Tournament } from '../tournament';

/** By rating where there is one, and otherwise as listed. */
export function bySeed(slots: readonly Slot[], tournament: Tournament): Slot[] {
  const rating = (slot: Slot): number =>
    ('id' in slot ? findParticipant(tournament, slot.id)?.rating : undefined) ?? -1;
  return slots.toSorted((one, other) => rating(other) - rating(one));
}

export interface Separation<Item> {
  /** Items of one family, such as a club, are kept apart. */
  familyOf(item: Item): string | undefined;
  /** Whether the items at two positions may change places. */
  mayExchange(one: number, other: number): boolean;
  /** How bad it is to have one family at both positions. */
  closeness(one: number, other: number): number;
}

/** Exchanges items for as long as that keeps families further apart. Later items move first. */
export function separated<Item>(items: readonly Item[], rules: Separation<Item>): Item[] {
  const seats = items.map((item, at) => ({ item, at, family: rules.familyOf(item) }));
  const kin = new Map(
    seats.map((seat) => [
      seat,
      seat.family === undefined
        ? []
        : seats.filter((other) => other !== seat && other.family === seat.family),
    ]),
  );
  type Seat = (typeof seats)[number];
  const cost = (seat: Seat): number =>
    (kin.get(seat) ?? []).reduce((sum, { at }) => sum + rules.closeness(seat.at, at), 0);

  function tryExchange(one: Seat, other: Seat): boolean {
    if (one.family === other.family || !rules.mayExchange(one.at, other.at)) return false;
    const before = cost(one) + cost(other);
    [one.at, other.at] = [other.at, one.at];
    if (cost(one) + cost(other) < before) return true;
    [one.at, other.at] = [other.at, one.at];
    return false;
  }

  const order = seats.toReversed();
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const one of order) {
      if (cost(one) === 0) continue;
      for (const other of order) if (tryExchange(one, other)) hasMoved = true;
    }
  }
  return seats.sort((one, other) => one.at - other.at).map(({ item }) => item);
}

/** The group of an earlier stage that a slot comes from, as a family. */
export function groupOfOrigin(slot: Slot): string | undefined {
  return slot.kind === 'place' ? `${slot.stage} ${slot.group}` : undefined;
}
