import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { defined } from '../../../defined';
import { foldName } from '../../../text/names';
import { slotKey, type Match, type Slot } from '../../match';
import type { TournamentProblem } from '../../reports';
import type { Pair } from '../../table/table';
import { findParticipant, type Tournament } from '../../tournament';
import { countProblem } from '../../validation';
import { bySeed, groupOfOrigin, separated } from '../seeding';
import type { Entrant, PlanOf, RoundRobin } from '../stage';

function shuffled(slots: readonly Slot[], seed: number): Slot[] {
  const generator = xoroshiro128plus(seed);
  // The first numbers from two close seeds are alike.
  generator.jump();
  const left = [...slots];
  return slots.flatMap(() => left.splice(uniformInt(generator, 0, left.length - 1), 1));
}

/** Deals the entrants out in a snake, and then keeps apart those of one club or earlier group. */
export function fillGroups(
  plan: PlanOf<RoundRobin>,
  slots: readonly Slot[],
  tournament: Tournament,
): Entrant[] {
  const { groups, fill, drawSeed = 0 } = plan;
  if (groups === 1) return slots.map((slot) => ({ slot, group: 0 }));
  const potOf = (at: number): number => Math.floor(at / groups);
  const groupAt = (at: number): number =>
    potOf(at) % 2 ? groups - 1 - (at % groups) : at % groups;
  function familyOf(slot: Slot): string | undefined {
    const club = 'id' in slot ? findParticipant(tournament, slot.id)?.club : undefined;
    return club ? foldName(club) : groupOfOrigin(slot);
  }
  const closeness = (one: number, other: number): number => Number(groupAt(one) === groupAt(other));

  // Exchanges within a pot keep the groups even, so those across pots are a last resort.
  let order = fill === 'draw' ? shuffled(slots, drawSeed) : bySeed(slots, tournament);
  for (const reach of [0, 1, Infinity]) {
    const mayExchange = (one: number, other: number): boolean =>
      Math.abs(potOf(one) - potOf(other)) <= reach;
    order = separated(order, { familyOf, closeness, mayExchange });
  }
  return order.map((slot, at) => ({ slot, group: groupAt(at) }));
}

interface GroupMatch extends Pair {
  readonly match: Match;
}

export interface Group<Item = GroupMatch> {
  readonly slots: readonly Slot[];
  /** One list for each round of the stage. */
  readonly rounds: readonly (readonly Item[])[];
}

/** Sorts a stage's matches into its groups. `itemOf` gets the sides as positions in the group's slots. */
export function inGroups<Item>(
  stage: RoundRobin,
  itemOf: (home: number, away: number, match: Match, index: number) => Item,
): Group<Item>[] {
  const groups = Array.from({ length: stage.groups }, () => ({
    slots: [] as Slot[],
    rounds: Array.from({ length: stage.roundCount }, (): Item[] => []),
  }));
  const seats = new Map(
    stage.entrants.map(({ slot, group }) => {
      const { slots, rounds } = defined(groups[group]);
      return [slotKey(slot), { rounds, at: slots.push(slot) - 1 }];
    }),
  );
  stage.matches.forEach((match, index) => {
    const home = defined(seats.get(slotKey(match.home)));
    const away = defined(seats.get(slotKey(match.away)));
    defined(home.rounds[match.round]).push(itemOf(home.at, away.at, match, index));
  });
  return groups;
}

export function groupsOf(stage: RoundRobin): Group[] {
  return inGroups(stage, (home, away, match) => ({ home, away, match }));
}

export function groupSizes({
  groups,
  entrants,
}: Pick<RoundRobin, 'groups' | 'entrants'>): number[] {
  return Array.from(
    { length: groups },
    (_, index) => entrants.filter(({ group }) => group === index).length,
  );
}

export function groupsProblem(stage: RoundRobin): TournamentProblem | undefined {
  const sizes = groupSizes(stage);
  if (Math.min(...sizes) < 2)
    return { code: 'small-groups', groups: stage.groups, count: stage.entrants.length };
  return countProblem('group', Math.max(...sizes));
}
