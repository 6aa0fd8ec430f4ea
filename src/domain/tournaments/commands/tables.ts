import { fail } from '../../result';
import { isSameData } from '../../same-data';
import { tidyName } from '../../text/names';
import { isSameSlot, type Slot } from '../match';
import type { Progress } from '../stages/module';
import { regrouped } from '../stages/round-robin/fixtures';
import { missingFixtures, withMissingFixtures } from '../stages/round-robin/missing';
import type { Adjustment, RoundRobin, Ruling, Swiss } from '../stages/stage';
import { headOf } from '../stages/stage';
import { findParticipant, findStage, matchIds } from '../tournament';
import { adjustmentProblem, countProblem, isWhole, reasonProblem } from '../validation';
import { done, GONE, replaceStage, type Command } from './command';

/** The organiser's hand in a round robin's tables and groups. */

function inRoundRobin<Args extends unknown[]>(
  command: (progress: Progress, stage: RoundRobin, ...args: Args) => Command,
): (progress: Progress, stage: number, ...args: Args) => Command {
  return (progress, id, ...args) => {
    const stage = findStage(progress.tournament, id);
    return stage?.kind === 'round-robin' ? command(progress, stage, ...args) : GONE;
  };
}

const withHead = (stage: RoundRobin | Swiss): Command =>
  done({ type: 'stage-head', head: headOf(stage) });

export const addAdjustment = inRoundRobin(({ tournament }, stage, typed: Adjustment) => {
  if (
    !findParticipant(tournament, typed.participant) ||
    !isWhole(typed.round, 0, stage.roundCount - 1)
  )
    return GONE;
  const adjustment = { ...typed, reason: tidyName(typed.reason) };
  const adjustments = [...stage.adjustments, adjustment];
  const problem = adjustmentProblem(adjustment) ?? countProblem('adjustments', adjustments.length);
  return problem ? fail(problem) : withHead({ ...stage, adjustments });
});

export const removeAdjustment = inRoundRobin((_, stage, adjustment: Adjustment) => {
  const at = stage.adjustments.findIndex((each) => isSameData(each, adjustment));
  return at < 0 ? GONE : withHead({ ...stage, adjustments: stage.adjustments.toSpliced(at, 1) });
});

/** The last resort among those whom no tie-break separates. It replaces any ruling on the same. */
export function settleTie(
  { tournament }: Progress,
  id: number,
  { order, reason: typed }: Ruling,
): Command {
  const stage = findStage(tournament, id);
  if (!stage || !('rulings' in stage)) return GONE;
  const known = new Set(order.filter((each) => findParticipant(tournament, each)));
  if (known.size < Math.max(2, order.length)) return GONE;
  const reason = tidyName(typed);
  const problem = reasonProblem(reason);
  if (problem) return fail(problem);
  const others = stage.rulings.filter((ruling) => !ruling.order.every((each) => known.has(each)));
  return withHead({ ...stage, rulings: [...others, { order, reason }] });
}

export function unsettleTie(
  { tournament }: Progress,
  id: number,
  tied: readonly number[],
): Command {
  const stage = findStage(tournament, id);
  if (!stage || !('rulings' in stage)) return GONE;
  const rulings = stage.rulings.filter(({ order }) => !tied.every((each) => order.includes(each)));
  return rulings.length < stage.rulings.length ? withHead({ ...stage, rulings }) : GONE;
}

/** Puts entrants in other groups, by hand. The matches among those who stay are kept. */
export const regroup = inRoundRobin(
  (
    { tournament },
    stage,
    moves: readonly { slot: Slot; group: number }[],
    isConfirmed?: boolean,
  ) => {
    if (!moves.every(({ group }) => isWhole(group, 0, stage.groups - 1))) return GONE;
    const entrants = stage.entrants.map(
      (entrant) => moves.find(({ slot }) => isSameSlot(slot, entrant.slot)) ?? entrant,
    );
    if (isSameData(entrants, stage.entrants)) return done();
    const moved = regrouped({ ...stage, fill: 'hand' }, entrants, matchIds(tournament.stages));
    return moved.ok ? replaceStage(tournament, moved.value, isConfirmed) : moved;
  },
);

/** For a season so far: adds the matches that its pairings lack, or ends it without them. */
export const completeSeason = inRoundRobin(({ tournament }, stage, how: 'add' | 'finish') => {
  if (missingFixtures(stage) === 0) return done();
  if (how === 'finish') return withHead({ ...stage, isFinished: true });
  return replaceStage(tournament, withMissingFixtures(stage, matchIds(tournament.stages)));
});
