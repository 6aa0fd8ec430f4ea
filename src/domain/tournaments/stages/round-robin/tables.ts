import { defined } from '../../../defined';
import type { Slot } from '../../match';
import { isOpen } from '../../match-result';
import { recordPerMatch, rulingOn, type Placing } from '../../table/ranking';
import { placings } from '../../table/standings';
import type { Table } from '../../table/table';
import { memoised, sourceOf } from '../../tournament';
import { holderAt, perProgress, type Occupant, type Progress, type Tiers } from '../module';
import type { RoundRobin } from '../stage';
import { groupSizes, inGroups } from './groups';

/** The table of each group, and the places that follow from them. */

export interface GroupTable extends Table {
  readonly slots: readonly Slot[];
}

export const tablesOf = perProgress((progress, stage: RoundRobin): GroupTable[] => {
  const live = progress.matches(stage);
  const groups = inGroups(stage, (home, away, _, index) => ({
    home,
    away,
    result: defined(live[index]).result,
  }));
  return groups.map(({ slots, rounds }) => {
    const occupants = slots.map((slot) => progress.occupant(stage, slot));
    return {
      slots,
      rounds,
      entrants: occupants.map((id) => ({
        participant: typeof id === 'number' ? id : undefined,
        isVoid: id === 'bye' || progress.withdrawalOf(id) === 'void',
      })),
      rules: stage.rules,
      adjustments: stage.adjustments
        .map(({ participant, points, round }) => ({
          entrant: occupants.indexOf(participant),
          points,
          round,
        }))
        .filter(({ entrant }) => entrant >= 0),
      rulings: stage.rulings,
    };
  });
});

export const isComplete = memoised(
  ({ rounds, entrants }: Table): boolean =>
    entrants.every(({ participant, isVoid }) => isVoid || participant !== undefined) &&
    rounds.every((round) => round.every(({ result }) => !isOpen(result))),
);

interface Finisher extends Placing {
  readonly id: number;
  readonly record: readonly number[];
}

const finishersOf = memoised((table: Table): Finisher[] =>
  placings(table).flatMap((placing) => {
    const id = table.entrants[placing.account.entrant]?.participant;
    return id === undefined
      ? []
      : [{ ...placing, id, record: recordPerMatch(table.rules, placing.account) }];
  }),
);

/** Sorts, and puts those that compare equal in one tier. */
function inTiers(
  finishers: readonly Finisher[],
  compare: (one: Finisher, other: Finisher) => number,
): number[][] {
  const tiers: number[][] = [];
  const sorted = finishers.toSorted(compare);
  for (const [index, finisher] of sorted.entries()) {
    const above = sorted[index - 1];
    if (!above || compare(above, finisher) !== 0) tiers.push([]);
    defined(tiers.at(-1)).push(finisher.id);
  }
  return tiers;
}

const byRank = (one: Finisher, other: Finisher): number => one.rank - other.rank;

function byRecord(one: Finisher, other: Finisher): number {
  const at = one.record.findIndex((value, index) => value !== other.record[index]);
  return at < 0 ? 0 : defined(other.record[at]) - defined(one.record[at]);
}

/** Entrants of different groups, by their place and then by their record per match. */
function acrossGroups(stage: RoundRobin, finishers: readonly Finisher[]): Tiers {
  return inTiers(finishers, (one, other) => byRank(one, other) || byRecord(one, other)).flatMap(
    (tier) => {
      const order = rulingOn(stage.rulings, tier)?.order.filter((id) => tier.includes(id));
      return order?.map((id) => [id]) ?? [tier];
    },
  );
}

/** Between two complete groups: the sign of how far `other` leads at a position, from 0. */
export function leadAt(
  stage: RoundRobin,
  own: Table,
  other: Table,
  position: number,
): number | undefined {
  const [one, two] = [own, other].map((table) =>
    isComplete(table) ? finishersOf(table)[position] : undefined,
  );
  if (!one || !two) return undefined;
  const [best = []] = acrossGroups(stage, [one, { ...two, rank: one.rank }]);
  return Number(best.includes(two.id)) - Number(best.includes(one.id));
}

/** Groups that lead nowhere are separate contests: their winners share first place. */
export function tiers(stage: RoundRobin, progress: Progress): Tiers {
  const finishers = tablesOf(progress, stage).flatMap(finishersOf);
  const leadsOn = progress.tournament.stages.some((other) => sourceOf(other) === stage.id);
  return leadsOn && stage.groups > 1 ? acrossGroups(stage, finishers) : inTiers(finishers, byRank);
}

/** A rank over the whole stage, as the `nth` best of the `among` who have a `place` in their groups. */
export function placeOfRank(
  stage: Pick<RoundRobin, 'groups' | 'entrants'>,
  rank: number,
): { readonly place: number; readonly nth: number; readonly among: number } {
  const sizes = groupSizes(stage);
  for (let place = 1, nth = rank; ; place++) {
    const among = sizes.filter((size) => size >= place).length;
    if (nth <= among || among === 0) return { place, nth, among };
    nth -= among;
  }
}

export function qualifiers(stage: RoundRobin, first: number, last: number): Slot[] {
  const sizes = groupSizes(stage);
  return Array.from({ length: last - first + 1 }, (_, step): Slot => {
    const rank = first + step;
    const { place, nth, among } = placeOfRank(stage, rank);
    const takesAll = rank - nth + 1 >= first && rank - nth + among <= last;
    const group = [...sizes.keys()].filter((each) => defined(sizes[each]) >= place)[nth - 1];
    return takesAll && group !== undefined
      ? { kind: 'place', stage: stage.id, group, place }
      : { kind: 'rank', stage: stage.id, rank };
  });
}

function atPlace(table: Table, place: number): Occupant | readonly number[] {
  return isComplete(table) ? holderAt(inTiers(finishersOf(table), byRank), place) : undefined;
}

/** A place is decided when its group is complete and no tie is left across it. */
export function holder(
  stage: RoundRobin,
  slot: Slot,
  progress: Progress,
): Occupant | readonly number[] {
  const tables = tablesOf(progress, stage);
  if (slot.kind === 'place') {
    const table = tables[slot.group];
    return table ? atPlace(table, slot.place) : 'bye';
  }
  if (slot.kind !== 'rank' || !tables.every(isComplete)) return undefined;
  const { place, nth } = placeOfRank(stage, slot.rank);
  const holders = tables.map((table) => atPlace(table, place));
  const rivals = tables.flatMap(finishersOf).filter(({ id }) => holders.includes(id));
  return (
    holders.find((each) => typeof each === 'object') ?? holderAt(acrossGroups(stage, rivals), nth)
  );
}
