import { defined } from '../../../defined';
import { BYE, slotKey, type Slot } from '../../match';
import { findStage, type Tournament } from '../../tournament';
import { perProgress, type Occupant, type Progress } from '../module';
import { placeOfRank, tablesOf } from '../round-robin/tables';
import { bySeed, groupOfOrigin, separated, type Separation } from '../seeding';
import type { Stage } from '../stage';

/** Where each entrant starts in a bracket. */

/** The seeds, from 0, down a full bracket: 0 7 3 4 1 6 2 5. The best two can only meet at the end. */
function seedOrder(count: number): number[] {
  let order = [0];
  while (order.length < count) {
    const size = 2 * order.length;
    order = order.flatMap((seed) => [seed, size - 1 - seed]);
  }
  return order;
}

/** The missing seeds are byes, so they fall to the best. */
export function firstLine(seeded: readonly Slot[]): Slot[] {
  return seedOrder(seeded.length).map((seed) => seeded[seed] ?? BYE);
}

/** Each round sooner that two seeds would meet counts this many times more. */
const EARLY_MEETING = 16;

function closenessOfSeeds(count: number): Separation<unknown>['closeness'] {
  const order = seedOrder(count);
  const lines = order.map((_, seed) => order.indexOf(seed));
  const rounds = Math.log2(order.length);
  return (one, other) => {
    const round = 32 - Math.clz32(defined(lines[one]) ^ defined(lines[other]));
    return EARLY_MEETING ** (rounds - round) - 1;
  };
}

/** In seed order. Those with the same place change seeds, so that a group meets as late as it can. */
export function seeded(slots: readonly Slot[], tournament: Tournament): Slot[] {
  const order = bySeed(slots, tournament);
  const placeAt = (seed: number): number | undefined => {
    const slot = order[seed];
    return slot?.kind === 'place' ? slot.place : undefined;
  };
  return separated(order, {
    familyOf: groupOfOrigin,
    closeness: closenessOfSeeds(order.length),
    mayExchange: (one, other) => placeAt(one) !== undefined && placeAt(one) === placeAt(other),
  });
}

/** For one of the best thirds, say, that place: they are a pool, seated once all are known. */
function poolOf(slot: Slot, tournament: Tournament): number | undefined {
  if (slot.kind !== 'rank') return undefined;
  const source = findStage(tournament, slot.stage);
  return source?.kind === 'round-robin' ? placeOfRank(source, slot.rank).place : undefined;
}

function groupOf(slot: Slot, id: Occupant, progress: Progress): string | undefined {
  const source = slot.kind === 'rank' ? findStage(progress.tournament, slot.stage) : undefined;
  if (source?.kind !== 'round-robin') return groupOfOrigin(slot);
  const group = tablesOf(progress, source).findIndex(({ entrants }) =>
    entrants.some(({ participant }) => participant === id),
  );
  return group < 0
    ? undefined
    : groupOfOrigin({ kind: 'place', stage: source.id, group, place: 0 });
}

const seatsOf = perProgress<Stage, Map<number | string, Occupant>>(() => new Map());

/** The groups that the best thirds come from are only known at the end, so they are seated on reading. */
export function seat(
  stage: Stage,
  wanted: Slot,
  holder: (slot: Slot) => Occupant,
  progress: Progress,
): Occupant {
  const seats = seatsOf(progress, stage);
  if (seats.size === 0) {
    const slots = stage.entrants.map(({ slot }) => slot);
    const pools = slots.map((slot) => poolOf(slot, progress.tournament));
    const holders = slots.map(holder);
    const isWaiting = (pool: number | undefined): boolean =>
      pool !== undefined && holders.some((id, at) => id === undefined && pools[at] === pool);
    const order = separated([...slots.keys()], {
      familyOf: (at) => groupOf(defined(slots[at]), holders[at] ?? -1, progress),
      closeness: closenessOfSeeds(slots.length),
      mayExchange: (one, other) => pools[one] !== undefined && pools[one] === pools[other],
    });
    // Someone who was put in by name cannot take a second seat by qualifying.
    const named = new Set<Occupant>(slots.flatMap((slot) => ('id' in slot ? [slot.id] : [])));
    for (const [at, slot] of slots.entries()) {
      const id = isWaiting(pools[at]) ? undefined : holders[defined(order[at])];
      seats.set(slotKey(slot), named.has(id) ? 'bye' : id);
    }
  }
  return seats.has(slotKey(wanted)) ? seats.get(slotKey(wanted)) : holder(wanted);
}
