import { leagueRules, scoringOf, TOURNAMENT_LIMITS } from '../../constants';
import { slotKey, type Match, type Slot } from '../../match';
import { CANCELLED, isDecided, type MatchResult } from '../../match-result';
import type { TournamentProblem } from '../../reports';
import { nameOf, type Tournament } from '../../tournament';
import { isWhole, legsProblem, numberProblem, pointsProblem } from '../../validation';
import type { StageModule } from '../module';
import type { Entrant, PlanOf, RoundRobin } from '../stage';
import { regrouped, withMatch } from './fixtures';
import { fillGroups, groupSizes } from './groups';
import { lines } from './lines';
import { missingFixtures } from './missing';
import { holder, qualifiers, tiers } from './tables';
import { roundRobinHead } from './schema';

export const LEAGUE: PlanOf<RoundRobin> = {
  kind: 'round-robin',
  policy: 'league',
  rules: leagueRules(scoringOf('scores')),
  legs: 1,
  groups: 1,
  fill: 'snake',
  adjustments: [],
  rulings: [],
};

export const OUTCOMES_LEAGUE: PlanOf<RoundRobin> = {
  ...LEAGUE,
  rules: leagueRules(scoringOf('outcomes')),
};

export const CLASSIC: PlanOf<RoundRobin> = {
  ...LEAGUE,
  policy: 'classic',
  rules: { ...OUTCOMES_LEAGUE.rules, tieBreaks: [] },
};

/** The match that holds up a classic round: the first without a result before it. */
export function missingBefore(stage: RoundRobin, round: number): Match | undefined {
  if (stage.policy !== 'classic') return undefined;
  return stage.matches.find((match) => match.round < round && !isDecided(match.result));
}

function classicProblem(
  stage: RoundRobin,
  round: number,
  result: MatchResult,
  tournament: Tournament,
): TournamentProblem | undefined {
  if (result.kind === 'unplayed') {
    const isFollowed = stage.matches.some(
      (match) => match.round > round && isDecided(match.result),
    );
    return isFollowed ? { code: 'later-results' } : undefined;
  }
  if (result.kind !== 'outcome' || result.decider) return { code: 'league-only' };
  const missing = missingBefore(stage, round);
  const name = (slot: Slot): string => ('id' in slot ? nameOf(tournament, slot.id) : '');
  return (
    missing && {
      code: 'round-locked',
      round: missing.round + 1,
      home: name(missing.home),
      away: name(missing.away),
    }
  );
}

/** Those who stay keep their groups, and each newcomer joins the smallest. */
function entrantsFor(stage: RoundRobin, slots: readonly Slot[]): Entrant[] {
  const wanted = new Set(slots.map(slotKey));
  if (stage.groups === 1) return slots.map((slot) => ({ slot, group: 0 }));
  const entrants = stage.entrants.filter(({ slot }) => wanted.delete(slotKey(slot)));
  for (const slot of slots.filter((each) => wanted.has(slotKey(each)))) {
    const sizes = groupSizes({ ...stage, entrants });
    entrants.push({ slot, group: sizes.indexOf(Math.min(...sizes)) });
  }
  return entrants;
}

/** Everyone in a group meets everyone else, in one to four legs. */
export const roundRobin: StageModule<RoundRobin> = {
  schema: roundRobinHead,
  defaults: LEAGUE,
  lines,
  problem: ({ rules, legs, groups }) =>
    pointsProblem(rules.points) ??
    legsProblem(legs) ??
    numberProblem('groups', isWhole(groups, 1, TOURNAMENT_LIMITS.groups)),

  draw(plan, id, slots, { tournament, newMatchId }) {
    const empty = { ...plan, id, entrants: [], roundCount: 0, matches: [] };
    return regrouped(empty, fillGroups(plan, slots, tournament), newMatchId);
  },
  relist: (stage, slots, { newMatchId }) => regrouped(stage, entrantsFor(stage, slots), newMatchId),

  withoutPlayers: (stage, gone) => ({
    ...stage,
    adjustments: stage.adjustments.filter(({ participant }) => !gone.has(participant)),
    rulings: stage.rulings.filter(({ order }) => !order.some((id) => gone.has(id))),
  }),
  sidesToAdd: ({ entrants }) => entrants.toSorted((one, other) => one.group - other.group),
  withMatch,
  tiers,
  holder,
  qualifiers,
  goesOn: (stage) => missingFixtures(stage) > 0,

  count(live, progress) {
    if (live.state === 'bye') return { ...live, result: CANCELLED };
    const isVoid =
      progress.withdrawalOf(live.home) === 'void' || progress.withdrawalOf(live.away) === 'void';
    return isVoid ? { ...live, result: CANCELLED, state: 'withdrawal' } : live;
  },
  resultProblem: (stage, { round }, result, { tournament }) =>
    stage.policy === 'classic' ? classicProblem(stage, round, result, tournament) : undefined,
};
