import { defined } from '../../../domain/defined';
import { currentRound, progressOf } from '../../../domain/tournaments/progress';
import type { Progress } from '../../../domain/tournaments/stages/module';
import { isElimination, type Stage, type Swiss } from '../../../domain/tournaments/stages/stage';
import { swissEvent } from '../../../domain/tournaments/stages/swiss/event';
import type { Tournament } from '../../../domain/tournaments/tournament';
import type { InsideTab, InsideTabId, TabContext, ToolTabs } from '../../inside/tab';
import type { OpenDocument } from '../../session/open-document';
import type { TournamentService } from '../service';
import { drawMatching } from '../swiss/inside-matching';
import { drawBracket } from './bracket';
import { drawMeetings } from './meetings';
import { drawRound } from './round';
import { ScheduleAtMatch, scheduleOf } from './schedule';

/** Each tab shows the stage on the board, or else the first of its kind. */
export function createTabs(
  document: OpenDocument<Tournament, unknown>,
  service: TournamentService,
  { language }: TabContext,
): ToolTabs {
  function stageFor<Some extends Stage>(fits: (stage: Stage) => stage is Some): Some | undefined {
    const stages = document.state.stages.filter(fits);
    return stages.find(({ id }) => id === service.shown()?.stage) ?? stages[0];
  }
  const roundRobin = (): Stage | undefined => stageFor((stage) => stage.kind === 'round-robin');
  const progress = (): Progress => progressOf(document.state);

  /** A schedule is a formula, not a linked structure: its steps are its matches. */
  const scheduleTab = (id: InsideTabId, draw: typeof drawRound): InsideTab => ({
    id,
    content(at, viewpoint) {
      const stage = roundRobin();
      if (stage?.kind !== 'round-robin') return undefined;
      const shown = service.shown();
      const { round, group } =
        shown?.stage === stage.id ? shown : { round: currentRound(progress(), stage), group: 0 };
      const schedule = new ScheduleAtMatch(scheduleOf(progress(), stage, group), round, at);
      return { drawing: draw(schedule, viewpoint, language), ...schedule.explain(language) };
    },
  });
  const schedules = [
    scheduleTab('round', drawRound),
    scheduleTab('meetings', drawMeetings),
  ] as const;
  const bracket: InsideTab = {
    id: 'bracket',
    content(_, viewpoint) {
      const stage = stageFor(isElimination);
      return stage && { drawing: drawBracket(progress(), stage, viewpoint) };
    },
  };

  const swiss = (): Swiss | undefined => stageFor((stage) => stage.kind === 'swiss');
  const matching: InsideTab = {
    id: 'matching',
    content(_, viewpoint) {
      const stage = swiss();
      if (!stage) return undefined;
      const event = swissEvent(progress(), stage);
      const shown = service.shown();
      const round = shown?.stage === stage.id ? shown.round : Math.max(0, event.rounds.length - 1);
      const drawing = drawMatching(event, round, viewpoint);
      return drawing && { drawing };
    },
  };

  return {
    get tabs(): ToolTabs['tabs'] {
      const [first, ...rest] = [
        ...(roundRobin() ? schedules : []),
        ...(swiss() ? [matching] : []),
        ...(stageFor(isElimination) ? [bracket] : []),
      ];
      return [defined(first), ...rest];
    },
    preferred() {
      const shown = service.shown()?.stage ?? -1;
      if (swiss()?.id === shown) return 'matching';
      return stageFor(isElimination)?.id === shown ? 'bracket' : undefined;
    },
  };
}
