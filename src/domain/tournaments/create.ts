import type { Loaded } from '../document-type';
import { fail, ok, type Result } from '../result';
import { leagueReason } from './constants';
import { readEntries } from './entry-list';
import { participantSlot, type Slot } from './match';
import type { Outcome } from './match-result';
import type { TournamentNotice, TournamentProblem } from './reports';
import type { DrawContext } from './stages/module';
import { moduleOf } from './stages/registry';
import { CLASSIC, LEAGUE, OUTCOMES_LEAGUE } from './stages/round-robin/round-robin';
import type { Stage, StagePlan } from './stages/stage';
import { findStage, matchIds, type Participant, type Tournament } from './tournament';
import { countProblem, lengthProblem, scoreProblem, similarNameNotices } from './validation';

export interface TournamentSeed {
  /** As typed or pasted. */
  readonly names: string;
  readonly scores: boolean;
  /** Without them it is one round robin. Their ids are their positions, from 0. */
  readonly stages?: readonly StagePlan[];
  /** For an example that is already under way: how its first matches went. */
  readonly played?: readonly Outcome[];
}

export function planProblem(plan: StagePlan): TournamentProblem | undefined {
  return (
    lengthProblem(plan.name ?? '') ??
    scoreProblem(plan.rules.forfeitScore) ??
    moduleOf(plan).problem(plan)
  );
}

function entrantsFor(
  { feed }: StagePlan,
  tournament: Tournament,
): Result<Slot[], TournamentProblem> {
  if (!feed) return ok(tournament.participants.map(({ id }) => participantSlot(id)));
  const { first, last } = feed;
  const source = findStage(tournament, feed.stage);
  if (!source || first < 1) return fail({ code: 'gone' });
  const count = source.entrants.length;
  if (last > count) return fail({ code: 'too-many-qualifiers', wanted: last, count });
  if (!(last > first)) return fail({ code: 'too-few', count: Math.max(0, last - first + 1) });
  return ok(
    moduleOf(source).qualifiers?.(source, first, last) ??
      Array.from({ length: last - first + 1 }, (_, step) => ({
        kind: 'rank',
        stage: source.id,
        rank: first + step,
      })),
  );
}

/** `context` holds the stages before this one. Without `slots`, the plan says who enters. */
export function drawStage(
  plan: StagePlan,
  id: number,
  context: DrawContext,
  slots?: Slot[],
): Result<Stage, TournamentProblem> {
  const problem = planProblem(plan);
  if (problem) return fail(problem);
  const entrants = slots ? ok(slots) : entrantsFor(plan, context.tournament);
  return entrants.ok ? moduleOf(plan).draw(plan, id, entrants.value, context) : entrants;
}

export function sizeProblem(stages: readonly Stage[]): TournamentProblem | undefined {
  return (
    countProblem('stages', stages.length) ??
    countProblem(
      'matches',
      stages.reduce((sum, { matches }) => sum + matches.length, 0),
    ) ??
    countProblem('rounds', Math.max(...stages.map(({ roundCount }) => roundCount)))
  );
}

export function drawEvent(
  participants: readonly Participant[],
  plans: readonly StagePlan[],
): Result<Tournament, TournamentProblem> {
  const stages: Stage[] = [];
  const newMatchId = matchIds([]);
  for (const [id, plan] of plans.entries()) {
    const stage = drawStage(plan, id, { tournament: { participants, stages }, newMatchId });
    if (!stage.ok) return stage;
    stages.push(stage.value);
  }
  const problem = sizeProblem(stages);
  return problem ? fail(problem) : ok({ participants, stages });
}

/** A new tournament: classic, unless the names, the wish for scores or a chosen shape call for more. */
export function create(
  seed: TournamentSeed,
): Result<Loaded<Tournament, TournamentNotice>, TournamentProblem> {
  const entries = readEntries(seed.names);
  if (!entries.ok) return entries;
  const participants = entries.value.map((entry, id) => ({ id, ...entry }));
  const reason = seed.stages ? undefined : leagueReason(participants.length, seed.scores);
  const league = seed.scores ? LEAGUE : OUTCOMES_LEAGUE;
  const event = drawEvent(participants, seed.stages ?? [reason ? league : CLASSIC]);
  if (!event.ok) return event;

  const matches = event.value.stages[0]?.matches ?? [];
  for (const [at, match] of matches.entries()) {
    const winner = seed.played?.[at];
    if (winner) matches[at] = { ...match, result: { kind: 'outcome', winner } };
  }
  const notices: TournamentNotice[] = reason ? [{ code: 'league', reason }] : [];
  return ok({ state: event.value, notices: [...notices, ...similarNameNotices(participants)] });
}
