import { defined } from '../../../defined';
import { fail, ok, type Result } from '../../../result';
import { inRoundOrder, isSameSlot, isTouched, slotKey, type Match, type Slot } from '../../match';
import { UNPLAYED } from '../../match-result';
import type { TournamentProblem } from '../../reports';
import { countProblem, isWhole } from '../../validation';
import type { DrawContext, NewMatch } from '../module';
import type { Entrant, RoundRobin } from '../stage';
import { groupSizes, groupsOf, groupsProblem, type Group } from './groups';
import { formulaOf, generate, legOf, legsIn, meetingCounter, type Schedule } from './schedule';

/** Making a round robin's matches, and changing them without losing what they hold. */

type NewId = DrawContext['newMatchId'];

function matchesFor(
  schedule: Schedule,
  slots: readonly Slot[],
  newId: NewId,
  firstRound = 0,
): Match[] {
  return schedule.flatMap((pairs, round) =>
    pairs.map(({ home, away }) => ({
      id: newId(),
      round: firstRound + round,
      home: defined(slots[home]),
      away: defined(slots[away]),
      result: UNPLAYED,
    })),
  );
}

const matchesIn = ({ rounds }: Group): Match[] => rounds.flat().map(({ match }) => match);

/** Adjustments from rounds that are gone move to the last one. */
export function withMatches(stage: RoundRobin, unordered: readonly Match[]): RoundRobin {
  const matches = inRoundOrder(unordered);
  const last = matches.at(-1)?.round ?? 0;
  const adjustments = stage.adjustments.map((each) => ({
    ...each,
    round: Math.min(each.round, last),
  }));
  return { ...stage, matches, adjustments, roundCount: last + 1 };
}

/** Whether a group can be drawn up afresh with nothing lost, its order of play included. */
function isUntouched(group: Group, stage: RoundRobin): boolean {
  const matches = matchesIn(group);
  if (matches.length === 0) return true;
  if (matches.some(isTouched)) return false;
  return (
    stage.policy === 'classic' ||
    formulaOf(group.rounds, group.slots.length, ['berger', 'classic']) !== undefined
  );
}

/** Each new match goes in the first round in which both sides are free, so others stay as they are. */
function withNewcomers(group: Group, slots: readonly Slot[], legs: number, newId: NewId): Match[] {
  const present = new Set(slots.map(slotKey));
  const matches = matchesIn(group).filter(
    ({ home, away }) => present.has(slotKey(home)) && present.has(slotKey(away)),
  );
  const busy = new Set<string>();
  const keys = (round: number, sides: Slot[]): string[] =>
    sides.map((slot) => `${round} ${slotKey(slot)}`);
  for (const { round, home, away } of matches)
    for (const key of keys(round, [home, away])) busy.add(key);

  const isNew = (slot: Slot): boolean => !group.slots.some((old) => isSameSlot(old, slot));
  const seated = slots.filter((slot) => !isNew(slot));
  for (const newcomer of slots.filter(isNew)) {
    for (let leg = 0; leg < legs; leg++) {
      for (const [index, rival] of seated.entries()) {
        const [home, away] = (index + leg) % 2 ? [rival, newcomer] : [newcomer, rival];
        let round = 0;
        while (keys(round, [home, away]).some((key) => busy.has(key))) round++;
        for (const key of keys(round, [home, away])) busy.add(key);
        matches.push({ id: newId(), round, home, away, result: UNPLAYED });
      }
    }
    seated.push(newcomer);
  }
  return matches;
}

function sizeProblem(stage: RoundRobin): TournamentProblem | undefined {
  const matches = groupSizes(stage).reduce(
    (sum, size) => sum + (stage.legs * size * (size - 1)) / 2,
    0,
  );
  return groupsProblem(stage) ?? countProblem('matches', matches);
}

/** The stage with these entrants in these groups. A group that is the same keeps its matches. */
export function regrouped(
  stage: RoundRobin,
  entrants: Entrant[],
  newId: NewId,
): Result<RoundRobin, TournamentProblem> {
  const problem = sizeProblem({ ...stage, entrants });
  if (problem) return fail(problem);
  const matches = groupsOf(stage).flatMap((group, index) => {
    const slots = entrants.filter((entrant) => entrant.group === index).map(({ slot }) => slot);
    if (slots.map(slotKey).join() === group.slots.map(slotKey).join()) return matchesIn(group);
    const legs = legsIn(group.rounds, group.slots.length) ?? stage.legs;
    if (!isUntouched(group, stage)) return withNewcomers(group, slots, legs, newId);
    const formula = stage.policy === 'classic' && slots.length % 2 === 0 ? 'classic' : 'berger';
    return matchesFor(generate(formula, slots.length, legs), slots, newId);
  });
  return ok(withMatches({ ...stage, entrants }, matches));
}

/** How often everyone in each group meets, if that is the same throughout. */
export function legsOf(stage: RoundRobin): number | undefined {
  const [legs, ...others] = groupsOf(stage).map(({ rounds, slots }) =>
    legsIn(rounds, slots.length),
  );
  return others.every((each) => each === legs) ? legs : undefined;
}

/** Drops the later meetings of each pair, or adds legs derived from the first. */
export function withLegs(
  stage: RoundRobin,
  legs: number,
  newId: NewId,
): Result<RoundRobin, TournamentProblem> {
  const before = legsOf(stage);
  if (before === undefined) return fail({ code: 'irregular-legs' });
  const problem = sizeProblem({ ...stage, legs });
  if (problem) return fail(problem);
  const matches = groupsOf(stage).flatMap(({ rounds, slots }) => {
    const meetingOf = meetingCounter(slots.length);
    const numbered = rounds.map((round) =>
      round.map((pair) => ({ ...pair, meeting: meetingOf(pair) })),
    );
    const first = numbered
      .map((round) => round.filter(({ meeting }) => meeting === 1))
      .filter((round) => round.length > 0);
    const added = Array.from({ length: legs - before }, (_, step) =>
      legOf(first, before + step + 1),
    );
    const end = rounds.findLastIndex((round) => round.length > 0) + 1;
    const kept = numbered.flat().filter(({ meeting }) => meeting <= legs);
    return [...kept.map(({ match }) => match), ...matchesFor(added.flat(), slots, newId, end)];
  });
  return ok(withMatches({ ...stage, legs }, matches));
}

/** One more match between two entrants of a group, in any round or a new last one. */
export function withMatch(
  stage: RoundRobin,
  match: NewMatch,
): Result<RoundRobin, TournamentProblem> {
  const [one, other] = [match.home, match.away].map((side) =>
    stage.entrants.find(({ slot }) => isSameSlot(slot, side)),
  );
  if (!one || !other || !isWhole(match.round, 0, stage.roundCount)) return fail({ code: 'gone' });
  if (one === other || one.group !== other.group) return fail({ code: 'not-rivals' });
  const matches = inRoundOrder([...stage.matches, { ...match, result: UNPLAYED }]);
  return ok({ ...stage, roundCount: Math.max(stage.roundCount, match.round + 1), matches });
}
