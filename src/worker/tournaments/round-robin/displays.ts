import { currentRound } from '../../../domain/tournaments/progress';
import type { Progress } from '../../../domain/tournaments/stages/module';
import type { RoundRobin } from '../../../domain/tournaments/stages/stage';
import type { InsideTabId } from '../../inside/tab';
import type { StageDisplays, StageTab } from '../displays';
import { roundPages, tablePages, type HallTable } from '../hall/page';
import { groupViews } from '../views/tables';
import { drawMeetings } from './inside-meetings';
import { drawRound } from './inside-round';
import { ScheduleAtMatch, scheduleOf } from './schedule';

function tablesOf(progress: Progress, stage: RoundRobin): HallTable[] {
  return groupViews(progress, stage).map(({ group, rows, places }) => ({
    group: stage.groups > 1 ? group : undefined,
    rows: rows.map(({ rank, name, origin, played, scored, conceded, points }, at) => ({
      rank,
      side: { name, origin },
      played,
      difference: stage.rules.results === 'outcomes' ? undefined : scored - conceded,
      points,
      isThrough: at < places && played > 0,
    })),
  }));
}

/** A schedule is a formula, not a linked structure: its steps are its matches. */
function scheduleTab(id: InsideTabId, draw: typeof drawRound): StageTab<RoundRobin> {
  return {
    id,
    content(progress, stage, { shown, at, viewpoint, language }) {
      const { round, group } = shown ?? { round: currentRound(progress, stage), group: 0 };
      const schedule = new ScheduleAtMatch(scheduleOf(progress, stage, group), round, at);
      return { drawing: draw(schedule, viewpoint, language), ...schedule.explain(language) };
    },
  };
}

export const roundRobin: StageDisplays<RoundRobin> = {
  playing: (progress, stage, hasCourts) => (hasCourts ? [] : roundPages(progress, stage)),
  standings: (progress, stage) => tablePages('tables', stage.id, tablesOf(progress, stage)),
  tabs: [scheduleTab('round', drawRound), scheduleTab('meetings', drawMeetings)],
};
