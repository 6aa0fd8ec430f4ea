import { fail } from '../../result';
import { isSameData } from '../../same-data';
import { tidyName } from '../../text/names';
import { drawStage, planProblem } from '../create';
import { carriedOver } from '../stages/elimination/bracket';
import type { Progress } from '../stages/module';
import { withLegs } from '../stages/round-robin/fixtures';
import { OUTCOMES_LEAGUE } from '../stages/round-robin/round-robin';
import { headOf, isElimination, type Stage, type StagePlan } from '../stages/stage';
import { findStage, isClassic, matchIds, nextId, sourceOf } from '../tournament';
import type { TableRules } from '../constants';
import { isDecided } from '../match-result';
import { done, GONE, replaceStage, restage, type Command } from './command';

const tidy = <Plan extends StagePlan>(plan: Plan): Plan => ({
  ...plan,
  name: tidyName(plan.name ?? '') || undefined,
});

export function addStage({ tournament }: Progress, plan: StagePlan): Command {
  const { stages } = tournament;
  const stage = drawStage(tidy(plan), nextId(stages), { tournament, newMatchId: matchIds(stages) });
  return stage.ok ? restage(tournament, [...stages, stage.value]) : stage;
}

export function removeStage({ tournament }: Progress, id: number, isConfirmed = false): Command {
  const stages = tournament.stages.filter((stage) => stage.id !== id);
  const isNeeded = stages.length === 0 || stages.some((stage) => sourceOf(stage) === id);
  return isNeeded ? fail({ code: 'stage-needed' }) : restage(tournament, stages, isConfirmed);
}

/**
 * Draws a stage afresh. A bracket keeps the ties that stay the same, so it can gain a third-place
 * match in mid-event. A stage that it feeds is drawn again only if other slots now fill it.
 */
export function redrawStage(
  { tournament }: Progress,
  id: number,
  plan: StagePlan,
  isConfirmed = false,
): Command {
  if (!findStage(tournament, id)) return GONE;
  const stages: Stage[] = [];
  const newMatchId = matchIds(tournament.stages);
  for (const before of tournament.stages) {
    const isTarget = before.id === id;
    if (!isTarget && sourceOf(before) !== id) {
      stages.push(before);
      continue;
    }
    if (!isTarget && !before.feed) return fail({ code: 'stage-needed' });
    // One of several divisions keeps its own participants.
    const isDivision = isTarget && !plan.feed && sourceOf(before) === undefined;
    const own = new Set(before.entrants.flatMap(({ slot }) => ('id' in slot ? [slot.id] : [])));
    const participants = tournament.participants.filter((each) => !isDivision || own.has(each.id));
    const drawn = drawStage(isTarget ? tidy(plan) : before, before.id, {
      tournament: { ...tournament, participants, stages },
      newMatchId,
    });
    if (!drawn.ok) return drawn;
    const stage = drawn.value;
    if (!isTarget && isSameData(stage.entrants, before.entrants)) stages.push(before);
    else
      stages.push(
        isElimination(stage) && isElimination(before)
          ? { ...stage, matches: carriedOver(stage.matches, before.matches) }
          : stage,
      );
  }
  return restage(tournament, stages, isConfirmed);
}

/** Only what is given changes. */
export interface RulesEdit
  extends Partial<Omit<TableRules, 'points'>>, Partial<TableRules['points']> {
  readonly name?: string;
  /** Of a round robin. They can be added at any time, and dropped while they have no result. */
  readonly legs?: number;
}

/** Changes how a stage is scored and ranked. Its results stay. */
export function configure(
  { tournament }: Progress,
  id: number,
  edit: RulesEdit,
  isConfirmed = false,
): Command {
  const before = findStage(tournament, id);
  if (!before) return GONE;
  const { name = before.name, legs, win, draw, loss, ...changed } = edit;
  let stage = tidy({ ...before, name, rules: { ...before.rules, ...changed } } as Stage);
  if (stage.kind === 'round-robin') {
    const { points } = stage.rules;
    const rules = {
      ...stage.rules,
      points: { win: win ?? points.win, draw: draw ?? points.draw, loss: loss ?? points.loss },
    };
    stage = { ...stage, rules, legs: legs ?? stage.legs };
  }
  const problem = planProblem(stage);
  if (problem) return fail(problem);
  if (stage.kind !== 'round-robin' || legs === undefined) {
    return isSameData(stage, before) ? done() : done({ type: 'stage-head', head: headOf(stage) });
  }
  const reshaped = withLegs(stage, legs, matchIds(tournament.stages));
  if (!reshaped.ok) return reshaped;
  const results = ({ matches }: Stage): number =>
    matches.filter(({ result }) => isDecided(result)).length;
  if (results(reshaped.value) < results(before)) return fail({ code: 'leg-has-results' });
  return replaceStage(tournament, reshaped.value, isConfirmed);
}

/** Pairings and results are kept. */
export function turnIntoLeague({ tournament }: Progress): Command {
  const [stage] = tournament.stages;
  if (!stage || !isClassic(tournament)) return GONE;
  return done({ type: 'stage-head', head: { ...headOf(stage), ...OUTCOMES_LEAGUE } });
}
